"""The tricks that a seat has won, face down, with their number."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QColor, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QAbstractButton, QWidget

from hearts_qt.translation import tr
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.table.marks import GOLD, INK

# In heights of the pile: the length of a card with its shadow, and how far each trick lies above
# the one before.
_CARD_LENGTH, _RISE = 1.04, 0.016
_ANGLES = (90, 82, 97, 86, 94)


class TrickPile(QAbstractButton):
    def __init__(self, card_back: Callable[[], QPixmap], action: QAction, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        # The keyboard has the menu's shortcut, and the focus must stay on the cards.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tr("Show the last trick"))
        self.hide()
        self._card_back = card_back
        self._count = 0
        self._picture: QPixmap | None = None
        self.clicked.connect(action.trigger)
        action.enabledChanged.connect(self._take_clicks)
        self._take_clicks(action.isEnabled())

    def show_tricks(self, name: str, count: int) -> None:
        self.setVisible(count > 0)
        self.setAccessibleName(tr("Tricks won ({name}): {count}").format(name=name, count=count))
        if count != self._count:
            self._count = count
            self.redraw()

    def redraw(self) -> None:
        self._picture = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None:
            self._picture = QPixmap(self.size() * self.devicePixelRatioF())
            self._picture.setDevicePixelRatio(self.devicePixelRatioF())
            self._picture.fill(Qt.GlobalColor.transparent)
            with smooth_painter(self._picture) as painter:
                self._draw_cards(painter)
        with smooth_painter(self) as painter:
            painter.drawPixmap(QRectF(self.rect()), self._picture, QRectF(self._picture.rect()))
            self._draw_count(painter)

    def _take_clicks(self, takes_clicks: bool) -> None:
        """While the action is disabled, a click reaches the felt as if the pile were not there."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not takes_clicks)

    def _draw_cards(self, painter: QPainter) -> None:
        back, height = self._card_back(), self.height()
        card = QRectF(QPointF(), back.size() * (_CARD_LENGTH * height / back.height()))
        card.moveCenter(QPointF())
        for trick in range(self._count):
            painter.resetTransform()
            painter.translate(self.width() / 2, height * (0.58 - trick * _RISE))
            painter.rotate(_ANGLES[trick % len(_ANGLES)])
            painter.drawPixmap(card, back, QRectF(back.rect()))

    def _draw_count(self, painter: QPainter) -> None:
        side = max(self.height() * 0.42, 16)
        badge = QRectF(self.width() - side - 1, self.height() - side - 1, side, side)
        painter.setPen(QPen(INK, 1))
        painter.setBrush(GOLD if self.underMouse() else QColor(Qt.GlobalColor.white))
        painter.drawEllipse(badge)
        font = self.font()
        font.setPixelSize(round(side * 0.6))
        font.setBold(True)
        painter.setFont(font)
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, str(self._count))
