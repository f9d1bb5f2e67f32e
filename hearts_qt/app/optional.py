"""Connects the features that the first frame does not need. It is imported after that frame."""

from functools import cache, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from hearts_qt.app.application import Application
from hearts_qt.app.coach.analysis import GetAnalyser, connect_analysis, lazy_analyser
from hearts_qt.app.coach.wiring import connect_coach
from hearts_qt.app.core import Core
from hearts_qt.app.feedback import connect_sound
from hearts_qt.app.learn.wiring import Learn
from hearts_qt.app.network.wiring import connect_network
from hearts_qt.controllers.saving.game_store import GameStore
from hearts_qt.controllers.saving.opener import Opener
from hearts_qt.controllers.settings.kept_rules import kept_rules
from hearts_qt.controllers.settings.preferences import OPPONENT_LEVELS
from hearts_qt.controllers.unexpected import call_logging_errors
from hearts_qt.views.saving.game_files import GameFiles
from hearts_qt.views.settings.faults import tell_of_faults
from hearts_qt.views.table.seats.seat_pictures import SeatPictures
from hearts_qt.views.widgets.messages import open_dialog
from hearts_qt.views.window.dialogs import Dialogs
from hearts_qt.views.window.key_bindings import KeyBindings
from hearts_qt.views.window.toolbar import add_icons_and_tool_tips

if TYPE_CHECKING:
    from hearts_qt.controllers.saving.history_browser import HistoryBrowser


def connect_optional_features(core: Core, store: GameStore, opener: Opener) -> None:
    analyser = lazy_analyser(core, store)
    for connect in (
        partial(SeatPictures, core.table, core.models, core.window.ui.last_trick),
        partial(GameFiles, core.window, opener, store, core.active),
        partial(_connect_dialogs, core),
        partial(add_icons_and_tool_tips, core.window.ui.toolbar),
        partial(_connect_rule_names, core),
        partial(_connect_statistics, core, store, opener, analyser),
        partial(connect_sound, core),
        partial(connect_coach, core, store, analyser),
        partial(connect_analysis, core, store, analyser),
        partial(Learn, core, store),
        partial(connect_network, core, store, opener),
    ):
        call_logging_errors(connect)
    if isinstance(application := QCoreApplication.instance(), Application):
        application.open_requested.connect(opener.open)
        application.terminating.connect(store.save_everything)
        application.terminating.connect(core.settings.sync)
        application.start_opening()


def _connect_dialogs(core: Core) -> None:
    window = core.window
    window.add_second_keys()
    keys = KeyBindings(core.settings, window.commands(), core.table)
    dialogs = Dialogs(window, core.settings, keys, core.models.playback, core.appearance)
    dialogs.new_game_requested.connect(core.starter.new_game)
    tell_of_faults(window, core.settings, keys.actions)


def _connect_rule_names(core: Core) -> None:
    def show_names() -> None:
        core.status.set_rule_names(kept_rules(core.settings))

    core.settings.changed.connect(show_names)
    core.settings.section_removed.connect(show_names)
    show_names()


def _connect_statistics(
    core: Core, store: GameStore, opener: Opener, analyser: GetAnalyser
) -> None:
    """Neither the dialog nor SQLite is imported before the player asks for it."""

    @cache
    def history_browser() -> "HistoryBrowser":
        from hearts_qt.controllers.saving.history_browser import HistoryBrowser

        browser = HistoryBrowser(store)
        browser.resume_requested.connect(opener.resume)
        return browser

    def choose_opponents(level: str) -> None:
        for setting in OPPONENT_LEVELS:
            core.settings.set(setting, level)

    def open_statistics() -> None:
        # The disk's thread gathers the report while the dialog is imported and built.
        history_browser().report()

        from hearts_qt.views.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(history_browser(), kept_rules(core.settings), core.window)
        dialog.ui.standing.opponents_chosen.connect(choose_opponents)
        analyser().changed.connect(dialog.refresh_standing)
        open_dialog(dialog)

    core.window.ui.statistics.triggered.connect(open_statistics)
