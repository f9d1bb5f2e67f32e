"""Who wears what. The order of the fields is the order of drawing."""

from dataclasses import dataclass

from resources.generators.courts import hair, hats
from resources.generators.courts.faces import DARK, DEEP, FAIR, PALE, TAN, Skin
from resources.generators.courts.hair import AUBURN, BLOND, CHESTNUT, RAVEN, SILVER
from resources.generators.courts.inks import (
    BLUE,
    BROWN,
    CREAM,
    DARK_STEEL,
    FOREST,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    OUTLINE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WINE,
    band,
    beads,
    braid,
    dots,
)
from resources.generators.portraits import headwear
from resources.generators.portraits.expressions import spectacles
from resources.generators.svg import at, disc, dot, line, mirrored, oval, patch, shape, stretched

# Each jaw runs from the right temple to the left one.
_OVAL_JAW = "C22 14 11 29.5 0 29.5S-22 14-20.5-6"
_SQUARE_JAW = "C22 10 21 31 0 31S-22 10-20.5-6"
_ROUND_JAW = "C30 14 20 32 0 32S-30 14-20.5-6"
_CATS_JAW = "C28 0 27 6 32 10L27 12L30 17C20 32-20 32-30 17L-27 12L-32 10C-27 6-28 0-20.5-6"

_SMALL_NOSE = "M-2.8 9.6Q0 12.4 2.8 9.6"
_LONG_NOSE = "M2.4 0Q2.6 5 4.4 9Q5 12 0 12.4Q-3 12.4-4.2 10.6"
_BROAD_NOSE = "M-4.4 7.6Q-6.4 11.6-2.6 11.6Q0 13.4 2.6 11.6Q6.4 11.6 4.4 7.6"

_GINGER = Skin("#f2a552", "#d9822f", "#8a4a16")
_NECKLINE = "M-16 33Q0 50 16 33"
_FRECKLES = mirrored(dots("M-16 8L-8 9.4M-14 11.6L-9 12", FAIR.crease, 1.1, 3.4))
_WRINKLES = mirrored(line("M-8.6 12Q-11.6 15-11.4 19", PALE.shade, 1.3))


@dataclass(frozen=True, kw_only=True)
class Character:
    ground: str
    behind: str = ""
    skin: Skin
    cloth: str
    collar: str
    jaw: str = _OVAL_JAW
    on_face: str = ""
    """What lies under the eyes and the mouth, such as a beard."""
    iris: str = BROWN
    nose: str = _SMALL_NOSE
    lips: str | None = None
    """With painted lips go lashes and fine brows."""
    mouth_level: float = 18.5
    brow: str
    in_front: str


def _ear(skin: Skin) -> str:
    return oval(-21, 4, 3.6, 5.4, skin.shade)


def _ruff(colour: str) -> str:
    pleat = shape("M0 0L-5.4 30Q0 37 5.4 30Z", colour, stroke_width=1.1)
    return at(
        0, 20, stretched(1, 0.8, *(at(0, 0, pleat, turn=turn) for turn in range(-60, 61, 20)))
    )


def _pointed_collar(colour: str) -> str:
    return mirrored(shape("M0 41L-11 30L-21 36L-11 48Z", colour))


def _short_beard(colour: hair.Hair) -> str:
    mass = "M-21 2C-17 15-8 15 0 14S17 15 21 2C26 26 14 40 0 40S-26 26-21 2Z"
    rim = mirrored(hair.curls(colour, 5.4, (-19, 22), (-14, 31), (-5, 36)))
    return shape(mass, colour.colour) + rim


def _cats_face() -> str:
    stripes = line("M0-23V-15M-7-22L-6-16M7-22L6-16", _GINGER.crease, 2.2)
    return (
        stripes
        + mirrored(line("M-25 5L-20 6.4", _GINGER.crease, 2))
        + oval(0, 17, 14, 10.4, CREAM, stroke="none")
    )


CHARACTERS = {
    "knight": Character(
        ground="#7fb2e8",
        skin=TAN,
        cloth=DARK_STEEL,
        collar=band("M-22 33Q0 50 22 33", STEEL, 8, "butt")
        + dots("M-18 36Q0 48 19 35", GOLD, 2.6, 6),
        iris=GREEN,
        brow=CHESTNUT.strand,
        in_front=headwear.open_helmet(),
    ),
    "captain": Character(
        ground="#8fd6d2",
        skin=FAIR,
        cloth=NAVY,
        collar=mirrored(braid("M-20 35L-31 38", GOLD, NAVY, 4)),
        jaw=_SQUARE_JAW,
        on_face=_short_beard(AUBURN),
        iris=BLUE,
        nose=_LONG_NOSE,
        mouth_level=22,
        brow=AUBURN.strand,
        in_front=hair.moustache(AUBURN, 0)
        + mirrored(hair.curls(AUBURN, 5, (-23, -1), (-23, -9)))
        + headwear.tricorn(),
    ),
    "duchess": Character(
        ground="#c9a6ea",
        skin=PALE,
        cloth=VIOLET,
        collar=braid("M-19 34Q0 58 19 34", GOLD, VIOLET, 3.6)
        + beads("M-10 33Q0 43 11 32", CREAM, 3.4),
        on_face=_WRINKLES + dot(11, 13, 0.9, OUTLINE),
        iris=BLUE,
        lips="#c2334d",
        brow=SILVER.strand,
        in_front=mirrored(hair.earring(-22, CREAM)) + headwear.piled_curls(SILVER),
    ),
    "poet": Character(
        ground="#f7d774",
        behind=mirrored(hair.curls(RAVEN, 7.5, (-24, -9), (-27, 2), (-24, 13)), _ear(DARK)),
        skin=DARK,
        cloth=RED,
        collar=_pointed_collar(CREAM),
        jaw=_SQUARE_JAW,
        nose=_BROAD_NOSE,
        brow=OUTLINE,
        in_front=at(2, -1, hats.plumed_beret(), scale=0.97),
    ),
    "gardener": Character(
        ground="#a8dcf2",
        behind=headwear.straw_hat()
        + at(0, -5, stretched(0.9, 0.68, hair.nape(BLOND), hair.tresses(BLOND))),
        skin=FAIR,
        cloth=GREEN,
        collar=beads(_NECKLINE, CREAM, 4.4),
        iris=BLUE,
        lips="#dd5560",
        brow=BROWN,
        in_front=at(0, -1, hair.parting(BLOND)),
    ),
    "astronomer": Character(
        ground="#34478f",
        behind=at(0, 0, hair.mane(SILVER), scale=0.92),
        skin=DEEP,
        cloth=VIOLET,
        collar="",
        on_face=at(0, 2, stretched(1, 0.84, hair.forked_whiskers(SILVER))),
        nose=_BROAD_NOSE,
        mouth_level=22,
        brow=SILVER.colour,
        in_front=hair.moustache(SILVER, 0) + headwear.starry_hat(),
    ),
    "singer": Character(
        ground="#58bfb0",
        behind=headwear.round_curls(RAVEN),
        skin=DARK,
        cloth=ORANGE,
        collar=braid(_NECKLINE, GOLD, WINE, 4.5),
        nose=_BROAD_NOSE,
        lips="#a3122e",
        brow=OUTLINE,
        in_front=mirrored(hair.earring(-21, GOLD)) + headwear.flowered_band(RAVEN),
    ),
    "cook": Character(
        ground="#f09a7a",
        behind=mirrored(shape("M-21-18Q-29-10-24 2H-18Z", CHESTNUT.colour), at(-3, 0, _ear(TAN))),
        skin=TAN,
        cloth=CREAM,
        collar=band("M-15 33Q0 44 15 33", RED, 5)
        + mirrored(shape("M0 40L-10 47L-3 49Z", RED))
        + disc(0, 40, 3, RED),
        jaw=_ROUND_JAW,
        nose=_BROAD_NOSE,
        mouth_level=22,
        brow=CHESTNUT.strand,
        in_front=at(0, -3.6, hair.moustache(CHESTNUT, 0), scale=1.22) + headwear.toque(),
    ),
    "forester": Character(
        ground="#c5e39a",
        skin=FAIR,
        cloth=FOREST,
        collar=braid(_NECKLINE, BROWN, GOLD, 5),
        on_face=_FRECKLES,
        iris=GREEN,
        lips="#d9776c",
        brow=AUBURN.strand,
        in_front=mirrored(at(-22, -4, hair.plait(AUBURN, 0, 0), scale=0.7))
        + at(0, -1, hair.parting(AUBURN))
        + at(0, -2, hats.foresters_cap(), scale=0.97),
    ),
    "jester": Character(
        ground="#9fdcae",
        behind=mirrored(shape("M-21-15L-30-7L-25-6L-29 0H-18Z", BLOND.colour), _ear(FAIR)),
        skin=FAIR,
        cloth=RED,
        collar=_ruff(CREAM),
        iris=GREEN,
        nose=_LONG_NOSE,
        brow=BROWN,
        in_front=headwear.fools_cap(),
    ),
    "scholar": Character(
        ground="#f7c3cb",
        behind=hair.page_cut(RAVEN),
        skin=TAN,
        cloth=BLUE,
        collar=_pointed_collar(CREAM),
        lips="#c94a55",
        brow=OUTLINE,
        in_front=at(0, -1.5, headwear.straight_fringe(RAVEN))
        + spectacles(WINE)
        + headwear.scholars_cap(),
    ),
    "cat": Character(
        ground="#a02c48",
        behind=mirrored(
            shape("M-23-2Q-32-22-28-42Q-14-36-5-23Z", _GINGER.light),
            patch("M-22-15Q-26-24-24.6-35Q-17-31-12-24Z", PINK),
        ),
        skin=_GINGER,
        cloth=NAVY,
        collar=_ruff(CREAM),
        jaw=_CATS_JAW,
        on_face=_cats_face(),
        iris=GREEN,
        nose="M0 12V16",
        brow=_GINGER.crease,
        in_front=shape("M-3.8 8H3.8L0 12.4Z", PINK, stroke_width=1)
        + mirrored(line("M-13 13L-37 8M-13 16L-38 17M-13 19L-34 25", CREAM, 0.9)),
    ),
}
