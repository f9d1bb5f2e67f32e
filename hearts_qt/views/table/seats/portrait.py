"""A seat's portrait, which wobbles once when it reacts to something."""

import math

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from hearts_qt.faces import Mood
from hearts_qt.models.table.pace import Pace
from hearts_qt.views.art.canvas import smooth_painter
from hearts_qt.views.art.portraits import portrait_pixmap

_WOBBLE_DEGREES = 9


class Portrait(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._name, self._mood = "", Mood.CALM
        self._pixmap: QPixmap | None = None
        self._wobble = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._wobble.valueChanged.connect(self._next_frame)
        self.show()

    @property
    def is_moving(self) -> bool:
        return self._wobble.state() is QVariantAnimation.State.Running

    def show_mood(self, name: str, mood: Mood, pace: Pace) -> None:
        if (name, mood) == (self._name, self._mood):
            return
        reacts = mood not in (self._mood, Mood.CALM)
        self._name, self._mood = name, mood
        self.redraw()
        if reacts and pace.moving:
            # As long as the card's flight, so that it is over before the player is asked to move.
            self._wobble.setDuration(pace.flight)
            self._wobble.start()

    def redraw(self) -> None:
        """Until this is called, a resize only stretches the picture, which is quick."""
        self._pixmap = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        """Paints in this widget's coordinates."""
        if self._pixmap is None:
            ratio = self.devicePixelRatioF()
            self._pixmap = portrait_pixmap(self._name, self.height(), ratio, self._mood)
        area = QRectF(self.rect())
        if self.is_moving:
            painter.translate(area.center())
            painter.rotate(_WOBBLE_DEGREES * math.sin(self._wobble.currentValue() * math.tau))
            painter.translate(-area.center())
        painter.drawPixmap(area, self._pixmap, QRectF(self._pixmap.rect()))

    def _next_frame(self) -> None:
        self.update()
