"""Holds the player's progress in lessons and puzzles, and writes each change to disk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.saving.game_store import GameStore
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
        store.retrying.connect(self._try_again)
        self.set_aside.connect(self._save_whole)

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

    def _save_whole(self) -> None:
        """What a file held before it was damaged may still be in memory."""
        progress = self.progress
        self._save(lambda _: progress)

    def _save(self, *changes: Change) -> None:
        store = self._store
        store.disk.run(partial(self._write, *changes), store.written.emit, store.note_failure)

    def _write(self, *changes: Change) -> Path:
        self._unsaved += changes
        self._file.change(self._with_unsaved)
        self._unsaved.clear()
        return self._file.path

    def _with_unsaved(self, progress: Progress) -> Progress:
        for change in self._unsaved:
            progress = change(progress)
        return progress
