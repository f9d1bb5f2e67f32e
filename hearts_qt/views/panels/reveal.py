"""The animation with which a round's result appears. Any key or click ends it."""

from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QVariantAnimation, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)


class Reveal(QObject):
    """It changes only what is painted. The widgets hold the final result from the start."""

    advanced = Signal()
    skipped = Signal(object)
    """The position on the screen of the click that ended it, or None for a key."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watched: list[QWidget] = []
        self._progress = QVariantAnimation(self)
        self._progress.setStartValue(0.0)
        self._progress.setEndValue(1.0)
        self._progress.valueChanged.connect(self.advanced)
        self._progress.finished.connect(self.finish)

    @property
    def is_running(self) -> bool:
        return bool(self._watched)

    def share(self, start: float, end: float) -> float:
        """How far a part has come, from 0 to 1, that plays between those points of the whole."""
        if not self.is_running:
            return 1.0
        return _EASING.valueForProgress((self._progress.currentValue() - start) / (end - start))

    def start(self, milliseconds: int, widgets: Iterable[QWidget]) -> None:
        """Until the end, these widgets get no key and no click."""
        self._watched = list(widgets)
        for widget in self._watched:
            widget.installEventFilter(self)
        self._progress.setDuration(milliseconds)
        self._progress.start()

    def finish(self) -> None:
        self._progress.stop()
        while self._watched:
            self._watched.pop().removeEventFilter(self)
        self.advanced.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride:
            # The key then arrives as a key press, and triggers no menu item.
            event.accept()
            return True
        if event.type() in {QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress}:
            self.finish()
            self.skipped.emit(event.globalPosition() if isinstance(event, QMouseEvent) else None)
            return True
        return False
