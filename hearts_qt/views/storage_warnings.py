"""Tells the player, once, that something could not be kept."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QWidget

from hearts_qt.controllers.settings import Settings
from hearts_qt.models.wording.storage import problem_text
from hearts_qt.store.errors import Problem, StoreError
from hearts_qt.views.messages import warn

_CANNOT_WRITE = "cannot write"


class StorageWarnings(QObject):
    _news = Signal(str)

    def __init__(self, window: QWidget, on_unexpected: Callable[[Exception], object]) -> None:
        super().__init__(window)
        self._window = window
        self._on_unexpected = on_unexpected
        self._told: set[Hashable] = set()
        # Queued, as the autosave is read before the window is shown.
        self._news.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def failed(self, error: Exception) -> None:
        if not isinstance(error, StoreError):
            self._on_unexpected(error)
        elif error.code is Problem.NEWER_FORMAT:
            self._tell(error.path, problem_text(error))
        else:
            advice = self.tr("You can play on, but your games and settings may not be saved.")
            self._tell(_CANNOT_WRITE, f"{problem_text(error)}\n\n{advice}")

    def watch_settings(self, settings: Settings, path: Path) -> None:
        if settings.is_from_newer_version:
            self.failed(StoreError(Problem.NEWER_FORMAT, path))
        # One check for all the changes of one click.
        timer = QTimer(self, singleShot=True)
        timer.timeout.connect(partial(self._check_settings, settings, path.parent))
        settings.changed.connect(lambda _: timer.start())

    def _check_settings(self, settings: Settings, folder: Path) -> None:
        if settings.sync():
            return
        text = self.tr(
            "The settings cannot be saved in {path}: it is read-only, or the disk is full. "
            "You can play on, but your games may not be saved either."
        )
        self._tell(_CANNOT_WRITE, text.format(path=folder))

    def set_aside(self, path: Path) -> None:
        if path.suffix == ".hearts":
            text = self.tr("The saved game was damaged. It has been kept as {path}.")
        else:
            text = self.tr(
                "The history was damaged. It has been kept as {path}, and a new one begun."
            )
        self._tell(path, text.format(path=path))

    def _tell(self, subject: Hashable, text: str) -> None:
        if subject not in self._told:
            self._told.add(subject)
            self._news.emit(text)

    def _show(self, text: str) -> None:
        if self._window.isVisible():
            warn(self._window, text)
