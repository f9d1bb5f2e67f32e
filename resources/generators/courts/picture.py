"""Puts a court figure together, and on its card."""

from hearts_qt.rules import Card, Suit
from hearts_qt.rules.cards import QUEEN, QUEEN_OF_SPADES
from resources.generators.courts import attributes, faces
from resources.generators.courts.figures import FIGURES, Figure
from resources.generators.courts.inks import (
    CREAM,
    GOLD,
    NIGHT,
    OLD_GOLD,
    OUTLINE,
    braid,
    dots,
    outlined,
)
from resources.generators.ornaments import rose, star
from resources.generators.pips import pip
from resources.generators.svg import (
    CENTRE_X,
    CENTRE_Y,
    around,
    at,
    both_ways,
    disc,
    dot,
    flipped,
    line,
    patch,
    shape,
)

# The panel steps in at two corners, to leave the indices on white.
_PANEL = (
    "M74 12H229Q238 12 238 21V222Q238 231 229 231H202Q185 231 185 248V329Q185 338 176 338"
    "H21Q12 338 12 329V128Q12 119 21 119H48Q65 119 65 102V21Q65 12 74 12Z"
)
_GROUND_AND_HALO = {
    Suit.CLUBS: ("#e6f1dc", "#d2e5c4"),
    Suit.DIAMONDS: ("#fdf0d0", "#f9e0ac"),
    Suit.SPADES: ("#e2eaf6", "#cbd9ee"),
    Suit.HEARTS: ("#fde8e2", "#f9d2ca"),
}
_NIGHT_HALO = "#5c3596"
_EYE_LEVEL = 77
_HEAD_SCALE = 1.16
_FIST = (80, 139)
_SASH = "M-91-14C-50-18-30-7 0 0S50 18 91 14"
_SASH_EDGE = (
    "M-90-22C-50-26-30-15 0-8S50 10 94.5 6Q93.5 14 90 22C50 26 30 15 0 8S-50-10-94.5-6"
    "Q-93.5-14-90-22Z"
)


def ground_colour(card: Card) -> str:
    return _NIGHT_HALO if card == QUEEN_OF_SPADES else _GROUND_AND_HALO[card.suit][1]


def portrait(card: Card) -> str:
    """The head on plain shoulders, 100 wide, from y = -53 to y = 71."""
    figure = FIGURES[str(card)]
    collar = "M-19 37Q0 60 19 37"
    shoulders = shape(f"{collar}C34 42 50 46 50 71H-50C-50 46-34 42-19 37Z", figure.sleeve)
    clothes = shoulders + braid(collar, GOLD, figure.sash)
    return _turned(figure, figure.behind_neck + _neck(card) + clothes + figure.head)


def _neck(card: Card) -> str:
    return faces.neck(FIGURES[str(card)].skin, 8.5 if card.rank == QUEEN else 11)


def _turned(figure: Figure, drawing: str) -> str:
    return flipped(drawing) if figure.looks_left else drawing


def _bust(card: Card) -> str:
    """The upper half of the figure without its arm, with x = 0 at the card's middle."""
    figure = FIGURES[str(card)]
    return (
        figure.backdrop
        + _at_head(figure, figure.behind_neck + _neck(card))
        + figure.robe
        + _at_head(figure, figure.head)
    )


def court_picture(card: Card) -> str:
    figure = FIGURES[str(card)]
    arm = attributes.forearm(figure.skin, figure.sleeve, GOLD)
    hand = at(*_FIST, arm, figure.holds, attributes.fingers(figure.skin))
    is_black_lady = card == QUEEN_OF_SPADES
    sash = (
        shape(_SASH_EDGE, GOLD)
        + line(_SASH, figure.sash, 9, stroke_linecap="butt")
        + at(0, 0, dots(_SASH, CREAM, 3.2, 8.05), scale=0.96)
    )
    medallion = (
        around(12, disc(0, -17, 4, GOLD, stroke_width=1))
        + disc(0, 0, 16, CREAM)
        + pip(card.suit, 0, 0, 20)
    )
    corsage = at(-88, 146, rose("#d81f3d", "#4a0a1c"), scale=1.05) if is_black_lady else ""
    return (
        (_night_panel() if is_black_lady else _day_panel(card.suit))
        + both_ways("figure", at(CENTRE_X, 0, outlined(_bust(card))))
        + both_ways("hand", at(CENTRE_X, 0, outlined(hand)))
        + at(CENTRE_X, CENTRE_Y, outlined(sash, medallion))
        + (both_ways("rose", at(CENTRE_X, 0, corsage)) if corsage else "")
    )


def _at_head(figure: Figure, drawing: str) -> str:
    return at(0, _EYE_LEVEL, _turned(figure, drawing), scale=_HEAD_SCALE)


def _day_panel(suit: Suit) -> str:
    ground, rays = _GROUND_AND_HALO[suit]
    halo = dot(0, 0, 50, rays) + around(28, patch("M-4-51L0-58L4-51Z", rays))
    panel = shape(_PANEL, ground, stroke=OLD_GOLD, stroke_width=1.6)
    return panel + both_ways("halo", at(CENTRE_X, 74, halo))


def _night_panel() -> str:
    stars = [(78, 28, 6), (174, 25, 4), (226, 24, 4), (226, 86, 6), (228, 124, 4), (23, 188, 6)]
    sky = dot(CENTRE_X, 70, 52, _NIGHT_HALO) + "".join(star(*place, GOLD) for place in stars)
    panel = shape(_PANEL, NIGHT, stroke=OUTLINE, stroke_width=5) + line(_PANEL, GOLD, 2.6)
    return panel + both_ways("sky", sky)
