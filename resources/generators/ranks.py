"""The figures and letters of the indices, as paths: 50 high, centred on x = 0."""

from hearts_qt.rules import Card
from hearts_qt.rules.cards import ACE, JACK, KING, QUEEN
from resources.generators.pips import pip
from resources.generators.svg import SUIT_INK, at, both_ways, line, patch

# The curves are pen strokes; the straight parts and the serifs are outlines.
_STROKES = {
    2: "M-12.5 17C-13 9-7.5 4 0 4C7.5 4 12.5 8.5 12.5 15C12.5 28-12.5 29-12.5 46",
    3: "M-12.5 14.5C-12 7.5-7 4 0 4C7 4 11.5 8 11.5 13.5C11.5 20 6 23.5-4 23.5"
    "M-4 23.5C7 23.5 13 27 13 34.5C13 42 7.5 46 0 46C-8 46-13 42-13.5 34.5",
    5: "M-11 26C-8 21.5-4 20 1 20C8 20 13 25 13 32.5C13 41 7.5 46 0 46C-7 46-12.5 42.5-13 36",
    6: "M12 13C10.5 6.5 6.5 4 1 4C-9 4-13 13-13 26C-13 39-9 46 0 46C8 46 13 40.5 13 33.5"
    "C13 26 8 21 .5 21C-7 21-12.5 26-12.5 33",
    8: "M0 4C7 4 11.5 8 11.5 13.5C11.5 19.5 7 23.5 0 23.5C-7 23.5-11.5 19.5-11.5 13.5"
    "C-11.5 8-7 4 0 4ZM0 23.5C8 23.5 13 28 13 34.5C13 42 8 46 0 46C-8 46-13 42-13 34.5"
    "C-13 28-8 23.5 0 23.5Z",
    9: "M-12 37C-10.5 43.5-6.5 46-1 46C9 46 13 37 13 24C13 11 9 4 0 4C-8 4-13 9.5-13 16.5"
    "C-13 24-8 29-.5 29C7 29 12.5 24 12.5 17",
    10: "M9.5 4C17 4 19.5 12 19.5 25C19.5 38 17 46 9.5 46C2 46-.5 38-.5 25C-.5 12 2 4 9.5 4Z",
    JACK: "M7 4V34C7 42 3.5 46-3 46C-9 46-13 42-13 33",
    QUEEN: "M0 4C10 4 15 12 15 25C15 38 10 46 0 46C-10 46-15 38-15 25C-15 12-10 4 0 4Z",
}
_OUTLINES = {
    2: "M-16.8 41.8H10.5V36H17V50H-16.8Z",
    4: "M3 0H13V31H19V38.5H13V50H4V38.5H-19V31ZM4 12.5L-9.5 31H4Z",
    5: "M-12.5 0H14.5V8.4H-5.2L-7 25L-8 28.5L-15 26Z",
    7: "M-17 0H17V7.5C8 19 3.5 33 3 50H-7.5C-6.5 34-1 20 7 8.4H-10.5V14.5H-17Z",
    10: "M-17.5 0H-10.5V50H-19.5V12L-25 14V6.5Q-19.5 4.5-17.5 0Z",
    JACK: "M-4 0H17V6.5H-4Z",
    QUEEN: "M-6 32C4 29 9 35 12 42C14 47 17 48.5 22 47.5V54C12 57 7 52 4 45C2 40 0 37-5 38Z",
    KING: "M-20 0H-2V6H-6.5V22L7 6H3V0H20V6H16L3.5 20.5L17.5 44H21V50H3V44H7L-2.5 27.5"
    "L-6.5 32V44H-2V50H-20V44H-15.5V6H-20Z",
    ACE: "M-4.5 0H4.5L18.5 44H22V50H4.5V44H9L7 37.5H-8.5L-10.5 44H-6V50H-22V44H-18.5Z"
    "M-.7 12L-6.4 30.5H4.9Z",
}


def rank_glyph(rank: int) -> str:
    stroke = line(_STROKES[rank], SUIT_INK, 8.6) if rank in _STROKES else ""
    outline = patch(_OUTLINES[rank], SUIT_INK, fill_rule="evenodd") if rank in _OUTLINES else ""
    return stroke + outline


def indices(card: Card, glyph: str) -> str:
    """The rank above its suit, in the top left corner and the one opposite."""
    return both_ways("index", at(32, 15, glyph), pip(card.suit, 32, 92, 37))
