"""Clothes. Here x = 0 is the card's middle and y is the card's own: a half ends at y = 175."""

from hearts_qt.rules import Suit
from resources.generators.courts.hats import finial
from resources.generators.courts.inks import (
    CREAM,
    DARK_STEEL,
    GOLD,
    OLD_GOLD,
    OUTLINE,
    STEEL,
    band,
    beads,
    braid,
    dots,
    jewel,
)
from resources.generators.svg import at, disc, line, mirrored, number, patch, shape

# Motifs for brocade, in relative steps.
LOZENGES = "m0-4l3 4-3 4-3-4z"
STARS = "m0-4.5q.7 3.8 4.5 4.5q-3.8 .7-4.5 4.5q-.7-3.8-4.5-4.5q3.8-.7 4.5-4.5z"
HEARTS = "m0-1.5c1-3 4-2.5 4 0c0 2-3 3.5-4 5.5c-1-2-4-3.5-4-5.5c0-2.5 3-3 4 0z"
SPRIGS = "m0 4c-5-1-5-5-4-5q3 0 4 4q-3-5 0-8q3 3 0 8q1-4 4-4c1 0 1 4-4 5z"

_ERMINE_TAIL = "m0-3q3 5 1.5 7l-1.5-1.5-1.5 1.5q-1.5-2 1.5-7z"
# Left open along the waist, where the other half joins without a seam.
_SHOULDERS = (
    "M-94 176C-94 156-88 140-74 131C-58 121-34 122-16 113Q0 128 16 113"
    "C34 122 58 121 74 131C88 140 94 156 94 176"
)
_BARE_SHOULDERS = (
    "M-94 176C-94 158-86 144-70 135C-56 126-40 125-26 121C-22 146 22 146 26 121"
    "C40 125 56 126 70 135C86 144 94 158 94 176"
)


def _stamped(motif: str, fill: str, *places: tuple[float, float]) -> str:
    return patch("".join(f"M{number(x)} {number(y)}{motif}" for x, y in places), fill)


def _brocade(motif: str, fill: str) -> str:
    grid = [(-34 - 14 * i - row % 2 * 7, 170 - row * 9) for row in range(5) for i in range(5)]
    on_cloth = [(x, y) for x, y in grid if (x / 86) ** 2 + ((175 - y) / 52) ** 2 < 1]
    return mirrored(_stamped(motif, fill, *on_cloth))


def _front_panel(lining: str) -> str:
    lattice = line("M-22 150L4 176M-22 134L20 176M-8 132L22 162M-22 166L-12 176", GOLD, 1)
    return shape("M-24 176V122Q0 134 24 122V176", lining) + mirrored(lattice)


def ermine_stole(cloth: str, lining: str, motif: str) -> str:
    fur = shape("M-20 176C-20 150-18 130-14 113L-44 119C-50 136-44 158-42 176", CREAM)
    tails = _stamped(
        _ERMINE_TAIL,
        OUTLINE,
        (-38, 127),
        (-25, 133),
        (-38, 143),
        (-26, 151),
        (-35, 162),
        (-26, 169),
    )
    edge = braid("M-47 121C-53 138-47 158-45 176", GOLD, cloth, 5)
    return (
        shape(_SHOULDERS, cloth)
        + _brocade(motif, GOLD)
        + _front_panel(lining)
        + mirrored(edge, fur, tails)
    )


def ermine_cape(cloth: str, lining: str, motif: str) -> str:
    cape = (
        "M-16 112C-34 120-58 119-76 131C-62 150-30 156 0 156S62 150 76 131"
        "C58 119 34 120 16 112Q0 126-16 112Z"
    )
    tails = _stamped(
        _ERMINE_TAIL, OUTLINE, (-63, 133), (-51, 128), (-50, 141), (-35, 146), (-20, 149)
    )
    chain = "M-38 120C-32 150 32 150 38 120"
    return (
        shape(_SHOULDERS, cloth)
        + _brocade(motif, GOLD)
        + _front_panel(lining)
        + mirrored(braid("M-26 150V176", GOLD, cloth))
        + shape(cape, CREAM)
        + mirrored(tails)
        + beads(chain, GOLD, 5)
        + dots(chain, cloth, 2, 6)
    )


def jewelled_mantle(cloth: str, lining: str, motif: str) -> str:
    yoke = "M-40 120C-34 154 34 154 40 120"
    return (
        shape(_SHOULDERS, cloth)
        + _brocade(motif, GOLD)
        + _front_panel(lining)
        + mirrored(braid("M-27 146V176", GOLD, lining, 9))
        + shape("M-40 120C-34 154 34 154 40 120L16 113Q0 128-16 113Z", lining)
        + braid("M-19 115Q0 136 19 115", CREAM, lining, 5)
        + band(yoke, GOLD, 12, "butt")
        + mirrored(
            jewel(-37, 128, 3.4, cloth), jewel(-28, 138, 3.4, lining), jewel(-15, 144, 3.4, cloth)
        )
        + jewel(0, 146, 4.4, lining)
    )


def gown(cloth: str, lining: str, motif: str, thread: str = GOLD) -> str:
    bodice = shape("M-17 176L-27 130C-14 144 14 144 27 130L17 176", lining)
    lacing = line("M-20 146L17 156L-15 166L14 175", GOLD, 1.3)
    neckline = "M-28 121C-24 148 24 148 28 121"
    return (
        shape(_BARE_SHOULDERS, cloth)
        + _brocade(motif, thread)
        + bodice
        + mirrored(lacing, braid("M-29 132L-19 176", GOLD, cloth, 6))
        + dots("M-24 121C-21 142 21 142 24 121", CREAM, 6, 4.5)
        + braid(neckline, GOLD, lining, 5)
    )


def puffed_sleeves(cloth: str, slashes: str) -> str:
    puff = shape("M-25 0C-26-22 26-22 25 0Q24 10 18 16H-18Q-24 10-25 0Z", cloth)
    slash = mirrored(
        shape("M-10-13Q-17 0-9 14Q-7 0-10-13Z", slashes, stroke_width=0.8),
        shape("M-19-8Q-25 2-17 13Q-17 2-19-8Z", slashes, stroke_width=0.8),
    )
    middle = shape("M0-15Q-6 0 0 14Q6 0 0-15Z", slashes, stroke_width=0.8)
    return mirrored(at(-66, 141, puff, slash, middle, braid("M-19 17H19", GOLD, cloth, 5), turn=28))


def necklace(suit: Suit, pearls: str, stone: str) -> str:
    return beads("M-11 115Q0 128 12 114", pearls, 2.8) + finial(suit, 0, 128, 10, stone)


def standing_ruff() -> str:
    """The spiked lace collar behind the head of the queen of spades."""
    fan = "M.3 126H-26Q-40 124-57 120Q-49 112-56 101Q-48 95-55 81Q-46 78-51 61Q-36 68-28 82H.3"
    ribs = line("M-24 122L-50 63M-24 123L-54 82M-24 124L-55 101", "#9a7cc4", 1)
    tips = (disc(x, y, 2.2, GOLD, stroke_width=0.8) for x, y in ((-51, 61), (-54, 81), (-55, 101)))
    return mirrored(shape(fan, "#e9dcf8"), ribs, *tips)


def doublet(cloth: str, stripe: str) -> str:
    stripes = line(
        "M-11 126V176M-23 122Q-25 150-22 176M-35 123Q-39 150-33 176",
        stripe,
        5,
        stroke_linecap="butt",
    )
    return (
        shape(_SHOULDERS, cloth)
        + mirrored(stripes, braid("M-46 124Q-51 150-44 176", GOLD, cloth, 5))
        + braid("M0 122V176", GOLD, OUTLINE, 6)
        + beads("M-19 113Q0 130 20 112", CREAM, 7)
    )


def armour(cloth: str) -> str:
    lames = (
        ("M-94 176C-94 162-92 154-88 146L-42 140V176", "M-94 172Q-66 160-43 172"),
        ("M-93 160C-90 146-84 138-76 132L-42 130V160Q-66 148-93 160Z", "M-92 159Q-66 147-43 159"),
        ("M-88 145C-82 122-56 114-38 120L-41 146Q-64 134-88 145Z", "M-87 144Q-64 133-42 145"),
    )
    plates = "".join(shape(plate, STEEL) + band(rim, GOLD, 2.6, "butt") for plate, rim in lames)
    chevrons = line("M0 152L-40 134M0 164L-40 146M0 176L-40 158", GOLD, 3, stroke_linecap="butt")
    return (
        shape(_SHOULDERS, cloth)
        + mirrored(chevrons, plates, jewel(-58, 128, 3.4, GOLD))
        + shape("M-15 113Q0 122 15 113L30 120Q0 146-30 120Z", STEEL)
        + line("M-21 117Q0 132 21 117", DARK_STEEL, 1.2)
        + braid("M-30 120Q0 146 30 120", GOLD, OUTLINE, 3.6)
    )


def harlequin(cloth: str, check: str) -> str:
    places = [(x, y) for x in (-30, -10, 10, 30) for y in (136, 162)]
    return (
        shape(_SHOULDERS, check)
        + _brocade(LOZENGES, GOLD)
        + shape("M-42 176V122L-16 113Q0 128 16 113L42 122V176", cloth)
        + _stamped("m0-13l10 13-10 13-10-13z", GOLD, *places)
        + mirrored(
            braid("M-44 122V176", CREAM, check, 7), shape("M0 124L-14 109L-27 117L-15 134Z", CREAM)
        )
        + jewel(0, 125, 3.6, check)
    )


def dagged_hood(cloth: str, hood: str) -> str:
    dags = ((62, 143), (50, 137), (43, 152), (31, 142), (21, 157), (10, 145))
    points = [*((-x, y) for x, y in dags), (0, 159), *reversed(dags)]
    hem = "".join(f"L{x} {y}" for x, y in points)
    return (
        shape(_SHOULDERS, cloth)
        + _brocade(SPRIGS, GOLD)
        + braid("M0 150V176", GOLD, OUTLINE, 7)
        + shape(
            f"M-16 112C-34 120-50 120-66 127{hem}L66 127C50 120 34 120 16 112Q0 126-16 112Z", hood
        )
        + mirrored(
            *(
                disc(x, y, 2.4, GOLD, stroke_width=0.9)
                for x, y in ((-62, 144), (-43, 153), (-21, 158))
            )
        )
        + dots("M-56 129Q0 152 57 129", GOLD, 2.4, 6)
        + band("M-17 114Q0 130 17 114", OLD_GOLD, 6)
    )
