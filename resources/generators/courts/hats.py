"""Crowns and hats, in the coordinates of the faces. None rises above y = -53."""

from hearts_qt.rules import Suit
from resources.generators.courts.inks import (
    BLUE,
    CREAM,
    DARK_STEEL,
    FOREST,
    GOLD,
    GREEN,
    NAVY,
    OLD_GOLD,
    OUTLINE,
    RED,
    STEEL,
    VIOLET,
    WINE,
    band,
    beads,
    braid,
    dots,
    jewel,
)
from resources.generators.ornaments import leaf
from resources.generators.pips import OUTLINES, pip
from resources.generators.svg import at, disc, line, mirrored, patch, shape


def finial(suit: Suit, x: float, y: float, size: float, fill: str, turn: float = 0) -> str:
    """A suit sign with an outline."""
    sign = shape(OUTLINES[suit], fill, stroke_width=115 / size)
    return at(x, y, sign, scale=size / 100, turn=turn)


def _circlet(stone: str) -> str:
    rim = shape("M-24-15Q0-21 24-15L25.5-23Q0-30-25.5-23Z", GOLD)
    sides = mirrored(jewel(-10, -21.6, 1.8, CREAM), jewel(-19, -20.2, 2.2, stone))
    return rim + sides + jewel(0, -22.2, 3, stone)


def pointed_crown() -> str:
    points = "M-25-22L-33-43L-21-33L-16-47L-8-34L0-44L8-34L16-47L21-33L33-43L25-22Z"
    facets = patch("M-16-45L-9-33L-13-24ZM-32-41L-22-32L-22-23Z", OLD_GOLD, opacity=0.55)
    return (
        shape("M-24-24C-26-48 26-48 24-24Z", NAVY)
        + shape(points, GOLD)
        + mirrored(facets, disc(-33, -44, 2.6, CREAM), disc(-16, -48, 2.6, CREAM))
        + finial(Suit.SPADES, 0, -43, 17, NAVY)
        + _circlet(BLUE)
    )


def arched_crown() -> str:
    cap = shape("M-24-22C-40-42-16-49 0-42C16-49 40-42 24-22Z", RED)
    arch = "M-24-23C-38-42-16-48 0-41"
    return (
        cap
        + mirrored(
            band(arch, GOLD, 3.6), dots(arch, CREAM, 2, 4), shape("M-20-23L-15-35L-8-25Z", GOLD)
        )
        + band("M0-24V-41", GOLD, 5)
        + finial(Suit.HEARTS, 0, -46, 13, GOLD)
        + _circlet(RED)
    )


def turreted_crown() -> str:
    wall = "M-25-22L-29-40Q-19-28-14-40Q-7-29 0-41Q7-29 14-40Q19-28 29-40L25-22Z"
    return (
        shape(wall, GOLD)
        + mirrored(
            finial(Suit.DIAMONDS, -29, -42, 12, RED, -14),
            finial(Suit.DIAMONDS, -14.5, -43, 11, BLUE, -6),
        )
        + finial(Suit.DIAMONDS, 0, -44, 16, RED)
        + line("M-23-28Q0-33 23-28", OLD_GOLD, 1)
        + _circlet(BLUE)
    )


def trefoil_crown() -> str:
    return (
        shape("M-24-24C-26-47 26-47 24-24Z", FOREST)
        + mirrored(finial(Suit.CLUBS, -24, -37, 19, GOLD, -18))
        + finial(Suit.CLUBS, 0, -41, 22, GOLD)
        + shape("M-25-22L-24-31Q-16-26-12-33Q-7-28 0-32Q7-28 12-33Q16-26 24-31L25-22Z", GOLD)
        + jewel(0, -42, 2.4, RED)
        + _circlet(GREEN)
    )


def spade_crown() -> str:
    spikes = "M-21-20L-35-42L-20-32L-19-49L-9-32L0-36L9-32L19-49L20-32L35-42L21-20Q0-28-21-20Z"
    return (
        shape(spikes, GOLD)
        + mirrored(jewel(-35, -42, 2.3, VIOLET), jewel(-19, -49, 2.3, VIOLET))
        + finial(Suit.SPADES, 0, -40, 27, GOLD)
        + pip(Suit.SPADES, 0, -40, 19, OUTLINE)
        + braid("M-22-21.5Q0-30 22-21.5", GOLD, OUTLINE, 4.5)
        + jewel(0, -25.5, 3.4, VIOLET)
    )


def heart_tiara() -> str:
    scallops = "M-21-21L-27-37Q-17-31-14-40Q-6-30 0-37Q6-30 14-40Q17-31 27-37L21-21Q0-28-21-21Z"
    return (
        shape(scallops, GOLD)
        + mirrored(disc(-27, -39, 2.6, CREAM), disc(-14, -42, 2.6, CREAM))
        + finial(Suit.HEARTS, 0, -42, 17, RED)
        + braid("M-22-21.5Q0-29 22-21.5", GOLD, RED, 4.5)
    )


def diadem() -> str:
    arch = "M-26-16C-34-34-14-44 0-50C14-44 34-34 26-16"
    return (
        shape(arch + "Q0-32-26-16Z", BLUE)
        + line("M-18-24L-22-33M-10-27L-13-39M18-24L22-33M10-27L13-39", GOLD, 1.6)
        + band(arch, GOLD, 2.8)
        + finial(Suit.DIAMONDS, 0, -36, 17, RED)
        + beads("M-24-16Q0-32 25-16", CREAM, 3.4)
    )


def leaf_coronet() -> str:
    leaves = mirrored(
        at(-17, -22, leaf(GOLD, OLD_GOLD), turn=-32, scale=0.85),
        at(-9, -24, leaf(GOLD, OLD_GOLD), turn=-18, scale=0.9),
    )
    rim = braid("M-23-20.5Q0-29 23-20.5", GOLD, FOREST, 5)
    return leaves + finial(Suit.CLUBS, 0, -37, 22, GREEN) + rim


def veil() -> str:
    fall = shape("M0-30C-22-32-30-20-33-2C-35 14-42 28-48 46L0 50", CREAM)
    return mirrored(fall, line("M-29-2C-31 14-36 28-41 44", DARK_STEEL, 0.8))


def plume(colour: str, rib: str) -> str:
    """An ostrich feather that sweeps back from the origin."""
    vane = (
        "M0 0C-2-20-22-28-38-20C-48-14-50-2-45 8Q-42 3-41-2Q-38-1-36 1Q-35-4-32-7"
        "Q-29-5-27-3Q-25-7-22-9Q-19-6-17-3Q-14-6-12-6Q-6-4 0 0Z"
    )
    return shape(vane, colour) + line(
        "M-2-3C-12-20-38-22-44-2M-17-15L-22-20M-26-16L-33-18M-34-14L-41-12", rib, 0.9
    )


def plumed_beret() -> str:
    return (
        at(4, -29, plume(CREAM, DARK_STEEL))
        + shape("M-24-15C-42-20-32-38-6-40C18-43 38-32 32-24Q28-19 20-17Z", RED)
        + line(
            "M-20-22Q-20-31-13-36M-6-24Q-4-33 1-38M9-24Q14-30 14-37M20-23Q25-27 25-32", WINE, 1.3
        )
        + braid("M-26-14Q-2-24 21-17", GOLD, WINE, 5)
    )


def helmet() -> str:
    return (
        at(0, -29, plume(RED, WINE))
        + shape("M-28 6C-34-24-18-39 0-39C14-39 21-28 22-16L0-12L-4 4L-34 20Z", STEEL)
        + patch("M-27 5C-32-20-21-34-9-37C-20-28-22-14-19 2L-31 16Z", DARK_STEEL)
        + braid("M-33 18L-5 4L-2-12", GOLD, OUTLINE, 3.6)
        + shape("M-8-18C4-28 18-30 24-28L31-15C18-12 4-11-7-12Z", STEEL)
        + line("M9-22L11-16M14-23.5L16-17M19-24L21.5-17.5", OUTLINE, 1.4)
        + disc(-7, -15, 5, GOLD)
        + jewel(-7, -15, 2, RED)
    )


def chaperon() -> str:
    roll = "M-22-19Q0-28 21-21"
    return (
        shape("M-20-24C-26-44-4-50 8-46C20-46 26-36 20-24Z", BLUE)
        + line("M-10-28Q-12-38-6-44M2-28Q2-38 6-44M12-28Q16-35 14-42", NAVY, 1.2)
        + shape("M-18-38C-38-38-42-16-44 8L-39 4L-37 12L-32 6L-28 12C-30-4-26-16-20-22Z", BLUE)
        + band(roll, RED, 12)
        + line("M-22-15L-16-26M-12-17L-5-29M-1-18.5L6-29.5M10-18L16-27.5", GOLD, 2.4)
    )


def foresters_cap() -> str:
    feather = shape("M-8-22C-24-26-36-38-42-51C-26-48-12-38-6-26Z", RED)
    return (
        shape("M-25-16C-22-34-12-46-4-46C8-44 18-30 26-19Z", GREEN)
        + feather
        + line("M-8-24L-36-46", GOLD, 1)
        + shape("M-28-10L-30-29C-10-30 14-22 35-19C20-14-6-19-28-10Z", FOREST)
        + dots("M-26-25C-10-25 8-21 22-19", GOLD, 1.8, 4.5)
    )
