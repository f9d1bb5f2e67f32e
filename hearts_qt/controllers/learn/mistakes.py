"""Turns the player's own mistakes into puzzles, in the background."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.bot import OutOfTimeError
from hearts_qt.bots.coach.report import RoundReport
from hearts_qt.bots.coach.timeline import timeline
from hearts_qt.bots.learn.puzzle import game_file_of_last_round, id_of, puzzle_to_json, record_of
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Play, parse_card
from hearts_qt.store.progress import Untested

# In hearts. The test of fairness asks for two, and a report's rough figure may be too low.
_LEAST_WEIGHT = 1.2


class Mistakes(QObject):
    """A mistake is stored before it is tested, so one that a quit interrupts is tested later."""

    collected = Signal(object, object)
    """The record given to `collect`, and the ids of its mistakes."""
    changed = Signal()
    """The progress or `can_test` has changed."""

    def __init__(self, progress: ProgressStore, store: GameStore) -> None:
        super().__init__(progress)
        self.can_test = True
        """False without the network's weights, and once closed."""
        self._store = progress
        self._disk = store.disk
        self._archive = store.archive
        self._testing: str | None = None
        self._worker = TaskWorker("mistakes", self, in_background=True)
        self._worker.yielded.connect(self._on_tested)
        self._worker.failed.connect(partial(self._on_tested, None))
        self._worker.unavailable.connect(self._on_unavailable)
        progress.changed.connect(self.changed)
        self._test_next()

    def collect(self, record: GameRecord, reports: Sequence[RoundReport]) -> None:
        def add(found: dict[str, Untested]) -> None:
            self._add(found)
            self.collected.emit(record, list(found))

        # Replaying the rounds would cost the GUI thread a few frames.
        self._disk.run(lambda: dict(_costly_plays(record, reports)), add)

    def collect_if_played_here(self, record: GameRecord, report: RoundReport) -> None:
        def find() -> dict[str, Untested]:
            # A finished game that was only opened may be anybody's. In any other game, the
            # decisions that were not the player's are marked as aided.
            is_marked = not record.game.winners or Aid.PARTLY_PLAYED in record.aids
            is_own = is_marked or self._archive.was_played_here(record)
            return dict(_costly_plays(record, [report])) if is_own else {}

        self._disk.run(find, self._add)

    def close(self) -> None:
        self.can_test = False
        self._worker.close()

    def _add(self, found: dict[str, Untested]) -> None:
        if not all(map(self._store.progress.knows, found)):
            self._store.change(lambda progress: progress.with_untested(found))
            self._test_next()

    def _test_next(self) -> None:
        untested = self._store.progress.untested
        if self.can_test and self._testing is None and untested:
            # The latest first, as its game's report may be open.
            self._testing = next(reversed(untested))
            self._worker.start(partial(_test, untested[self._testing]))

    def _on_tested(self, puzzle: dict[str, object] | None) -> None:
        tested, self._testing = self._testing, None
        assert tested is not None
        self._store.change(lambda progress: progress.with_tested(tested, puzzle))
        self._test_next()

    def _on_unavailable(self) -> None:
        self.can_test = False
        self.changed.emit()


def _costly_plays(
    record: GameRecord, reports: Sequence[RoundReport]
) -> Iterator[tuple[str, Untested]]:
    for report in reports:
        costly = [
            decision
            for decision in report.mistakes
            if decision.weight >= _LEAST_WEIGHT * report.point_unit
            and (report.round_number, decision.trick) not in record.aided_decisions
        ]
        moments = timeline(record.game, report.round_number, report.seat) if costly else ()
        for moment in (moments[decision.place] for decision in costly):
            if isinstance(moment.made, Play) and moment.move_count is not None:
                game = game_file_of_last_round(record.game.rewound(moment.move_count), report.seat)
                yield id_of(game), Untested(game, str(moment.made.card), datetime.now(UTC))


def _test(mistake: Untested, stop: Event) -> Iterator[dict[str, object] | None]:
    # The search and NumPy load on the worker's thread.
    from hearts_qt.bots.learn.making import make_puzzle

    try:
        puzzle = make_puzzle(record_of(mistake.game).game, parse_card(mistake.played), stop)
    except OutOfTimeError:
        return
    yield None if puzzle is None else puzzle_to_json(puzzle)
