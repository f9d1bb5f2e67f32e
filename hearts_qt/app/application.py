"""The application object, to which macOS sends the files and links that the player opens."""

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication


class Application(QApplication):
    open_requested = Signal(str)

    # An event filter would do too, but would call into Python for every event of every object.
    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.open_requested.emit(event.file() or event.url().toString())
            return True
        return super().event(event)
