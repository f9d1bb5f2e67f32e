"""Small motifs that the backs, the aces and the courts share."""

from resources.generators.svg import around, at, disc, group, line, patch, shape


def star(x: float, y: float, radius: float, fill: str) -> str:
    points = "M0-10Q1.5-1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5-10 0Q-1.5-1.5 0-10Z"
    return at(x, y, patch(points, fill), scale=radius / 10)


def leaf(fill: str, vein: str) -> str:
    """A leaf 24 long that grows upward from the origin."""
    return shape("M0 0C-9-6-7-16 0-24C7-16 9-6 0 0Z", fill) + line("M0-1V-17", vein, 0.9)


def rose(fill: str, outline: str) -> str:
    """An open rose, 20 in radius."""
    petal = shape("M0 0C-17-8-12-21-3-19.5Q0-21 3-19.5C12-21 17-8 0 0Z", fill)
    return group(
        around(5, petal),
        at(0, 0, around(5, petal), scale=0.7, turn=36),
        disc(0, 0, 7, fill),
        line("M0 0C2-2 4 1 1 3C-3 4-5-1-2-3.5C1-6 6-4 6.5 1", outline, 1),
        stroke=outline,
        stroke_width=1.3,
        stroke_linejoin="round",
    )
