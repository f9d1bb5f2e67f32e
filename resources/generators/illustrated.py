"""The illustrated deck."""

from hearts_qt.rules import Card
from hearts_qt.rules.cards import ACE, JACK
from resources.generators.aces import ace_picture
from resources.generators.courts.picture import court_picture
from resources.generators.pips import face_document, pip_field
from resources.generators.ranks import indices, rank_glyph


def draw(card: Card) -> str:
    if card.rank == ACE:
        picture = ace_picture(card.suit)
    else:
        picture = court_picture(card) if card.rank >= JACK else pip_field(card)
    return face_document(card, picture, indices(card, rank_glyph(card.rank)))
