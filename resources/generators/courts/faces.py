"""Faces. The origin lies between the eyes, the chin is 30 below it, and turned heads look right."""

from typing import NamedTuple

from resources.generators.courts.inks import CREAM, OUTLINE, RED, WINE
from resources.generators.svg import (
    at,
    dot,
    flipped,
    line,
    mirrored,
    oval,
    patch,
    shape,
    stretched,
)


class Skin(NamedTuple):
    light: str
    shade: str
    crease: str


FAIR = Skin("#fde2c8", "#f0bf9f", "#a8654b")
PALE = Skin("#fff1e6", "#ecd0c8", "#9a6468")
TAN = Skin("#efc299", "#d9a074", "#8a4f33")
DEEP = Skin("#c48b60", "#a56e48", "#59301d")
DARK = Skin("#a06a45", "#825033", "#422214")


def neck(skin: Skin, half_width: float) -> str:
    w = half_width
    column = f"M{-w} 14V32Q{-w} 39 {-w - 14} 43L0 66L{w + 14} 43Q{w} 39 {w} 32V14Z"
    shadow = f"M{0.6 - w} 14V26Q0 38 {w - 0.6} 33V14Z"
    return shape(column, skin.light) + patch(shadow, skin.shade)


def open_eye(iris: str, gaze: float, lashes: bool) -> str:
    """The eye on the left of the picture, with its outer corner at x = -6."""
    lid = "M-7.8-1.6Q-6.5-.8-5.4-1.6C-2-5.2 3.6-4.4 6 1C3-3.4-2.5-3.2-6 .6Z"
    heavy_lid = "M-6.8 .6C-3.5-4.8 3.4-4.6 6.2 1C3-3.2-2.5-3.2-6.8 .6Z"
    return (
        patch("M-6 0C-3-4 3-4 5.8 .8C2.5 3.4-3 3.4-6 0Z", CREAM)
        + dot(gaze, -0.3, 2.9, iris)
        + dot(gaze, -0.3, 1.5, OUTLINE)
        + dot(gaze + 1, -1.2, 0.75, CREAM)
        + line("M-6 0C-3 3.4 2.5 3.4 5.8 .8", OUTLINE, 0.5)
        + shape(lid if lashes else heavy_lid, OUTLINE, stroke_width=0.5)
    )


def _lips(colour: str) -> str:
    return (
        patch("M-6.2-.4Q-3.5-1-1.8-2.3L0-1.5L1.8-2.3Q3.5-1 6.2-.4Q3.6 4 0 4Q-3.6 4-6.2-.4Z", colour)
        + line("M-6.6-.7Q-3 .9 0 .7Q3 .9 6.6-.7", "#55101f", 0.8)
        + oval(0.6, 2.2, 1.8, 0.6, CREAM, stroke="none", opacity=0.45)
    )


def blush(x: float, width: float) -> str:
    return oval(x, 10, width, 3.8, "#ee6a6a", stroke="none", opacity=0.26)


_FINE_BROW = "M6-6.2C2-9.4-4-10.4-8-6C-4-8.8 1-8 5.8-5Z"
_STRONG_BROW = "M6.5-7C2-9.8-5-10.4-8.5-5C-4-7.4 1-7 6.5-4.4Z"


def _turned_eyes(iris: str, brow: str, lashes: bool) -> str:
    arch = patch(_FINE_BROW if lashes else _STRONG_BROW, brow)
    near = at(-6.5, 0, open_eye(iris, 0.6, lashes), arch)
    return near + at(13, 0, stretched(-0.8, 1, open_eye(iris, -0.2, lashes), arch))


def lady(skin: Skin, iris: str, brow: str, lips: str = RED) -> str:
    outline = (
        "M-20-14C-22-2-20 11-14 18C-9 24-1 29 4 29C10 29 18 19 20 9C21.2 3 20.2 0 20.4-4"
        "C21-14 18-25 0-25C-12-25-19-21-20-14Z"
    )
    return (
        shape(outline, skin.light)
        + patch("M-19.5-12C-21 0-19 11-13.5 17.6L-7 23.5C-15 14-17 2-15-14Z", skin.shade)
        + blush(-8, 5.5)
        + blush(15.5, 3.4)
        + _turned_eyes(iris, brow, lashes=True)
        + line("M6-2C6 3 8.6 7 8.6 9.6Q8 11.8 5.4 12M1.4 10.6Q1.8 11.8 3.2 11.6", skin.crease, 0.9)
        + at(4.4, 18.4, _lips(lips), scale=0.92)
    )


def man(skin: Skin, iris: str, brow: str, old: bool = False) -> str:
    outline = (
        "M-21-14C-22-2-21 10-17 18C-12 25-3 31 5 31C12 31 18 23 20 11C21.6 4 20.4 0 21-5"
        "C21-14 18-25 0-25C-12-25-20-21-21-14Z"
    )
    wrinkles = line("M-11 4.6Q-7 6.6-3 5M10.5 5Q14 6.4 17 4.4M-6-13Q3-15 13-13", skin.shade, 1)
    return (
        shape(outline, skin.light)
        + patch("M-20.4-12C-21 0-20 10-16.5 17.6L-8 25.5C-15 15-17.5 2-16-14Z", skin.shade)
        + blush(-8, 5)
        + (wrinkles if old else "")
        + _turned_eyes(iris, brow, lashes=False)
        + line(
            "M6-4C6.4 2 10.4 7.5 10.2 10.6Q9 13 5.6 13.2M.8 10.2Q.2 12.8 3.2 12.6", skin.crease, 1.1
        )
        + patch("M0 20.4Q5 25 9.6 20.2Z", "#d9776c")
        + line("M-2.4 18.8Q4.5 22 11 19", WINE, 1.1)
    )


def profile(skin: Skin, iris: str, brow: str) -> str:
    outline = (
        "M-16-18C-8-27 12-27 17-15C18.5-10 19.4-6 18.4-2C20 2 23 6 24.6 9.4C25 12 22 13 19.6 13.2"
        "Q19.6 15.5 20.8 17.2L18.8 19.2L20 21C19.4 23 17.6 23 18.2 26"
        "C18.4 31 12 32 6 30C-4 27-12 20-16 8Z"
    )
    eye = open_eye(iris, 2.6, lashes=False) + patch(_STRONG_BROW, brow)
    return (
        shape(outline, skin.light)
        + patch("M-15 7C-11 19-4 26 5 29C-4 22-7 12-7-10Z", skin.shade)
        + blush(5, 5.5)
        + at(10, 0, stretched(0.85, 1, eye))
        + line("M17.4 9.4Q15.8 12 19 11.8", skin.crease, 1)
        + patch("M13 18.6L20 17.2L18.4 19.2L19.3 21.2Q16 21.6 13 18.6Z", "#d9776c")
        + line("M12.4 18Q15 19.6 18.8 19.2", WINE, 1)
    )


def front_outline(skin: Skin, chin: str) -> str:
    return shape(f"M-20.5-6C-21-20-12-25 0-25S21-20 20.5-6{chin}Z", skin.light)


def man_in_front(skin: Skin, iris: str, brow: str) -> str:
    side = at(-9.5, 0, open_eye(iris, 0.3, lashes=False), patch(_STRONG_BROW, brow)) + blush(
        -12, 4.5
    )
    return (
        front_outline(skin, "C22 16 12 31 0 31S-22 16-20.5-6")
        + mirrored(side, line("M-13.5 4.8Q-9.5 6.6-5.5 5", skin.shade, 1))
        + line(
            "M2.8-3Q2.4 4 4.6 9.6Q5.6 12.4 2.6 12.4Q0 14-2.6 12.4Q-5.4 12.4-4.6 9.8",
            skin.crease,
            1.1,
        )
    )


def black_lady() -> str:
    """The queen of spades looks straight at the player, with one eyebrow raised."""
    shadow = patch("M-8-1.6C-5-7.4 3.5-6.6 6 .6Z", "#a985cf")
    eye = at(-9.4, 0, shadow, open_eye("#2e9c78", 0.3, lashes=True), scale=1.08)
    brow = patch("M-3-5.6C-8-8.6-14-11.6-18.4-7C-14-9.4-9-7-3.2-4.2Z", OUTLINE)
    return (
        front_outline(
            PALE, "C21 6 18.5 14 13 20.5C9 25.5 4 29.5 0 29.5S-9 25.5-13 20.5C-18.5 14-21 6-20.5-6"
        )
        + mirrored(eye, blush(-12.5, 4.8))
        + brow
        + flipped(at(0, -0.6, brow, turn=5))
        + line("M2.2-1Q1.8 5 3.4 9", PALE.shade, 1.2)
        + line("M-3.2 10.6Q-2 11.2-1.4 11.4Q0 12.4 1.4 11.4Q2 11.2 3.2 10.6", PALE.crease, 0.9)
        + at(0, 18.4, _lips("#b3122f"), turn=-4)
        + dot(10, 14.4, 0.85, OUTLINE)
    )
