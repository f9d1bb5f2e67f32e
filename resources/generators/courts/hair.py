"""Hair and beards, in the coordinates of the faces."""

from typing import NamedTuple

from resources.generators.courts.inks import CREAM, GOLD, RED, WINE, band, jewel
from resources.generators.svg import at, disc, line, mirrored, oval, patch, shape


class Hair(NamedTuple):
    colour: str
    strand: str


BLOND = Hair("#f3c85e", "#b9801f")
AUBURN = Hair("#b9542a", "#6f2a15")
CHESTNUT = Hair("#7d4a2a", "#3f2214")
RAVEN = Hair("#201b30", "#6f689b")
SILVER = Hair("#f1f1f4", "#9598ab")


def lock(hair: Hair, outline: str, strands: str) -> str:
    return shape(outline, hair.colour) + line(strands, hair.strand, 0.9)


def curls(hair: Hair, radius: float, *places: tuple[float, float]) -> str:
    curl = disc(0, 0, 6, hair.colour, stroke_width=1.1) + line(
        "M0 .5C2 0 1.5-3-1-2.6C-4.4-1.6-3.4 3.4 .5 3.4", hair.strand, 1
    )
    return "".join(at(x, y, curl, scale=radius / 6) for x, y in places)


def mane(hair: Hair) -> str:
    """A king's hair, behind his face."""
    side = lock(
        hair,
        "M0-26H-21C-30-16-28-4-31 6C-33 14-36 20-32 30H0",
        "M-23-14C-27-4-25 8-29 20M-21 0C-22 10-23 16-25 24",
    )
    return mirrored(side, curls(hair, 6.5, (-31, 26), (-21, 31)))


def temple(hair: Hair) -> str:
    return lock(hair, "M-12-20C-15-10-17-2-16 9L-23 12C-26 0-26-12-22-20Z", "M-18-16Q-21-4-20 6")


def moustache(hair: Hair, x: float) -> str:
    wing = shape(
        "M0 14C-4 12-7 15-10 16.5Q-13.5 18-16 14.5C-16 22-5 22 0 17.5Z", hair.colour, stroke_width=1
    )
    return at(x, 0, mirrored(wing))


def _mouth(x: float) -> str:
    return at(
        x, 0, patch("M-5.5 18H5.5Q5 24 0 24T-5.5 18Z", "#d9776c"), line("M-4 20.4H4", WINE, 1)
    )


def forked_whiskers(hair: Hair) -> str:
    """A forked beard, without the mouth and the moustache."""
    side = lock(
        hair,
        "M.3 17C-8 14-17 16-20.5 3C-25 16-22 28-18 37C-15 45-13 52-7 59Q-5 50 .3 45",
        "M-18 19C-18 32-11 40-9 50M-12 24C-11 32-6 37-5 44M-4 28Q-4 34-1 39",
    )
    return mirrored(side)


def forked_beard(hair: Hair) -> str:
    return forked_whiskers(hair) + _mouth(0) + moustache(hair, 0)


def curled_beard(hair: Hair) -> str:
    mass = shape(
        "M-19 3C-15 15-6 17 5 15C12 16 18 15 20.5 7C23 24 16 38 4 39C-12 39-23 24-19 3Z",
        hair.colour,
    )
    rim = curls(hair, 5.4, (-17, 21), (18, 24), (-12, 29), (13, 32), (-5, 35), (4, 37))
    return mass + rim + _mouth(5) + moustache(hair, 5)


def long_beard(hair: Hair) -> str:
    mass = lock(
        hair,
        "M-19 3C-15 15-6 17 5 15C12 16 18 15 20.5 7C24 20 21 30 17 38C14 46 8 50 6 58"
        "C0 52-9 48-13 38C-20 28-23 16-19 3Z",
        "M-16 18C-14 30-6 36-3 46M-8 24C-6 33 2 40 4 50M3 28Q7 36 7 44M11 26Q13 34 11 41"
        "M18 20Q18 27 16 32",
    )
    return mass + _mouth(5) + moustache(hair, 5)


def beard_in_profile(hair: Hair) -> str:
    mass = lock(
        hair,
        "M-8-2C-4 10 2 18 10 21C13 24 16 24 19 23C23 30 24 38 27 45C12 46-4 36-12 20Z",
        "M-6 14C-2 28 8 36 18 41M3 23C7 30 14 33 20 38M14 27Q17 31 20 33",
    )
    return mass + shape(
        "M20 13.4C14 12 10 18 4 17C8 23 17 20 21.4 17Z", hair.colour, stroke_width=1
    )


def bob_in_profile(hair: Hair) -> str:
    return lock(
        hair,
        "M17-20C14-13 6-11 1-11C-3-2-1 10-4 22L-28 24C-32 8-31-12-22-23Z",
        "M-4-14C-9-2-6 10-9 20M-11-15C-16-2-13 10-16 20M-19-15C-25-2-21 10-24 20",
    ) + curls(hair, 5.8, (-27, 24), (-17, 26), (-7, 24))


def page_cut(hair: Hair) -> str:
    """The hair behind a young man's face."""
    return mirrored(
        lock(
            hair,
            "M0-26H-20C-29-16-29 2-31 13C-32 23-24 27-14 24H0",
            "M-24-10C-26 0-26 8-27 15Q-26 21-21 21",
        )
    )


def fringe(hair: Hair) -> str:
    return lock(
        hair,
        "M22-20Q24-12 21-7Q17-10 15-15C10-10 2-10-2-11L1-14C-4-10-10-9-14-9"
        "C-16-2-16 6-15 14C-24 12-27-8-22-22Z",
        "M-19-14Q-22-2-19 8M10-18Q6-14 3-13",
    )


def tresses(hair: Hair) -> str:
    """Long waves, behind the face and over the shoulders."""
    return mirrored(
        lock(
            hair,
            "M-10-28C-28-26-30-10-30 0C-30 10-38 14-37 26C-36 34-42 38-40 48C-38 58-28 58-27 67"
            "C-18 60-22 52-20 45C-17 36-12 32-14 18Z",
            "M-26-6C-25 10-33 16-32 27C-31 36-37 42-34 51M-22 8C-22 18-27 22-26 31"
            "C-26 40-32 46-27 57M-18 22C-18 32-25 38-24 49",
        )
    )


def nape(hair: Hair) -> str:
    return shape("M-24-10H24L26 40H-26Z", hair.strand)


def parting(hair: Hair) -> str:
    """Hair parted in the middle, over a turned face."""
    near = lock(
        hair,
        "M4-20C0-12-10-11-15-5C-18 0-18 7-17 13C-28 6-29-12-22-22C-16-31-2-31 4-28Z",
        "M-2-20C-10-14-21-13-21 3M-10-22C-19-19-24-12-24-4",
    )
    far = lock(
        hair,
        "M4-20C8-13 16-13 19-6Q21-1 20.5 6C28-2 27-16 21-23C16-29 8-30 4-28Z",
        "M10-20Q22-15 23-4",
    )
    return near + far


def widows_peak(hair: Hair) -> str:
    return mirrored(
        lock(
            hair,
            "M.3-12.5C-4-19-13-19-17-11C-20-5-19.5 4-18.5 11C-30 4-31-14-23-23C-17-30-6-31 .3-30",
            "M-4-20C-14-25-24-16-23-1M-14-24C-23-21-27-12-26-5",
        )
    )


def plait(hair: Hair, x: float, lean: float) -> str:
    knot = mirrored(shape("M0 9C-7 7-8 0-5-5C-3 0 0 1 1 3Z", hair.colour, stroke_width=1))
    tuft = lock(hair, "M-3 48C-8 54-4 60 0 64C4 60 8 54 3 48Z", "M0 52V59")
    knots = (at(0, y, knot) for y in range(42, -1, -7))
    return at(x, 6, tuft, *knots, band("M-3 51H3", RED, 2.6), turn=lean)


def netted_coil(hair: Hair, x: float) -> str:
    net = line("M-8-5L5 11M-4-11L8 5M8-5L-5 11M4-11L-8 5", GOLD, 1.2)
    return at(x, 1, oval(0, 0, 9.5, 13, hair.colour), net, jewel(0, 0, 2.6, CREAM))


def earring(x: float, colour: str) -> str:
    drop = shape("M0 3C5 9 3 12 0 12S-5 9 0 3Z", colour, stroke_width=0.9)
    return at(x, 11, drop, disc(0, 2, 1.7, GOLD, stroke_width=0.8))


def long_fall(hair: Hair) -> str:
    """Straight hair that falls behind the shoulders."""
    return mirrored(
        lock(
            hair,
            "M.3-28C-30-30-32-8-30 8C-29 20-34 30-28 44H.3",
            "M-26 4C-24 18-29 28-25 40M-20 16Q-21 28-19 38",
        )
    )
