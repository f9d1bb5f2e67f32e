"""Builds the coach's windows and their workers. No window is imported before it is wanted."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from hearts_qt.app.coach.analysis import GetAnalyser
from hearts_qt.app.core import Core
from hearts_qt.controllers.settings.preferences import HAND_ORDER
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.record import GameRecord
from hearts_qt.translation import tr
from hearts_qt.views.widgets.messages import warn

if TYPE_CHECKING:
    from hearts_qt.views.coach.report_window import ReportWindow
    from hearts_qt.views.coach.review_window import ReviewWindow


class CoachWindows(QObject):
    play_on_requested = Signal(object)
    report_opening = Signal(object)
    """The `ReportWindow`, just before it is shown."""

    def __init__(self, core: Core, analyser: GetAnalyser) -> None:
        super().__init__(core.window)
        self.review_window: ReviewWindow | None = None
        self.report_window: ReportWindow | None = None
        self._core = core
        self._analyser = analyser
        self.hinter = TaskWorker("hint", self)
        self.hinter.unavailable.connect(self.tell_unavailable)

    def review_present_game(self) -> None:
        if record := self._core.active.record:
            self.review(record)

    def report_present_game(self) -> None:
        if record := self._core.active.record:
            self.report(record)

    def review(self, record: GameRecord) -> None:
        """Not modal, so that a network game can go on beside it."""
        from hearts_qt.controllers.coach.review_controller import ReviewController
        from hearts_qt.models.coach.analysis import Analysis
        from hearts_qt.views.coach.review_window import ReviewWindow

        core = self._core
        if not record.game.sheet:
            warn(core.window, tr("No round of this game is finished, so none can be reviewed."))
            return
        self.close_review()
        review, order = ReviewController(record), core.settings.get(HAND_ORDER)
        analysis = Analysis(record, self._analyser())
        window = ReviewWindow(review, analysis, core.appearance, order, core.window)
        window.models.choose_portraits(*core.models.seats.chosen_portraits)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.play_on_requested.connect(self.play_on_requested)
        window.finished.connect(self._forget_review)
        self.review_window = window
        window.show()
        window.activateWindow()

    def report(self, record: GameRecord) -> None:
        """Not modal either, so that it stays open while its decisions are reviewed."""
        from hearts_qt.models.coach.analysis import Analysis
        from hearts_qt.views.coach.report_window import ReportWindow

        self.close_report()
        window = ReportWindow(Analysis(record, self._analyser()), self._core.window)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.review_requested.connect(partial(self._review_at, record))
        window.finished.connect(self._forget_report)
        self.report_window = window
        self.report_opening.emit(window)
        window.show()
        window.activateWindow()

    def close_report(self) -> None:
        if self.report_window is not None:
            self.report_window.close()

    def close_review(self) -> None:
        if self.review_window is not None:
            self.review_window.close()

    def close(self) -> None:
        self.close_review()
        self.close_report()
        self.hinter.close()

    def _review_at(self, record: GameRecord, round_number: int, place: int | None) -> None:
        if self.review_window is None or self.review_window.review.record is not record:
            self.review(record)
        if window := self.review_window:
            window.go_to(round_number, place)
            window.raise_()
            window.activateWindow()

    def _forget_report(self) -> None:
        self.report_window = None

    def _forget_review(self) -> None:
        self.review_window = None

    def tell_unavailable(self, reason: str) -> None:
        text = tr("Hints and the tutor need Master, which cannot play.")
        warn(self._core.window, f"{text}\n\n{reason}")
