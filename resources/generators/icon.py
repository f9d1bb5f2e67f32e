"""The app's icon: a spade, hiding behind a heart."""

from hearts_qt.rules import Suit
from resources.generators.pips import pip
from resources.generators.svg import WHITE, at, document, element


def _card(*children: str) -> str:
    size = {"width": 116, "height": 162, "rx": 12}
    shadow = element("rect", x=-60, y=-77, fill="#000", opacity=0.28, **size)
    return shadow + element("rect", x=-58, y=-81, fill=WHITE, **size) + "".join(children)


def draw() -> str:
    light = element(
        "radialGradient",
        element("stop", offset=0, stop_color="#2a9d5c"),
        element("stop", offset=1, stop_color="#0b4a29"),
        id="light",
        cy=0.35,
        r=0.8,
    )
    return document(
        256,
        256,
        element("defs", light),
        element("rect", x=8, y=8, width=240, height=240, rx=52, fill="url(#light)"),
        at(100, 126, _card(pip(Suit.SPADES, -27, -46, 46, "#16161d")), turn=-15),
        at(156, 132, _card(pip(Suit.HEARTS, 0, 2, 92, "#d0142c")), turn=10),
    )
