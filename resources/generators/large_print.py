"""The Large Print deck: the biggest index that a full hand leaves in sight, and one large sign."""

from hearts_qt.rules import Card
from hearts_qt.rules.cards import JACK, KING, QUEEN_OF_SPADES
from resources.generators.courts.inks import NIGHT, RED, outlined
from resources.generators.courts.picture import ground_colour, portrait
from resources.generators.ornaments import rose
from resources.generators.pips import face_document, pip
from resources.generators.ranks import rank_glyph
from resources.generators.svg import SUIT_INK, at, element, stretched

_INDEX_X = 39
_PICTURE_X = 160


def draw(card: Card) -> str:
    across = 1.27 if card.rank == 10 else 1.45 if card.rank > JACK else 1.65
    rank = at(_INDEX_X, 14, stretched(across, 1.85, rank_glyph(card.rank)))
    index = rank + pip(card.suit, _INDEX_X, 154, 66)
    if JACK <= card.rank <= KING:
        picture = _framed_portrait(card) + pip(card.suit, _PICTURE_X, 276, 116)
    else:
        picture = pip(card.suit, 152, 254, 156)
    if card == QUEEN_OF_SPADES:
        picture += at(_INDEX_X, 232, rose(RED, NIGHT), scale=1.5)
    return face_document(card, picture, index)


def _framed_portrait(card: Card) -> str:
    frame = {"x": 82, "y": 12, "width": 156, "height": 194, "rx": 6}
    return (
        element("rect", fill=ground_colour(card), **frame)
        + at(_PICTURE_X, 99, outlined(portrait(card)), scale=1.5)
        + element("rect", fill="none", stroke=SUIT_INK, stroke_width=3, **frame)
    )
