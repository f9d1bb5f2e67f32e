"""Keeps the game in progress and the history on disk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.disk_worker import DiskWorker
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.archive import Archive
from hearts_qt.store.errors import StoreError


class Keeper(QObject):
    """Its methods return at once, and take effect in the order of the calls."""

    review_requested = Signal(object)
    """The `GameRecord` that the player chose in the history."""
    set_aside = Signal(object)
    """The new `Path` of a damaged file."""
    saved = Signal()
    """No write of the game in progress is pending any more."""

    def __init__(self, home: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.disk = DiskWorker(self)
        self.archive = Archive(home, self.set_aside.emit)
        """Only jobs of `disk` may use it."""
        self.current: GameRecord | None = None
        self._pending_saves = 0
        self._is_behind = False

    @property
    def is_saving(self) -> bool:
        return self._pending_saves > 0

    def load(self) -> GameRecord | None:
        """The game of the last run. It is read at once, before `disk` starts."""
        try:
            self.current = self.archive.load_current()
        except StoreError as error:
            self.disk.failed.emit(error)
        return self.current

    def save(self, record: GameRecord) -> None:
        """Makes this the game that the next start resumes. A finished one enters the history."""
        if record == self.current:
            return
        self.current = record
        self._pending_saves += 1
        self.disk.run(partial(self._write, record), self._on_saved, self._on_not_saved)
        if record.game.winners:
            self.remember(record)

    def save_copy(
        self, record: GameRecord, path: Path, on_failure: Callable[[Exception], object]
    ) -> None:
        from hearts_qt.formats.game_writer import serialize_game
        from hearts_qt.store.files import write_atomically

        self.disk.run(lambda: write_atomically(path, serialize_game(record)), None, on_failure)

    def remember(self, record: GameRecord) -> None:
        """Adds the game to the history, or brings its entry up to date."""
        self.disk.run(partial(self.archive.remember, record))

    def note_review(self, game_id: str | None, round_number: int, points_lost: float) -> None:
        """Does nothing for a game that is neither in the history nor in progress."""
        current = self.current
        if game_id is None:
            return
        if current is not None and current.id == game_id and not current.game.winners:
            self.remember(current)
        self.disk.run(lambda: self.archive.history.note_review(game_id, round_number, points_lost))

    def if_deal_was_seen(self, record: GameRecord, then: Callable[[], object]) -> None:
        self.disk.run(partial(self.archive.has_seen_deal, record), lambda seen: seen and then())

    def catch_up(self) -> None:
        self.disk.run(self.archive.catch_up)

    def close(self) -> None:
        """Returns when everything is on disk, unless the disk hangs."""
        if not self.disk.is_closed:
            self.disk.run(self._try_a_last_time)
            self.catch_up()
            self.disk.close()

    def _write(self, record: GameRecord) -> None:
        # A disk that has fallen behind skips to the newest state.
        if record is self.current or record.game.winners:
            self._is_behind = True
            self.archive.save_current(record)
            self._is_behind = False

    def _try_a_last_time(self) -> None:
        if self._is_behind and self.current is not None and not self.current.game.winners:
            try:
                self.archive.save_current(self.current)
            except StoreError:
                if self.current.player_has_moved:
                    self.archive.remember(self.current)

    def _on_saved(self, _: None = None) -> None:
        self._pending_saves -= 1
        if not self.is_saving:
            self.saved.emit()

    def _on_not_saved(self, error: Exception) -> None:
        self.disk.failed.emit(error)
        self._on_saved()
