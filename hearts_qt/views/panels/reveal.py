"""The animation with which a round's result appears. Any key or click ends it, and still acts."""

from collections.abc import Iterable

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QVariantAnimation, Signal
from PySide6.QtWidgets import QWidget

_EASING = QEasingCurve(QEasingCurve.Type.OutCubic)
# A key that triggers a menu item arrives only as a `ShortcutOverride`.
_INPUT = {QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride, QEvent.Type.MouseButtonPress}


class Reveal(QObject):
    """It changes only what is painted. The widgets hold the final result from the start."""

    advanced = Signal()
    skipped = Signal()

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
        """A key or a click on one of these widgets ends it early."""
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
        if event.type() in _INPUT:
            self.finish()
            self.skipped.emit()
        return False
