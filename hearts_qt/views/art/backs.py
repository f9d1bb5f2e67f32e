"""The backs of the cards."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from hearts_qt.resources import resource_path
from hearts_qt.views.art.canvas import render_svg

BACKS = ("blue", "red", "garden", "moon", "weave")


def render_back(name: str, size: QSize) -> QImage:
    """One of `BACKS` at `size` device pixels, with transparent corners."""
    if name not in BACKS:
        raise ValueError(f"there is no card back called {name!r}")
    return render_svg(resource_path("backs", f"{name}.svg").read_bytes(), size)
