"""Connects the Learn menu. Lessons, puzzles and their window load when they are first wanted."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.app.core import Core
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.translation import tr
from hearts_qt.views.widgets.messages import open_dialog, warn

if TYPE_CHECKING:
    from hearts_qt.app.learn.lessons import Lessons
    from hearts_qt.app.learn.practice import Practice
    from hearts_qt.app.learn.puzzles import Puzzles
    from hearts_qt.controllers.learn.mistakes import Mistakes
    from hearts_qt.controllers.learn.progress_store import ProgressStore
    from hearts_qt.views.coach.report_window import ReportWindow


class Learn(QObject):
    def __init__(self, core: Core, store: GameStore) -> None:
        super().__init__(core.window)
        self._core = core
        self._store = store
        ui = core.window.ui
        ui.learn.triggered.connect(self.open_window)
        ui.daily_puzzle.triggered.connect(lambda: self.puzzles.solve_daily())
        store.round_analysed.connect(
            lambda record, report: self.mistakes.collect_if_played_here(record, report)
        )
        if coach_windows := core.window.findChild(CoachWindows):
            coach_windows.report_opening.connect(self._offer_retry)
        core.panels.lesson_requested.connect(lambda: self.lessons.start_first())
        core.active.switched.connect(self._enable_menu)
        self._enable_menu()

    @cached_property
    def practice(self) -> "Practice":
        from hearts_qt.app.learn.practice import Practice

        return Practice(self._core)

    @cached_property
    def progress(self) -> "ProgressStore":
        from hearts_qt.controllers.learn.progress_store import ProgressStore

        progress = ProgressStore(self._core.home, self._store)
        progress.set_aside.connect(self._tell_of_damaged_progress)
        progress.load()
        return progress

    @cached_property
    def lessons(self) -> "Lessons":
        from hearts_qt.app.learn.lessons import Lessons

        return Lessons(self._core, self.practice.teacher, self.progress)

    @cached_property
    def mistakes(self) -> "Mistakes":
        from hearts_qt.controllers.learn.mistakes import Mistakes

        mistakes = Mistakes(self.progress, self._store)
        self._core.window.closed.connect(mistakes.close)
        return mistakes

    @cached_property
    def puzzles(self) -> "Puzzles":
        from hearts_qt.app.learn.puzzles import Puzzles

        return Puzzles(self._core.active, self.practice.teacher, self.progress, self.mistakes)

    def open_window(self) -> None:
        from hearts_qt.views.learn.window import LearnWindow

        sections: list[QWidget] = [self.lessons.section(), self.puzzles.section()]
        window = LearnWindow(sections, self._core.window)
        self.practice.teacher.beginning.connect(window.accept)
        # A network game may begin while the window is open.
        self._core.active.switched.connect(window.reject)
        open_dialog(window)

    def _offer_retry(self, report: "ReportWindow") -> None:
        self.puzzles.offer_retry(report)

    def _enable_menu(self) -> None:
        for action in self._core.window.ui.learn_menu.actions():
            action.setEnabled(not self._core.active.is_live)

    def _tell_of_damaged_progress(self, kept_as: Path) -> None:
        text = tr("Your progress in lessons and puzzles was damaged. It has been kept as {path}.")
        warn(self._core.window, text.format(path=kept_as))
