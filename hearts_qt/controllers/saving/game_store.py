"""Keeps the game in progress and the history on disk."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from hearts_qt.controllers.unexpected import log_unexpected
from hearts_qt.controllers.workers.job_queue import JobQueue
from hearts_qt.formats.record import GameRecord
from hearts_qt.store.archive import Archive
from hearts_qt.store.errors import StorageProblem, StoreError

T = TypeVar("T")

RETRY_MS = 20_000


class GameStore(QObject):
    """Its methods return at once, and take effect in the order of the calls."""

    review_requested = Signal(object)
    """The `GameRecord` that the player chose in the history."""
    report_requested = Signal(object)
    """The same, for the game's report."""
    round_analysed = Signal(object, object)
    """A `GameRecord`, and the `RoundReport` that has just been made of one of its rounds."""
    history_reset = Signal()
    set_aside = Signal(object)
    """The new `Path` of a damaged file."""
    repaired = Signal(object)
    """The `Repair` of a damaged history."""
    written = Signal(object)
    """The `Path` of a file that has just been saved."""
    failed = Signal(object)
    """The `StoreError` of a job."""
    retrying = Signal()
    """Whoever else has unsaved changes should queue them now. The app may be about to quit."""
    saving = Signal()
    saved = Signal()
    """No write of the game in progress is pending any more."""

    def __init__(
        self,
        home: Path,
        parent: QObject | None = None,
        has_rival: Callable[[], bool] = lambda: False,
    ) -> None:
        """`has_rival` says whether the autosave belongs to another process."""
        super().__init__(parent)
        self.disk = JobQueue("disk", self, paused=True)
        """The queue is paused until `start`, so that its jobs do not slow the launch."""
        self.archive = Archive(home, self.set_aside.emit, self.repaired.emit, self.written.emit)
        """Once `disk` has started, only its jobs may use the archive."""
        self.current: GameRecord | None = None
        self._pending_saves = 0
        self._has_rival = has_rival
        self._unsaved: GameRecord | None = None
        """The game in progress, while no file holds its last move. Only jobs change it."""
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self._try_again)

    @property
    def is_saving(self) -> bool:
        return self._pending_saves > 0

    def load(self) -> GameRecord | None:
        """Reads the game of the last run on the GUI thread. Call it before `disk` starts."""
        try:
            self.current = self.archive.load_current()
        except StoreError as error:
            self.note_failure(error)
        return self.current

    def save(self, record: GameRecord) -> None:
        """Makes this the game that the next start resumes. A finished one enters the history."""
        if record == self.current:
            return
        self.current = record
        self._pending_saves += 1
        self.saving.emit()
        job = partial(self._write, record, self._has_rival())
        self.disk.run(job, self._on_saved, self._on_not_saved)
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
        self._run(partial(self.archive.remember, record))

    def if_deal_was_seen(self, record: GameRecord, then: Callable[[], object]) -> None:
        self._run(partial(self.archive.has_seen_deal, record), lambda seen: seen and then())

    def catch_up(self) -> None:
        self._run(self.archive.catch_up)

    def save_everything(self) -> bool:
        """Tries once more to save everything, and blocks. Returns False if a game is unsaved."""
        self._try_again()
        self._run(self._move_unsaved_game_to_history)
        return self.disk.wait() and not self.archive.has_unsaved_games

    def note_failure(self, error: Exception) -> None:
        """Reports a job's failure, and has what is unsaved tried again later."""
        if not self._retry.isActive():
            self._retry.start()
        if isinstance(error, StoreError):
            self.failed.emit(error)
        else:
            log_unexpected(error)

    def close(self) -> None:
        """Returns when the jobs so far are done, unless the disk hangs."""
        if not self.disk.is_closed:
            self._retry.stop()
            self.disk.close()

    def _run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        self.disk.run(job, then, self.note_failure)

    def _try_again(self) -> None:
        self.catch_up()
        self._run(partial(self._write_unsaved, self._has_rival()))
        self.retrying.emit()

    def _write_unsaved(self, has_rival: bool) -> None:
        if self._unsaved is not None:
            self._write(self._unsaved, has_rival)

    def _write(self, record: GameRecord, has_rival: bool) -> None:
        # If writes have queued up, only the newest state, or a finished game, is written.
        if record is self.current or record.game.winners:
            self._unsaved = record
            if has_rival:
                raise StoreError(StorageProblem.LOCKED, self.archive.autosave_path)
            self.archive.save_current(record)
            self._unsaved = None

    def _move_unsaved_game_to_history(self) -> None:
        record = self._unsaved
        # A finished game has been given to the history already.
        if record is not None and record.player_has_moved and not record.game.winners:
            self.archive.remember(record)

    def _on_saved(self, _: None = None) -> None:
        self._pending_saves -= 1
        if not self.is_saving:
            self.saved.emit()

    def _on_not_saved(self, error: Exception) -> None:
        self.note_failure(error)
        self._on_saved()
