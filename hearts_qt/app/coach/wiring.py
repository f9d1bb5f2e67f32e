"""Connects hints, the review and the report."""

from hearts_qt.app.coach.analysis import GetAnalyser
from hearts_qt.app.coach.hints import connect_hints, connect_tutor
from hearts_qt.app.coach.windows import CoachWindows
from hearts_qt.app.core import Core
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.formats.record import GameRecord
from hearts_qt.translation import tr


def connect_coach(core: Core, store: GameStore, analyser: GetAnalyser) -> None:
    coach_windows = CoachWindows(core, analyser)
    core.window.closed.connect(coach_windows.close)
    core.panels.report_requested.connect(coach_windows.report_present_game)
    store.report_requested.connect(coach_windows.report)
    connect_hints(core, coach_windows.hinter)
    connect_tutor(core, coach_windows.tell_unavailable)
    _connect_review(core, coach_windows, store)


def _connect_review(core: Core, coach_windows: CoachWindows, store: GameStore) -> None:
    def play_on(record: GameRecord) -> None:
        def take_over() -> None:
            coach_windows.close_review()
            coach_windows.close_report()
            core.starter.branch(record)
            core.window.activateWindow()

        core.game_menu.after_asking(tr("&Leave and Play On"), take_over)

    def enable() -> None:
        view = core.models.playback.view
        action.setEnabled(bool(view.sheet) and not (core.active.is_practice or view.is_watching))

    action = core.window.ui.review
    enable()
    core.models.stepped.connect(enable)
    action.triggered.connect(coach_windows.review_present_game)
    core.panels.review_requested.connect(coach_windows.review_present_game)
    store.review_requested.connect(coach_windows.review)
    coach_windows.play_on_requested.connect(play_on)
