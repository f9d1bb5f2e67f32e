"""A link as a QR code."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

_USUAL_SIDE = 148
_SMALLEST_MODULE = 3
"""In pixels. A module is one of the code's little squares."""


class QrCode(QWidget):
    """Black on white in every colour scheme, since many cameras read nothing else."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._modules = QImage()

    def show_link(self, link: str) -> None:
        import segno

        # A screen has no stains, so the least error correction will do. It has the largest modules.
        rows = list(segno.make_qr(link, error="L").matrix_iter())  # With the quiet zone.
        pixels = bytes(0 if is_dark else 255 for row in rows for is_dark in row)
        side = len(rows)
        self._modules = QImage(pixels, side, side, side, QImage.Format.Format_Grayscale8).copy()
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        side = max(_USUAL_SIDE, _SMALLEST_MODULE * self._modules.width())
        return QSize(side, side)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._modules.isNull():
            return
        # Each module gets the same whole number of the screen's pixels, so no edge is blurred.
        ratio = self.devicePixelRatioF()
        room = int(min(self.width(), self.height()) * ratio)
        side = room - room % self._modules.width()
        picture = self._modules.scaled(side, side)
        picture.setDevicePixelRatio(ratio)
        corner = QPointF((self.width() * ratio - side) // 2, (self.height() * ratio - side) // 2)
        with QPainter(self) as painter:
            painter.drawImage(corner / ratio, picture)
