"""Asks the history what the statistics dialog shows, and answers by signals."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.coach.stored_reports import read_standing
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.unexpected import expecting
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import Rules
from hearts_qt.store.errors import StoreError
from hearts_qt.store.history.csv_export import export_csv
from hearts_qt.store.history.history import ALL_GAMES, GameFilter
from hearts_qt.store.history.statistics import Statistics
from hearts_qt.store.history.summary import Entry
from hearts_qt.store.lineage import continues, takes_back

T = TypeVar("T")

PAGE_SIZE = 100


@dataclass(frozen=True, slots=True)
class Report:
    only: GameFilter
    statistics: Statistics
    first_page: list[Entry]
    rule_sets: list[Rules]
    levels: list[str]
    has_kept_copies: bool = False

    @property
    def count(self) -> int:
        figures = self.statistics
        return figures.unaided.played + figures.aided.played + figures.unfinished


class HistoryBrowser(QObject):
    """The browser outlives the dialog, so that no job's result is sent to a deleted object."""

    reported = Signal(object)
    """A `Report`."""
    rated = Signal(object)
    """The player's `Standing` in the games of the last report, or None."""
    page_arrived = Signal(int, object)
    """An offset into the last report's list, and the entries from there on."""
    opened = Signal()
    """A game has been read, and is about to be resumed or looked at."""
    resume_requested = Signal(object)
    unreadable = Signal(object)
    """The `StoreError` that prevented a report."""
    failed = Signal(object)
    """The `StoreError` of any other request."""

    def __init__(self, store: GameStore) -> None:
        super().__init__(store)
        self._store = store
        self._history = store.archive.history
        self._only = ALL_GAMES

    def report(self, only: GameFilter = ALL_GAMES) -> None:
        self._only = only
        self._store.catch_up()
        job = partial(self._gather, only)
        self._store.disk.run(job, self.reported.emit, expecting(StoreError, self.unreadable.emit))

    def rate(self) -> None:
        job = partial(read_standing, self._history, self._only)
        # If the history cannot be read, `unreadable` has said so.
        self._store.disk.run(job, self.rated.emit, expecting(StoreError, lambda _: None))

    def fetch_page(self, offset: int) -> None:
        job = partial(self._history.entries, self._only, offset, PAGE_SIZE)
        self._run(job, partial(self.page_arrived.emit, offset))

    def resume(self, entry: Entry) -> None:
        self._run(partial(self._history.load, entry.key), self._resume)

    def review(self, entry: Entry) -> None:
        self._run(partial(self._history.load, entry.key), self._review)

    def open_game_report(self, entry: Entry) -> None:
        self._run(partial(self._history.load, entry.key), self._open_game_report)

    def export(self, path: Path, rule_titles: Mapping[Rules, str], delimiter: str) -> None:
        """Writes the games of the last report as CSV."""
        only = self._only
        self._run(lambda: export_csv(path, self._history.entries(only), rule_titles, delimiter))

    def reset(self) -> None:
        self._run(self._store.archive.reset_history, lambda _: self._store.history_reset.emit())
        self.report()

    def _gather(self, only: GameFilter) -> Report:
        history = self._history
        page = history.entries(only, limit=PAGE_SIZE)
        return Report(
            only,
            history.statistics(only),
            page,
            history.rule_sets(),
            history.levels(),
            bool(history.kept_copies()),
        )

    def _resume(self, record: GameRecord) -> None:
        current = self._store.current
        # The history's copy of the game in progress may be behind.
        if current and current.id == record.id and not current.game.winners:
            is_ahead = continues(current, record) or takes_back(current, record)
            record = current if is_ahead else record
        self.opened.emit()
        self.resume_requested.emit(record)

    def _review(self, record: GameRecord) -> None:
        self.opened.emit()
        self._store.review_requested.emit(record)

    def _open_game_report(self, record: GameRecord) -> None:
        self.opened.emit()
        self._store.report_requested.emit(record)

    def _run(self, job: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        self._store.disk.run(job, then, expecting(StoreError, self.failed.emit))
