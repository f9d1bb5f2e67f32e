"""The widget that paints the table's surface. At launch it is shown alone, before the game."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget


class Felt(QWidget):
    first_painted = Signal()

    def __init__(self, draw: Callable[[QSize], QImage], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.has_painted = False
        self._draw = draw
        self._picture: QPixmap | None = None

    def redraw(self) -> None:
        """Until this is called, a resize only stretches the picture, which is quick."""
        self._picture = None
        self.update()

    def paint_surface(self, painter: QPainter) -> None:
        """Also for a widget that covers the whole table, and shows its felt."""
        if self._picture is None:
            self._picture = QPixmap.fromImage(self._draw(self.size() * self.devicePixelRatioF()))
        painter.drawPixmap(QRectF(self.rect()), self._picture, QRectF(self._picture.rect()))
        if not self.has_painted:
            self.has_painted = True
            self.first_painted.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_surface(painter)
