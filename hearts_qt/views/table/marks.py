"""Rings and badges on cards. Each mark has a shape of its own, not only a colour."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from hearts_qt.views.table.arrangement import Mark
from hearts_qt.views.table.card_pixmaps import CORNER_RADIUS

GOLD = QColor("#ffd25e")
INK = QColor("#241c08")
FOCUS_BLUE = QColor("#2f8cff")
MINT = QColor("#9ff0dc")

MARK_OVERHANG = 0.15
"""How far a mark stands out from its card, in card heights."""

_CROWN = ((-6, 5), (-7, -4), (-3, 0), (0, -6), (3, 0), (7, -4), (6, 5))
_ARROW = ((-2.5, -6), (2.5, -6), (2.5, 0), (6, 0), (0, 7), (-6, 0), (-2.5, 0))
_SPARK = ((0, -8), (2, -2), (8, 0), (2, 2), (0, 8), (-2, 2), (-8, 0), (-2, -2))
_BADGES = {
    Mark.WINNING: (GOLD, _CROWN),
    Mark.RECEIVED: (GOLD, _ARROW),
    Mark.HINTED: (MINT, _SPARK),
}


def paint_marks(painter: QPainter, card: QRectF, marks: Mark) -> None:
    height = card.height()
    for mark, colour, _ in _badges(marks):
        if mark is Mark.WINNING:
            _ring(painter, card, colour, height * 0.008, height * 0.022)
        else:
            _tint(painter, card, colour)
    paint_badges(painter, card, marks)


def paint_badges(painter: QPainter, card: QRectF, marks: Mark) -> None:
    height = card.height()
    for mark, colour, outline in _badges(marks):
        along, down = _badge_centre(mark)
        centre = card.topLeft() + QPointF(card.width() * along, height * down)
        radius = height * 0.085
        painter.setPen(QPen(INK, radius * 0.07))
        painter.setBrush(colour)
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(INK)
        painter.drawPolygon([centre + QPointF(x, y) * radius / 11 for x, y in outline])


def paint_focus(painter: QPainter, visible: QRectF, marks: Mark) -> None:
    """Marks the focused card's visible part: with a ring if keys are in use, or an underline."""
    height = visible.height()
    if Mark.KEYBOARD_FOCUSED in marks:
        _ring(painter, visible, QColor(Qt.GlobalColor.white), height * 0.02, height * 0.018)
        _ring(painter, visible, FOCUS_BLUE, height * 0.004, height * 0.024)
    else:
        y, inset = visible.bottom() + height * 0.028, visible.width() * 0.3
        painter.setPen(QPen(QColor(255, 255, 255, 200), height * 0.018, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(QPointF(visible.left() + inset, y), QPointF(visible.right() - inset, y))


def _badges(marks: Mark) -> list[tuple[Mark, QColor, Sequence[tuple[float, float]]]]:
    return [(mark, *_BADGES[mark]) for mark in marks if mark in _BADGES]


def _badge_centre(badge: Mark) -> tuple[float, float]:
    """The badge's centre, in card widths and heights from the card's top left corner."""
    # In the hand, the next card covers the right side and the prompt lies just above.
    return (0.94, 0.03) if badge is Mark.WINNING else (0.44, -0.01)


def _tint(painter: QPainter, card: QRectF, colour: QColor) -> None:
    """Colours a card of the hand. A ring around it would stick out behind the next card."""
    radius, wash = card.height() * CORNER_RADIUS, QColor(colour)
    wash.setAlpha(85)
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(wash)
    painter.drawRoundedRect(card, radius, radius)
    painter.restore()
    _ring(painter, card, colour.darker(125), -card.height() * 0.007, card.height() * 0.014)


def _ring(painter: QPainter, card: QRectF, colour: QColor, gap: float, width: float) -> None:
    radius = card.height() * CORNER_RADIUS + gap
    painter.setPen(QPen(colour, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(card.adjusted(-gap, -gap, gap, gap), radius, radius)
