"""Each card is drawn once for each size, with its shadow, and from then on only copied.

A worker thread would not help: PySide holds the GIL while `QSvgRenderer` draws.
"""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap, QTransform

from hearts_qt.rules import Card
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.art.canvas import blank_image, smooth_painter
from hearts_qt.views.table.geometry import CARD_WIDTH

# In card heights.
CORNER_RADIUS, _SHADOW_MARGIN = 0.04, 0.06
_SHADOW_RINGS = 6


class CardPixmaps:
    def __init__(self, appearance: Appearance) -> None:
        self._appearance = appearance
        self.card_height = 0.0
        """The height of a card in the hand, in device pixels."""
        self._pixmaps: dict[tuple[Card | None, int, float], QPixmap] = {}
        self._shadows: dict[int, QImage] = {}

    def clear(self, card_height: float) -> None:
        self.card_height = card_height
        self._pixmaps, self._shadows = {}, {}

    def pixmap(self, face: Card | None, scale: float, angle: float = 0) -> QPixmap:
        """The card's face, or the back if `face` is None."""
        height = max(round(self.card_height * scale), 7)
        key = (face, height, angle)
        if key not in self._pixmaps:
            if angle:
                turn, smooth = (
                    QTransform().rotate(angle),
                    Qt.TransformationMode.SmoothTransformation,
                )
                self._pixmaps[key] = self.pixmap(face, scale).transformed(turn, smooth)
            else:
                self._pixmaps[key] = QPixmap.fromImage(self._draw(face, height))
        return self._pixmaps[key]

    def keep_only(self, faces: set[Card | None]) -> None:
        """Forgets all other cards: at 4K, a whole deck's pixmaps would take over 100 MB."""
        self._pixmaps = {key: each for key, each in self._pixmaps.items() if key[0] in faces}

    def _draw(self, face: Card | None, height: int) -> QImage:
        size, art = QSize(round(height * CARD_WIDTH), height), self._appearance
        image, margin = self._shadow(size).copy(), round(height * _SHADOW_MARGIN)
        with QPainter(image) as painter:
            painter.drawImage(
                margin, margin, art.back(size) if face is None else art.face(face, size)
            )
        return image

    def _shadow(self, size: QSize) -> QImage:
        height = size.height()
        if height not in self._shadows:
            margin = round(height * _SHADOW_MARGIN)
            image = self._shadows[height] = blank_image(size + QSize(2 * margin, 2 * margin))
            card = QRectF(margin, margin * 1.2, size.width(), height)
            with smooth_painter(image) as painter:
                painter.setPen(Qt.PenStyle.NoPen)
                for ring in range(1, _SHADOW_RINGS + 1):
                    spread = margin * 0.7 * (ring / _SHADOW_RINGS) ** 1.5
                    radius = height * CORNER_RADIUS + spread
                    painter.setBrush(QColor(0, 0, 0, 30 - 4 * ring))
                    area = card.adjusted(-spread, -spread, spread, spread)
                    painter.drawRoundedRect(area, radius, radius)
        return self._shadows[height]
