"""Every SVG file that the app ships."""

from collections.abc import Iterator

from hearts_qt.faces import Mood
from hearts_qt.rules import DECK
from resources.generators import backs, icon, illustrated, large_print, retro
from resources.generators.portraits import medallion
from resources.generators.portraits.characters import CHARACTERS

_DECKS = {"illustrated": illustrated.draw, "retro": retro.draw, "large-print": large_print.draw}


def drawings() -> Iterator[tuple[str, str]]:
    """Each file's path under `resources/`, and its text."""
    for deck, draw_face in _DECKS.items():
        for card in DECK:
            yield f"decks/{deck}/{card!s}.svg", draw_face(card)
    for name, draw_back in backs.DRAWINGS.items():
        yield f"backs/{name}.svg", draw_back()
    for name, character in CHARACTERS.items():
        for mood in Mood:
            yield f"portraits/{name}/{mood}.svg", medallion.draw(character, mood)
    yield "icon.svg", icon.draw()
