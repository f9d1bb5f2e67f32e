"""Hands sentences to the screen reader."""

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    # PySide takes some milliseconds to set these classes up, which would delay the first frame.
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))


class Speech(QObject):
    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._table = table
        self._pending: list[str] = []
        # A change of focus cuts speech short, so the sentence waits until the focus has moved.
        self._after_focus = QTimer(self, singleShot=True, interval=50)
        self._after_focus.timeout.connect(self._announce)

    def say(self, text: str) -> None:
        self._pending.append(text)
        self._after_focus.start()

    def _announce(self) -> None:
        text, self._pending = " ".join(self._pending), []
        announce(self._table, text)
