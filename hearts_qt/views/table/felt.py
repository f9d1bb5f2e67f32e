"""The table's surface."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from hearts_qt.views.appearance import Appearance


class Felt(QWidget):
    """Stretches the picture that it has, until `sharpen`."""

    def __init__(self, appearance: Appearance, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._appearance = appearance
        self._picture: QPixmap | None = None

    def sharpen(self) -> None:
        self._picture = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None:
            size = self.size() * self.devicePixelRatioF()
            self._picture = QPixmap.fromImage(self._appearance.table(size))
        with QPainter(self) as painter:
            painter.drawPixmap(QRectF(self.rect()), self._picture, QRectF(self._picture.rect()))
