"""The cards that a panel shows. Each is drawn once, and kept until the panel is hidden."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QWidget

from hearts_qt.rules import Card
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.card_pixmaps import CORNER_RADIUS
from hearts_qt.views.table.geometry import CARD_WIDTH

# White cards need an edge to stand out from the paper and from each other.
_EDGE = QColor(0, 0, 0, 110)


class CardPictures(QObject):
    def __init__(self, appearance: Appearance, panel: QWidget) -> None:
        super().__init__(panel)
        self._appearance = appearance
        self._panel = panel
        self._pixels = 0
        self._pixmaps: dict[Card, QPixmap] = {}
        appearance.changed.connect(self._forget)
        panel.installEventFilter(self)

    def pixmap(self, card: Card, height: float) -> QPixmap:
        ratio = self._panel.devicePixelRatioF()
        if (pixels := round(height * ratio)) != self._pixels:
            self._pixels, self._pixmaps = pixels, {}
        if card not in self._pixmaps:
            self._pixmaps[card] = self._draw(card)
        self._pixmaps[card].setDevicePixelRatio(ratio)
        return self._pixmaps[card]

    def paint(
        self, painter: QPainter, card: Card, centre: float, top: float, height: float
    ) -> None:
        corner = QPointF(centre - height * CARD_WIDTH / 2, top)
        painter.drawPixmap(corner, self.pixmap(card, height))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Hide:
            self._pixmaps = {}
        return False

    def _forget(self) -> None:
        self._pixmaps = {}
        self._panel.update()

    def _draw(self, card: Card) -> QPixmap:
        size = QSize(round(self._pixels * CARD_WIDTH), self._pixels)
        pixmap = QPixmap.fromImage(self._appearance.face(card, size))
        radius, outline = self._pixels * CORNER_RADIUS, QRectF(pixmap.rect())
        with smooth_painter(pixmap) as painter:
            painter.setPen(QPen(_EDGE, 1))
            painter.drawRoundedRect(outline.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        return pixmap
