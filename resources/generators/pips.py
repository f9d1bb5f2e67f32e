"""The four suit signs, and where they stand on the number cards."""

from hearts_qt.rules import Card, Suit
from hearts_qt.views.art.deck import suit_colour
from resources.generators.svg import CENTRE_X, CENTRE_Y, SUIT_INK, at, card_document, patch

# Each is 100 high, around the origin.
OUTLINES = {
    Suit.HEARTS: "M0-26C4-41 13-48 25-48C39-48 48-37 48-22C48 4 15 22 0 50"
    "C-15 22-48 4-48-22C-48-37-39-48-25-48C-13-48-4-41 0-26Z",
    Suit.DIAMONDS: "M0-53Q18-24 42 0Q18 24 0 53Q-18 24-42 0Q-18-24 0-53Z",
    Suit.SPADES: "M0-52C13-28 46-13 46 11C46 25 37 33 25 33C16 33 8 28 4 20C5 34 9 43 18 50H-18"
    "C-9 43-5 34-4 20C-8 28-16 33-25 33C-37 33-46 25-46 11C-46-13-13-28 0-52Z",
    Suit.CLUBS: "M0-50C13-50 22-40 22-28C22-20 18-13 11-7C16-10 21-12 27-12C40-12 49-2 49 11"
    "C49 24 39 33 27 33C17 33 9 28 4 18C5 34 9 43 18 50H-18C-9 43-5 34-4 18C-9 28-17 33-27 33"
    "C-39 33-49 24-49 11C-49-2-40-12-27-12C-21-12-16-10-11-7C-18-13-22-20-22-28C-22-40-13-50 0-50Z",
}

# For each rank: the heights of the pips in the two side columns, and in the middle one.
_COLUMNS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), (-1, 0, 1)),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -1 / 3, 1 / 3, 1), (0,)),
    10: ((-1, -1 / 3, 1 / 3, 1), (-2 / 3, 2 / 3)),
}
# A pip's size, and how far from the card's centre the side columns and the outer rows lie.
_ROOMY = (64, 0, 117)
_USUAL = (52, 37, 117)
_FOUR_ROWS = (43, 39, 128)


def pip(suit: Suit, x: float, y: float, size: float, fill: str = SUIT_INK, turn: float = 0) -> str:
    return at(x, y, patch(OUTLINES[suit], fill), scale=size / 100, turn=turn)


def pip_field(card: Card) -> str:
    """The pips of a card from the two to the ten."""
    sides, middle = _COLUMNS[card.rank]
    size, gap, reach = _ROOMY if card.rank <= 3 else _USUAL if card.rank <= 8 else _FOUR_ROWS
    places = [(side * gap, height) for height in sides for side in (-1, 1)]
    places += [(0, height) for height in middle]
    if card.suit is Suit.CLUBS:
        size -= 2  # The club is the widest sign, and would touch its neighbours.
    return "".join(
        pip(card.suit, CENTRE_X + x, CENTRE_Y + height * reach, size, turn=180 * (height > 0))
        for x, height in places
    )


def face_document(card: Card, *children: str, **attributes: str) -> str:
    ink = suit_colour(card.suit, four_colours=False).name()
    return card_document(*children, color=ink, **attributes)
