"""The hats and hair that no court card wears. None rises above y = -53."""

from hearts_qt.rules import Suit
from resources.generators.courts import hair, hats
from resources.generators.courts.hair import Hair, lock
from resources.generators.courts.inks import (
    CREAM,
    DARK_STEEL,
    FOREST,
    GOLD,
    GREEN,
    NAVY,
    OLD_GOLD,
    ORANGE,
    OUTLINE,
    RED,
    STEEL,
    VIOLET,
    WINE,
    band,
    beads,
    braid,
    jewel,
)
from resources.generators.ornaments import leaf, rose, star
from resources.generators.svg import (
    around,
    at,
    disc,
    dot,
    flipped,
    line,
    mirrored,
    oval,
    patch,
    shape,
)

_STRAW = "#f9e7b4"


def fools_cap() -> str:
    horn = "M0-18C-2-40-30-50-43-22C-33-29-25-24-23-11Z"
    bell = disc(0, 0, 4.2, GOLD) + line("M0 1V4", OUTLINE, 1)
    return (
        shape("M-12-24C-12-40-2-51 14-47C6-42 10-32 12-24Z", GOLD)
        + shape(horn, RED)
        + flipped(shape(horn, VIOLET))
        + mirrored(at(-43, -19, bell))
        + at(16, -46, bell)
        + braid("M-23.5-13Q0-25 23.5-13", GOLD, WINE, 5.5)
    )


def tricorn() -> str:
    brim = "M-44-19C-32-24-24-43 0-45C24-43 32-24 44-19"
    return (
        shape(brim + "C34-9 18-20 0-17C-18-20-34-9-44-19Z", NAVY)
        + band(brim, GOLD, 3)
        + hats.finial(Suit.HEARTS, 0, -30, 14, CREAM)
    )


def starry_hat() -> str:
    stars = star(-6, -31, 5.5, GOLD) + star(9, -27, 3.5, GOLD) + star(5, -41, 3.5, GOLD)
    return (
        shape("M-22-20C-16-34-8-50 8-52C18-53 26-47 30-39C24-43 19-43 15-41L22-20Z", VIOLET)
        + stars
        + shape("M-38-12Q-26-23 0-23T38-12Q22-16 0-16T-38-12Z", VIOLET)
        + disc(31, -37, 3, GOLD)
    )


def toque() -> str:
    puff = "M-21-24C-40-27-35-49-17-44C-11-55 11-55 17-44C35-49 40-27 21-24Z"
    return (
        shape(puff, CREAM)
        + line("M-17-44Q-14-38-13-31M17-44Q14-38 13-31M0-42V-32", DARK_STEEL, 1.2)
        + shape("M-22.5-15Q0-20 22.5-15L22-26Q0-31-22-26Z", CREAM)
    )


def straw_hat() -> str:
    """It is worn on the back of the head, so it is drawn behind it."""
    stitches = oval(0, -13, 39, 17, "none", stroke=OLD_GOLD, stroke_width=1, stroke_dasharray="3 3")
    flower = at(0, 0, leaf(GREEN, FOREST), turn=-70, scale=0.8) + at(
        0, 0, rose(RED, WINE), scale=0.5
    )
    return (
        shape("M-23-28C-24-58 24-58 23-28Z", _STRAW)
        + band("M-21-35Q0-42 21-35", GREEN, 6, "butt")
        + oval(0, -13, 44, 21.5, _STRAW)
        + stitches
        + at(22, -35, flower)
    )


def open_helmet() -> str:
    """Seen from the front, with the visor up."""
    shell = "M0-39C-20-39-29-24-29-4C-29 10-27 22-15 30L-18 10V-8Q-18-16 0-16"
    slits = line("M-5-29V-23M-11-28V-22M-17-26V-20", OUTLINE, 1.6)
    return (
        at(6, -35, hats.plume(RED, WINE), scale=0.78)
        + mirrored(shape(shell, STEEL), patch("M-28-4C-28 10-26 20-17 27L-23 8V-8Z", DARK_STEEL))
        + shape("M-28-12Q-26-30 0-35Q26-30 28-12Q14-20 0-16Q-14-20-28-12Z", STEEL)
        + band("M-27-12Q-14-20 0-16Q14-20 27-12", GOLD, 2)
        + mirrored(slits, disc(-27, -10, 4.4, GOLD), jewel(-27, -10, 1.8, RED))
    )


def scholars_cap() -> str:
    return (
        shape("M-23-20Q0-27 23-20L21-34H-21Z", WINE)
        + shape("M0-46L38-35L0-26L-38-35Z", WINE)
        + band("M0-36L31-32V-19", GOLD, 1.4)
        + shape("M31-21L27.5-9H34.5Z", GOLD, stroke_width=1)
    )


def round_curls(colour: Hair) -> str:
    """A full head of hair, behind the face."""
    rim = around(16, hair.curls(colour, 8.5, (0, -27)))
    return at(0, -12, rim, dot(0, 0, 25, colour.colour))


def flowered_band(colour: Hair) -> str:
    petals = around(5, oval(0, -5.5, 4, 5.5, CREAM, stroke_width=1))
    return (
        shape("M-22 0C-26-34 26-34 22 0Q19-18 0-19Q-19-18-22 0Z", colour.colour)
        + braid("M-24-11C-18-32 18-32 24-11", ORANGE, GOLD, 5)
        + at(21, -24, petals, disc(0, 0, 3, GOLD, stroke_width=1))
    )


def piled_curls(colour: Hair) -> str:
    top = ((0, -42), (-13, -38), (13, -38), (-22, -28), (22, -28), (-7, -31), (7, -31))
    sides = mirrored(hair.curls(colour, 7, (-25, 3), (-27, -7), (-24, -17)))
    return (
        hair.curls(colour, 9, *top)
        + sides
        + mirrored(lock(colour, "M0-21C-8-15-16-17-21-7C-26-20-14-31 0-29Z", "M-4-24Q-15-24-20-15"))
        + beads("M-20-25Q0-37 20-25", GOLD, 3)
        + jewel(0, -32, 4, VIOLET)
    )


def straight_fringe(colour: Hair) -> str:
    outline = "M-24 14C-30-10-24-28 0-28S30-10 24 14Q19 6 19-12Q0-17-19-12Q-19 6-24 14Z"
    return lock(colour, outline, "M-11-22L-12-16M0-23V-17M11-22L12-16")
