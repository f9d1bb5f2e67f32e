"""Holds the player's progress in lessons and puzzles, and writes each change to disk."""

from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.unexpected import expecting
from hearts_qt.store.errors import StoreError
from hearts_qt.store.progress import Progress, ProgressFile

Change = Callable[[Progress], Progress]


class ProgressStore(QObject):
    """Without a usable file, progress still lasts until the app quits."""

    changed = Signal()
    set_aside = Signal(object)
    """The new `Path` of a damaged file."""

    def __init__(self, home: Path, store: GameStore) -> None:
        super().__init__(store)
        self.progress = Progress()
        self._store = store
        self._file = ProgressFile(home / "progress.json", self.set_aside.emit)
        self._unsaved: list[Change] = []
        """Only the disk's jobs change it."""
        # Once any other file could be written, this one is worth another try.
        store.written.connect(self._try_again)

    def load(self) -> None:
        try:
            self.progress = self._file.load()
        except StoreError as error:
            self._store.failed.emit(error)

    def finish_lesson(self, lesson_id: str) -> None:
        self.change(lambda progress: progress.with_lesson_done(lesson_id))

    def change(self, change: Change) -> None:
        self.progress = change(self.progress)
        self._save(change)
        self.changed.emit()

    def _try_again(self) -> None:
        if self._unsaved:
            self._save()

    def _save(self, *changes: Change) -> None:
        on_failure = expecting(StoreError, self._store.failed.emit)
        self._store.disk.run(partial(self._write, *changes), None, on_failure)

    def _write(self, *changes: Change) -> None:
        self._unsaved += changes
        self._file.change(lambda stored: reduce(lambda p, each: each(p), self._unsaved, stored))
        self._unsaved.clear()
