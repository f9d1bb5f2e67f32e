"""Writes the small part of SVG that QtSvg draws well."""

WIDTH, HEIGHT = 250, 350
CENTRE_X, CENTRE_Y = WIDTH / 2, HEIGHT / 2
SUIT_INK = "currentColor"
WHITE = "#fff"


def number(value: float) -> str:
    """Rounded, so that the last bits of a platform's sine and cosine do not reach the files."""
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def element(tag: str, *children: str, **attributes: str | float) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>\n" if children else f"<{tag}{written}/>\n"


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def shape(path: str, fill: str, **attributes: str | float) -> str:
    """A filled shape, with whatever outline its group gives it."""
    return element("path", d=path, fill=fill, **attributes)


def patch(path: str, fill: str, **attributes: str | float) -> str:
    """A filled shape with no outline."""
    return shape(path, fill, stroke="none", **attributes)


def line(path: str, colour: str, width: float, **attributes: str | float) -> str:
    return shape(path, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def dot(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> str:
    return disc(x, y, radius, fill, stroke="none", **attributes)


def oval(x: float, y: float, rx: float, ry: float, fill: str, **attributes: str | float) -> str:
    return element("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def inset(margin: float, radius: float, fill: str, **attributes: str | float) -> str:
    """A rounded rectangle that stops `margin` short of the card's edges."""
    size = {"width": WIDTH - 2 * margin, "height": HEIGHT - 2 * margin}
    return element("rect", x=margin, y=margin, rx=radius, fill=fill, **size, **attributes)


def at(x: float, y: float, *children: str, scale: float = 1, turn: float = 0) -> str:
    steps = [f"translate({number(x)} {number(y)})"] if x or y else []
    if turn:
        steps.append(f"rotate({number(turn)})")
    if scale != 1:
        steps.append(f"scale({number(scale)})")
    return group(*children, transform=" ".join(steps)) if steps else "".join(children)


def stretched(across: float, down: float, *children: str) -> str:
    return group(*children, transform=f"scale({number(across)} {number(down)})")


def flipped(*children: str) -> str:
    return stretched(-1, 1, *children)


def mirrored(*children: str) -> str:
    """The drawing and its reflection in the line x = 0."""
    return "".join(children) + flipped(*children)


def around(count: int, *children: str, start: float = 0) -> str:
    """The drawing repeated evenly around the origin."""
    return "".join(at(0, 0, *children, turn=start + 360 * i / count) for i in range(count))


def define(name: str, *children: str) -> str:
    return element("defs", group(*children, id=name))


def use(name: str, **attributes: str | float) -> str:
    return element("use", href=f"#{name}", **attributes)


def both_ways(name: str, *children: str) -> str:
    """The drawing, and the same upside down at the card's other end."""
    half_turn = f"rotate(180 {number(CENTRE_X)} {number(CENTRE_Y)})"
    return define(name, *children) + use(name) + use(name, transform=half_turn)


def document(width: int, height: int, *children: str, **attributes: str | float) -> str:
    return element(
        "svg",
        "\n",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        **attributes,
    )


def card_document(*children: str, edge: str = "#9a9ca3", **attributes: str | float) -> str:
    blank = inset(0.75, 13.25, WHITE, stroke=edge, stroke_width=1.5)
    return document(WIDTH, HEIGHT, blank, *children, **attributes)
