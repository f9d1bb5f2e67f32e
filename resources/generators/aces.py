"""The aces of the illustrated deck."""

from hearts_qt.rules import Suit
from resources.generators.courts.hats import pointed_crown
from resources.generators.courts.inks import CREAM, GOLD, OLD_GOLD, dots, outlined
from resources.generators.ornaments import leaf, rose, star
from resources.generators.pips import OUTLINES, pip
from resources.generators.svg import CENTRE_X, CENTRE_Y, around, at, dot, line, mirrored


def ace_picture(suit: Suit) -> str:
    return at(CENTRE_X, CENTRE_Y, _ace_of_spades() if suit is Suit.SPADES else _wreathed(suit))


def _wreathed(suit: Suit) -> str:
    ring = line("M0-74A74 74 0 0 1 0 74A74 74 0 0 1 0-74Z", GOLD, 1.5)
    flourish = mirrored(
        line("M0-75C6-94 30-92 28-81C27-75 19-76 20-81", OLD_GOLD, 1.6),
        at(2, -82, leaf(GOLD, OLD_GOLD), turn=35, scale=0.8),
    ) + at(0, -82, leaf(GOLD, OLD_GOLD), scale=1.15)
    beading = around(48, dot(0, -68, 1.2, OLD_GOLD))
    return (
        ring
        + beading
        + around(2, flourish)
        + pip(suit, 0, 3 if suit is Suit.HEARTS else -2 * (suit is Suit.CLUBS), 94)
    )


def _ace_of_spades() -> str:
    rim = "M0-70C20-40 69-18 69 18C69 36 57 47 42 47C28 47 16 38 11 22"
    scrolls = line(
        "M0 30C6 14 22 10 30 18C38 28 54 28 55 15C55 4 42 3 41 12C41 17 47 17 47 14"
        "M14-14C24-22 38-14 35-5C33 0 26-1 28-6M0-18C2-34 18-36 17-27C16-23 11-24 12-27",
        GOLD,
        1.7,
        stroke_linecap="round",
    )
    foliage = at(18, 4, leaf(GOLD, OLD_GOLD), turn=80, scale=0.7) + at(
        0, -30, leaf(GOLD, OLD_GOLD), scale=0.9
    )
    sprigs = [
        (14, 110, 110),
        (20, 108, 50),
        (36, 104, 95),
        (40, 101, 35),
        (56, 92, 75),
        (58, 89, 18),
        (72, 74, 45),
    ]
    laurel = line("M-8 116C20 108 56 98 72 74", OLD_GOLD, 1.6) + "".join(
        at(x, y, leaf(GOLD, OLD_GOLD), turn=turn, scale=0.85) for x, y, turn in sprigs
    )
    return (
        at(0, 0, line(OUTLINES[Suit.SPADES], GOLD, 4, stroke_linejoin="round"), scale=1.72)
        + pip(Suit.SPADES, 0, 0, 172)
        + mirrored(
            line(rim, CREAM, 1.2),
            dots(rim.replace("69", "64").replace("-70", "-62").replace("47", "42"), GOLD, 2, 5),
            scrolls,
            foliage,
            at(0, 26, laurel, scale=0.8),
        )
        + at(0, 0, rose(CREAM, "#16161d"), scale=0.9)
        + star(0, 70, 8, GOLD)
        + at(0, -80, outlined(pointed_crown()), scale=1.05)
    )
