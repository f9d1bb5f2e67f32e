"""Draws the players' portraits."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap

from hearts_qt.faces import Mood
from hearts_qt.resources import resource_path
from hearts_qt.views.art.canvas import render_svg


def portrait_pixmap(name: str, side: int, pixel_ratio: float, mood: Mood = Mood.CALM) -> QPixmap:
    """A square of `side` logical pixels, with transparent corners. The caller keeps it."""
    svg = resource_path("portraits", name, f"{mood}.svg").read_bytes()
    pixmap = QPixmap.fromImage(render_svg(svg, QSize(side, side) * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap
