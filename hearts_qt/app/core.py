"""Builds the window's game: the controllers, the models and the table. Features connect to it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from hearts_qt.controllers.active import ActiveController
from hearts_qt.controllers.local.answer_gate import AnswerGate
from hearts_qt.controllers.local.bots import Bots
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.controllers.local.starter import GameStarter
from hearts_qt.controllers.local.undo import Undo
from hearts_qt.controllers.settings import preferences
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.controllers.unexpected import call_logging_errors
from hearts_qt.models.table.move_input import MoveInput
from hearts_qt.models.table.prompt import PromptModel
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.panels.switch import PanelSwitch
from hearts_qt.views.table.table_view import TableView
from hearts_qt.views.widgets.messages import warn
from hearts_qt.views.window.game_menu import GameMenu
from hearts_qt.views.window.main_window import MainWindow
from hearts_qt.views.window.round_status import RoundStatus

# A window that starts minimised is never painted.
_PAINT_PATIENCE_MS = 500


class Core(QObject):
    """Only `app` sees the core. Objects of other layers are given just the parts they need."""

    def __init__(self, home: Path, settings: Settings, window: MainWindow) -> None:
        super().__init__(window)
        self.home = home
        self.settings = settings

        self.is_launched = False
        self._after_launch: list[Callable[[], object]] = []

        self.offline = RulesController()
        self.bots = Bots()
        self.answer_gate = AnswerGate(self.offline.submit, window)
        # A bot that loads and thinks would compete with the first frame for the GIL.
        self.offline.bots_asked.connect(
            lambda asked: self.after_launch(partial(self.bots.ask, asked))
        )
        self.bots.answered.connect(self.answer_gate.submit)
        self.starter = GameStarter(self.offline, settings)
        self.undo = Undo(self.offline, window)
        self.active = ActiveController(self.offline)

        self.models = models = TableModels(self.active)
        self.move_input = MoveInput(models)
        self.prompts = PromptModel(models, self.move_input)

        self.appearance = Appearance(settings)
        self.table = TableView(models, self.move_input, self.prompts, self.appearance)
        self.panels = PanelSwitch(self.table, models, self.appearance)
        self.status = RoundStatus()
        self.window = window
        window.setCentralWidget(self.table)
        # Qt would show the new central widget too late: a side panel would have taken its room.
        self.table.show()
        window.statusBar().addWidget(self.status, stretch=1)
        self.game_menu = GameMenu(window, self.starter, self.active)

        settings.watch(
            models.playback.configure,
            preferences.SPEED,
            preferences.REDUCED_MOTION,
            preferences.WAIT_AFTER_TRICK,
        )
        settings.watch(models.choose_portraits, *preferences.PORTRAITS)
        settings.watch(models.hand.set_order, preferences.HAND_ORDER)
        settings.watch(self.move_input.set_confirms_plays, preferences.CONFIRM_PLAYS)
        self.bots.unavailable.connect(self._tell_of_missing_bot)
        self.appearance.failed.connect(partial(warn, window))
        self.active.refused.connect(self.move_input.refused)
        models.stepped.connect(self._show_status)
        settings.watch(self._set_shows_points, preferences.SHOW_POINTS)
        self.status.rules_requested.connect(window.ui.how_to_play.trigger)
        window.ui.score_sheet.triggered.connect(self.panels.toggle_scores)
        window.ui.last_trick.triggered.connect(self.panels.toggle_last_trick)
        window.closed.connect(self.offline.pause)
        window.closed.connect(self.bots.close)
        # A last try, for changes that a full disk refused.
        window.closed.connect(settings.sync)
        window.closed.connect(models.playback.close)
        self.panels.welcomed.connect(self.game_menu.new_game)
        self.panels.play_again_requested.connect(self._play_again)
        self._launch_timer = QTimer(window, singleShot=True)
        self._launch_timer.timeout.connect(self._finish_launch)
        self._launch_timer.start(_PAINT_PATIENCE_MS)
        self.table.first_painted.connect(lambda: self._launch_timer.start(0))

    def after_launch(self, action: Callable[[], object]) -> None:
        """Calls `action` after the first frame, or at once if that is past."""
        if self.is_launched:
            action()
        else:
            self._after_launch.append(action)

    def _finish_launch(self) -> None:
        self.is_launched = True
        # A window that is already closed must not start threads or open dialogs.
        while self._after_launch and self.window.isVisible():
            # If one fails, the later ones must still run: they start the autosave, among others.
            call_logging_errors(self._after_launch.pop(0))

    def _set_shows_points(self, shows_points: bool) -> None:
        self.models.set_shows_points(shows_points)
        self._show_status()

    def _show_status(self) -> None:
        self.status.show_step(self.models.playback.step, tells_of_queen=self.models.shows_points)

    def _play_again(self) -> None:
        if not self.active.is_live:
            self.starter.new_game()

    def _tell_of_missing_bot(self, reason: str) -> None:
        text = tr("Expert and Master cannot play, so Intermediate takes their seats.")
        warn(self.window, f"{text}\n\n{reason}")
