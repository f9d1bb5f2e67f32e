"""The inks of the court cards, and the trimmings drawn with them."""

from resources.generators.svg import disc, dot, group, line

OUTLINE = "#221c33"
GOLD = "#f0bd45"
OLD_GOLD = "#b9801f"
CREAM = "#fffaf0"
STEEL = "#dbe2ec"
DARK_STEEL = "#93a1b8"
RED = "#c9202f"
WINE = "#86142b"
ORANGE = "#e2622b"
BLUE = "#2a5cab"
NAVY = "#22305f"
GREEN = "#2c8056"
FOREST = "#17543f"
VIOLET = "#7a45b0"
NIGHT = "#2b1745"
BROWN = "#8a5429"
PINK = "#f3a6a6"


def outlined(*children: str) -> str:
    return group(
        *children, stroke=OUTLINE, stroke_width=1.3, stroke_linejoin="round", stroke_linecap="round"
    )


def band(path: str, colour: str, width: float, cap: str = "round") -> str:
    """An outlined ribbon along a path."""
    edge = line(path, OUTLINE, width + 2.5, stroke_linecap=cap)
    return edge + line(path, colour, width, stroke_linecap=cap)


def dots(path: str, colour: str, size: float, gap: float) -> str:
    return line(path, colour, size, stroke_dasharray=f"0.01 {gap}", stroke_linecap="round")


def beads(path: str, colour: str, size: float) -> str:
    gap = round(size + 1, 1)
    return dots(path, OUTLINE, size + 1.8, gap) + dots(path, colour, size, gap)


def braid(path: str, colour: str, studs: str, width: float = 7) -> str:
    """An embroidered ribbon."""
    return band(path, colour, width, "butt") + dots(
        path, studs, width * 0.45, round(width * 0.9, 1)
    )


def jewel(x: float, y: float, radius: float, colour: str) -> str:
    glint = dot(x - radius / 3, y - radius / 3, radius / 3.6, CREAM)
    return disc(x, y, radius, colour, stroke_width=1) + glint
