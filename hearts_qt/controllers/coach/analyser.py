"""Analyses finished rounds in the background, one at a time, and stores the reports.

When none is waiting, it judges the decisions of the round in play, so that little is left to do
when that round ends.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.coach.report import JudgedDecisions, RoundReport
from hearts_qt.controllers.coach import stored_reports, tasks
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.unexpected import expecting
from hearts_qt.controllers.workers.task_worker import Task, TaskWorker
from hearts_qt.formats.record import GameRecord
from hearts_qt.rules import SeatView
from hearts_qt.store.errors import StoreError
from hearts_qt.store.history.analyses import fingerprints

T = TypeVar("T")

# How many of the history's latest games are analysed unasked.
RECENT_GAMES = 5
# Stands in for a fingerprint, which only a finished round has.
_ROUND_IN_PLAY = b"in play"
# A report that cannot be stored or read is simply made again, which is worth no warning.
_log_if_unexpected = expecting(StoreError, lambda _: None)


@dataclass(frozen=True, slots=True)
class _Round:
    record: GameRecord
    number: int


_Rounds = dict[bytes, _Round]
"""By fingerprint, in the order in which they are to be analysed."""


class Analyser(QObject):
    """It has no timer: once it has caught up, it does nothing until it is given more."""

    changed = Signal()
    """`reports`, `failed`, `why_unavailable` or `is_busy` may have changed."""
    emptied = Signal()
    """The history was reset, and all requests were dropped with it."""

    def __init__(self, store: GameStore) -> None:
        super().__init__(store)
        self.reports: dict[bytes, RoundReport] = {}
        """Those that this run has made or read, by their rounds' fingerprints."""
        self.failed: set[bytes] = set()
        self.why_unavailable = ""
        self._store = store
        self._history = store.archive.history
        self._wanted: _Rounds = {}
        self._unasked: _Rounds = {}
        self._view_in_play: SeatView | None = None
        self._judged: JudgedDecisions = {}
        """Only the worker's thread reads or changes it."""
        self._running: bytes | None = None
        self._lookups = 0
        self._works_unasked = True
        self._is_closed = False
        self._worker = TaskWorker("analysis", self, in_background=True)
        self._worker.yielded.connect(self._on_analysed)
        self._worker.unavailable.connect(self._on_unavailable)
        self._worker.failed.connect(self._on_failed)
        store.history_reset.connect(self._forget)

    @property
    def is_busy(self) -> bool:
        return bool(self._lookups or self._running)

    def want(self, record: GameRecord, first: int | None = None) -> None:
        """For a player who is waiting: this game comes next, and its round `first` before all."""
        rounds = dict(sorted(_rounds_of(record).items(), key=lambda item: item[1].number != first))
        self._look_up(rounds, self._add_wanted)

    def follow(self, record: GameRecord) -> None:
        """For the game on the table, which comes before the history's."""
        self._look_up(_rounds_of(record), self._add_followed)

    def follow_decisions(self, view: SeatView) -> None:
        """For those that the player has made so far in the view's round."""
        self._view_in_play = view
        self._go_on()

    def catch_up(self) -> None:
        """With the history's latest games, which an earlier run may have left half done."""

        def add(records: list[GameRecord] | None) -> None:
            for record in records or ():
                self._look_up(_rounds_of(record), self._add_recent)

        self._ask_disk(partial(stored_reports.unanalysed_games, self._history, RECENT_GAMES), add)

    def set_works_unasked(self, works_unasked: bool) -> None:
        self._works_unasked = works_unasked
        self._go_on()

    def close(self) -> None:
        self._is_closed = True
        self._worker.close()

    def _look_up(self, rounds: _Rounds, add_missing: Callable[[_Rounds], object]) -> None:
        def take(found: Mapping[bytes, RoundReport] | None) -> None:
            self.reports.update(found or {})
            add_missing(rounds)

        if unknown := [mark for mark in rounds if mark not in self.reports]:
            self._ask_disk(partial(stored_reports.read_reports, self._history, unknown), take)

    def _add_wanted(self, rounds: _Rounds) -> None:
        self._wanted = rounds | self._wanted

    def _add_followed(self, rounds: _Rounds) -> None:
        self._unasked = rounds | self._unasked

    def _add_recent(self, rounds: _Rounds) -> None:
        self._unasked |= rounds

    def _go_on(self) -> None:
        for rounds in (self._wanted, self._unasked):
            for done in rounds.keys() & (self.reports.keys() | self.failed):
                del rounds[done]
        waiting = {} if self.why_unavailable or self._is_closed else self._waiting_tasks()
        # Only a player who is waiting is worth dropping a half-analysed round for.
        keeps_running = self._running in waiting and not self._wanted
        mark = self._running if keeps_running else next(iter(waiting), None)
        if mark is None:
            self._worker.cancel()
        elif mark != self._running:
            self._worker.start(waiting[mark])
        self._running = mark
        self.changed.emit()

    def _waiting_tasks(self) -> dict[bytes, Task]:
        if rounds := self._wanted | (self._unasked if self._works_unasked else {}):
            return {
                mark: partial(tasks.analyse, each.record, each.number, self._judged)
                for mark, each in rounds.items()
            }
        if self._view_in_play is None or not self._works_unasked or _ROUND_IN_PLAY in self.failed:
            return {}
        return {_ROUND_IN_PLAY: partial(tasks.analyse_decisions, self._view_in_play, self._judged)}

    def _on_analysed(self, result: RoundReport | SeatView) -> None:
        mark, self._running = self._running, None
        assert mark is not None
        if isinstance(result, RoundReport):
            self.reports[mark] = result
            job = partial(stored_reports.write_report, self._history, mark, result)
            self._store.disk.run(job, None, _log_if_unexpected)
            self._store.round_analysed.emit((self._wanted | self._unasked)[mark].record, result)
        elif result is self._view_in_play:
            self._view_in_play = None
        self._go_on()

    def _on_unavailable(self, reason: str) -> None:
        self.why_unavailable = reason
        self._go_on()

    def _on_failed(self) -> None:
        assert self._running is not None
        self.failed.add(self._running)
        self._go_on()

    def _forget(self) -> None:
        self.reports.clear()
        self._wanted.clear()
        self._unasked.clear()
        self._go_on()
        self.emptied.emit()

    def _ask_disk(self, job: Callable[[], T], then: Callable[[T | None], object]) -> None:
        """`then` gets None if the history cannot be read."""

        def answer(result: T | None) -> None:
            self._lookups -= 1
            then(result)
            self._go_on()

        def fail(error: Exception) -> None:
            _log_if_unexpected(error)
            answer(None)

        self._lookups += 1
        self._store.disk.run(job, answer, fail)


def _rounds_of(record: GameRecord) -> _Rounds:
    rounds = (_Round(record, row.round_number) for row in record.game.sheet)
    return dict(zip(fingerprints(record), rounds, strict=True))
