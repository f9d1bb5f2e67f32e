"""Starts runs of puzzles: from the menu, the Learn window and a game's report."""

from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import chain
from random import Random

from PySide6.QtCore import QObject

from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, PuzzleTheme
from hearts_qt.bots.learn.shipped import daily_puzzle, shipped_puzzles
from hearts_qt.controllers.active import ActiveController
from hearts_qt.controllers.learn.mistakes import Mistakes
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.models.learn.game_mistakes import GameMistakes
from hearts_qt.models.learn.puzzle_choice import due_ids, next_puzzle, own_puzzles
from hearts_qt.models.learn.puzzle_run import PuzzleRun
from hearts_qt.models.learn.teacher import Teacher
from hearts_qt.views.coach.report_window import ReportWindow
from hearts_qt.views.learn.puzzles_section import PuzzlesSection
from hearts_qt.views.learn.retry_bar import RetryBar


class Puzzles(QObject):
    def __init__(
        self,
        active: ActiveController,
        teacher: Teacher,
        progress: ProgressStore,
        mistakes: Mistakes,
    ) -> None:
        super().__init__(teacher)
        self._active = active
        self._mistakes = mistakes
        self.run = PuzzleRun(teacher, progress)
        self._store = progress
        self._random = Random()

    def section(self) -> PuzzlesSection:
        section = PuzzlesSection(self._store)
        section.practice_requested.connect(self.practise)
        section.daily_requested.connect(self.solve_daily)
        section.mistakes_requested.connect(self._retry_due)
        return section

    def offer_retry(self, report: ReportWindow) -> None:
        bar = RetryBar(
            GameMistakes(report.analysis, self._mistakes, self._store), self._active, report
        )
        report.ui.button_row.insertWidget(1, bar, stretch=1)
        report.setTabOrder(report.ui.review, bar.ui.retry)
        bar.retry_requested.connect(report.close)
        bar.retry_requested.connect(self._retry)

    def practise(
        self, theme: PuzzleTheme | None = None, difficulty: Difficulty | None = None
    ) -> None:
        self.run.start(self._endless(theme, difficulty))

    def solve_daily(self) -> None:
        self.run.start(chain([daily_puzzle(date.today())], self._endless()))

    def _retry(self, ids: list[str]) -> None:
        self.run.start(own_puzzles(self._store.progress, ids))

    def _retry_due(self) -> None:
        self._retry(due_ids(self._store.progress, datetime.now(UTC)))

    def _endless(
        self, theme: PuzzleTheme | None = None, difficulty: Difficulty | None = None
    ) -> Iterator[Puzzle]:
        while True:
            progress, now = self._store.progress, datetime.now(UTC)
            yield next_puzzle(shipped_puzzles(), progress, now, self._random, theme, difficulty)
