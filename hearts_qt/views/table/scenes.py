"""Short animations for a game's big moments. Each paints one frame, for a progress of 0 to 1."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
)

from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.geometry import TableGeometry
from hearts_qt.views.table.marks import GOLD

_RED = QColor("#e8253f")
_NIGHT = QColor(6, 10, 38, 215)
_CRATERS = ((-0.4, -0.4, 0.2), (0.45, -0.2, 0.13), (-0.5, 0.3, 0.1), (0.1, -0.7, 0.08))
_CONFETTI = (_RED, GOLD, QColor("#ffffff"), QColor("#ff8fa3"), QColor("#7fd4ff"))


class Scene(NamedTuple):
    paint: Callable[[QPainter, TableGeometry, float, str], None]
    fills_table: bool
    still: float | None
    """The progress to show as a still picture when animation is off, or None to show nothing."""


def _half_heart(side: int) -> QPainterPath:
    """The left (-1) or right (1) edge of a heart two units wide, from its tip to its cleft."""
    path = QPainterPath(QPointF(0, 1))
    path.cubicTo(0.35 * side, 0.55, side, 0.15, side, -0.42)
    path.cubicTo(side, -1.05, 0.15 * side, -1.1, 0, -0.48)
    return path


def _heart() -> QPainterPath:
    path = _half_heart(-1)
    path.connectPath(_half_heart(1).toReversed())
    return path


def _ease_out(share: float) -> float:
    return 1 - (1 - min(max(share, 0), 1)) ** 3


def _fade(painter: QPainter, progress: float) -> None:
    painter.setOpacity(min(progress / 0.1, (1 - progress) / 0.15, 1))


def _caption(
    painter: QPainter, area: QRectF, pixels: int, text: str, alignment: Qt.AlignmentFlag
) -> None:
    font = painter.font()
    font.setPixelSize(pixels)
    font.setBold(True)
    painter.setFont(font)
    flags = alignment | Qt.TextFlag.TextWordWrap
    for colour, drop in ((QColor(0, 0, 0, 150), pixels / 14), (QColor("#ffffff"), 0)):
        painter.setPen(colour)
        painter.drawText(area.translated(0, drop), flags, text)


def _begin_emblem(painter: QPainter, table: TableGeometry, progress: float, text: str) -> None:
    """Writes the caption. The painter is left so that -1 to 1 spans the emblem beside it."""
    area, unit = table.cue_area(), table.unit
    # On the smallest tables, a long word would not fit at the usual least size.
    pixels = min(table.font_pixels(0.105), max(int(0.135 * unit), 1))
    _fade(painter, progress)
    _caption(
        painter,
        area.adjusted(0.6 * unit, 0, 0, 0),
        pixels,
        text,
        Qt.AlignmentFlag.AlignVCenter,
    )
    size = 0.19 * unit * (0.5 + 0.5 * _ease_out(progress / 0.15))
    painter.translate(area.left() + 0.25 * unit, area.center().y())
    painter.scale(size, size)
    painter.setPen(QPen(QColor("#ffffff"), 0.07, j=Qt.PenJoinStyle.RoundJoin))


def _hearts_broken(painter: QPainter, table: TableGeometry, progress: float, text: str) -> None:
    _begin_emblem(painter, table, progress, text)
    painter.setBrush(_RED)
    apart = _ease_out((progress - 0.18) / 0.25)
    crack = ((0, -0.48), (-0.16, -0.15), (0.14, 0.12), (-0.1, 0.45), (0, 1))
    for side in (-1, 1):
        half = _half_heart(side)
        for corner in crack:
            half.lineTo(*corner)
        painter.save()
        painter.translate(side * apart * 0.08, 1)
        painter.rotate(side * apart * 13)
        painter.drawPath(half.translated(0, -1))
        painter.restore()


def _queen_falls(painter: QPainter, table: TableGeometry, progress: float, text: str) -> None:
    _begin_emblem(painter, table, progress, text)
    spade = QPainterPath(QPointF(0, -0.7))
    spade.cubicTo(-0.3, -0.3, -0.85, -0.05, -0.85, 0.38)
    spade.cubicTo(-0.85, 0.85, -0.25, 0.9, -0.08, 0.55)
    spade.quadTo(-0.1, 0.95, -0.35, 1.1)
    spade.lineTo(0.35, 1.1)
    spade.quadTo(0.1, 0.95, 0.08, 0.55)
    spade.cubicTo(0.25, 0.9, 0.85, 0.85, 0.85, 0.38)
    spade.cubicTo(0.85, -0.05, 0.3, -0.3, 0, -0.7)
    painter.setBrush(QColor("#15121f"))
    painter.drawPath(spade)
    toppled = _ease_out((progress - 0.18) / 0.3)
    painter.translate(0.55 * toppled, -0.72 + 0.22 * toppled)
    painter.rotate(38 * toppled)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(GOLD)
    crown = ((-4, 0), (-5.5, -5), (-2.2, -2.8), (0, -6), (2.2, -2.8), (5.5, -5), (4, 0))
    painter.drawPolygon([QPointF(x, y) / 10 for x, y in crown])


def _moon(painter: QPainter, table: TableGeometry, progress: float, text: str) -> None:
    unit, sky = table.unit, Random(1)
    _fade(painter, progress)
    painter.fillRect(0, 0, table.width, table.height, _NIGHT)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#ffffff"))
    for _ in range(70):
        position = QPointF(sky.random() * table.width, sky.random() * table.height)
        twinkle = 1.5 + math.sin(progress * 14 + sky.random() * math.tau)
        radius = unit * 0.007 * twinkle * (0.4 + sky.random())
        painter.drawEllipse(position, radius, radius)
    below = QRectF(0, table.centre.y() + 1.2 * unit, table.width, unit)
    _caption(painter, below, table.font_pixels(0.26), text, Qt.AlignmentFlag.AlignHCenter)
    painter.translate(table.centre + QPointF(0, (0.9 - 0.8 * _ease_out(progress / 0.5)) * unit))
    painter.scale(0.75 * unit, 0.75 * unit)
    painter.setPen(Qt.PenStyle.NoPen)
    halo = QRadialGradient(0, 0, 1.7)
    halo.setColorAt(0.55, QColor(255, 244, 200, 110))
    halo.setColorAt(1, QColor(255, 244, 200, 0))
    painter.setBrush(halo)
    painter.drawEllipse(QPointF(), 1.7, 1.7)
    painter.setBrush(QColor("#fff6d8"))
    painter.drawEllipse(QPointF(), 1.0, 1.0)
    painter.setBrush(QColor("#eadcb0"))
    for x, y, radius in _CRATERS:
        painter.drawEllipse(QPointF(x, y), radius, radius)
    painter.translate(0.22, 0.38)
    painter.scale(0.28, 0.28)
    painter.drawPath(_heart())


def _confetti_heart(colour: QColor, side: int, tilt: int, ratio: float) -> QPixmap:
    """Copying a picture takes a fraction of the time that filling the outline does."""
    key, picture = f"heart {colour.name()} {side} {tilt} {ratio}", QPixmap()
    if not QPixmapCache.find(key, picture):
        picture = QPixmap(QSize(side, side) * ratio)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with smooth_painter(picture) as painter:
            painter.translate(side / 2, side / 2)
            painter.rotate(tilt)
            painter.scale(0.4 * side, 0.4 * side)
            painter.fillPath(_heart(), colour)
        QPixmapCache.insert(key, picture)
    return picture


def _win(painter: QPainter, table: TableGeometry, progress: float, text: str) -> None:
    """Two fountains of hearts rise from the lower corners."""
    scatter, ratio = Random(2), painter.device().devicePixelRatioF()
    painter.setOpacity(min((1 - progress) / 0.15, 1))
    for index in range(90):
        time = (progress - scatter.random() * 0.35) / 0.65
        reach, height, size = scatter.random(), 0.5 + 0.5 * scatter.random(), scatter.random()
        if 0 < time < 1:
            across = (0.03 + 0.45 * reach) * _ease_out(time * 0.8)
            x = table.width * (across if index % 2 else 1 - across)
            y = table.height * (1.03 - 4 * height * time * (1 - time))
            side, tilt = round(table.unit * (0.12 + 0.15 * size)), index * 37 % 90 - 45
            heart = _confetti_heart(_CONFETTI[index % len(_CONFETTI)], side, tilt, ratio)
            painter.drawPixmap(round(x - side / 2), round(y - side / 2), heart)


HEARTS_BROKEN = Scene(_hearts_broken, fills_table=False, still=0.6)
QUEEN_FALLS = Scene(_queen_falls, fills_table=False, still=0.6)
MOON = Scene(_moon, fills_table=True, still=0.6)
WIN = Scene(_win, fills_table=True, still=None)
