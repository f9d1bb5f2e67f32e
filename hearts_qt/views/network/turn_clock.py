"""Counts down, in a corner of the table, until a bot moves for a player who takes too long."""

from math import ceil

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from hearts_qt.controllers.network.remote import RemoteController
from hearts_qt.translation import tr
from hearts_qt.views.table.marks import GOLD
from hearts_qt.views.widgets.fonts import set_bold

_URGENT_SECONDS = 10
_TICK_MS = 250
_MARGIN = 8


class TurnClock(QLabel):
    running_out = Signal(str)

    def __init__(self, table: QWidget, remote: RemoteController) -> None:
        super().__init__(table, margin=_MARGIN, textFormat=Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_bold(self, True)
        self._remote = remote
        self._is_urgent = False
        self._ticker = QTimer(self, singleShot=True, interval=_TICK_MS)
        self._ticker.timeout.connect(self._refresh)
        remote.clock_changed.connect(self._refresh)
        self.move(_MARGIN, _MARGIN)
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(GOLD if self._is_urgent else QColor(0, 0, 0, 150))
            painter.drawRoundedRect(QRectF(self.rect()), _MARGIN, _MARGIN)
            painter.setPen(Qt.GlobalColor.black if self._is_urgent else Qt.GlobalColor.white)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, self.text())

    def _refresh(self) -> None:
        left, mirror, players = self._remote.seconds_left, self._remote.mirror, self._remote.players
        awaited = [s for s in mirror.view.waiting_for if not players[s].level] if mirror else []
        self.setVisible(left is not None and bool(awaited))
        if left is None or mirror is None or not awaited:
            self._is_urgent = False
            return
        is_mine = mirror.seat in awaited
        text = tr("Your time: {seconds} s") if is_mine else tr("Waiting: {seconds} s")
        self.setText(text.format(seconds=ceil(left)))
        was_urgent, self._is_urgent = self._is_urgent, is_mine and left <= _URGENT_SECONDS
        if self._is_urgent and not was_urgent:
            self.running_out.emit(self.text())
        self.adjustSize()
        self.raise_()
        self._ticker.start()
