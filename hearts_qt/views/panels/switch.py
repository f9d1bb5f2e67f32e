"""Decides which panel lies on the table. Each is built when it is first wanted."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QLineEdit

from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import events
from hearts_qt.translation import tr
from hearts_qt.views.appearance.choice import Appearance
from hearts_qt.views.table.table_view import TableView

if TYPE_CHECKING:
    from hearts_qt.views.panels.last_trick import LastTrickPanel
    from hearts_qt.views.panels.overlay import Overlay
    from hearts_qt.views.panels.scores import ScorePanel


class PanelSwitch(QObject):
    welcomed = Signal()
    lesson_requested = Signal()
    play_again_requested = Signal()
    review_requested = Signal()
    report_requested = Signal()
    described = Signal(str)
    """What a panel that the player asked for shows, in words."""

    def __init__(self, table: TableView, models: TableModels, appearance: Appearance) -> None:
        super().__init__(table)
        self.shown: Overlay | None = None
        self.play_again_text = tr("&New Game", "on the score sheet")
        self._table = table
        self._models = models
        self._playback = models.playback
        self._appearance = appearance
        models.stepped.connect(self._on_stepped)
        models.renamed.connect(self._refresh_scores)

    @cached_property
    def scores(self) -> "ScorePanel":
        from hearts_qt.views.panels.scores import ScorePanel

        panel = ScorePanel(self._table, self._models, self._appearance)
        panel.ui.go_on.clicked.connect(self._leave_scores)
        panel.ui.review.clicked.connect(self.review_requested)
        panel.ui.report.clicked.connect(self.report_requested)
        panel.dismissed.connect(self._dismiss)
        return panel

    @cached_property
    def last_trick(self) -> "LastTrickPanel":
        from hearts_qt.views.panels.last_trick import LastTrickPanel

        panel = LastTrickPanel(self._table, self._models, self._appearance)
        panel.dismissed.connect(self._dismiss)
        return panel

    def welcome(self, settings: Settings) -> None:
        from hearts_qt.views.panels.welcome import WelcomePanel

        panel = WelcomePanel(self._table, settings, self._appearance)
        self._switch_to(panel)
        panel.accepted.connect(self.welcomed)
        panel.lesson_requested.connect(self.lesson_requested)

    def toggle_scores(self) -> None:
        if self.shown is self.scores:
            self._dismiss()
        else:
            self._show_scores()

    def toggle_last_trick(self) -> None:
        if self.shown is self.last_trick:
            self._dismiss()
        elif self._playback.view.tricks:
            description = self.last_trick.refresh()
            self._switch_to(self.last_trick)
            self.last_trick.present(self.last_trick.ui.close_button)
            self.described.emit(description)

    def uncover_table(self) -> None:
        with self._keeping_chat_focus():
            self._switch_to(None)

    def offer_play_again(self, text: str) -> None:
        self.play_again_text = text
        self._refresh_scores()

    @property
    def _is_between_rounds(self) -> bool:
        is_scored = isinstance(self._playback.step.event, events.RoundScored)
        return is_scored and self._playback.wait is Wait.GO_ON and not self._playback.is_practice

    @property
    def _is_game_over(self) -> bool:
        """In practice it is the teacher, not the score sheet, who offers what comes next."""
        return bool(self._playback.view.winners) and not self._playback.is_practice

    @contextmanager
    def _keeping_chat_focus(self) -> Iterator[None]:
        """Leaves the focus in a text field, so that typing presses no button and plays no card."""
        focus = self._table.window().focusWidget()
        yield
        if isinstance(focus, QLineEdit) and focus.isVisible():
            focus.setFocus()

    def _on_stepped(self, step: Step) -> None:
        is_scored = isinstance(step.event, events.RoundScored) and not self._playback.is_practice
        if is_scored or (step.event is None and self._is_game_over):
            with self._keeping_chat_focus():
                self._show_scores()
            if step.event is not None:
                self.scores.reveal()
        elif step.event is None or isinstance(step.event, events.Dealt):
            self.uncover_table()

    def _show_scores(self) -> None:
        self._switch_to(self.scores)
        self._refresh_scores()
        self.scores.present(self.scores.ui.go_on)

    def _refresh_scores(self) -> None:
        if self.shown is None or self.shown is not self.scores:
            return
        if self._is_game_over:
            self.scores.refresh(self.play_again_text)
        else:
            between = self._is_between_rounds
            self.scores.refresh(tr("&Next Round") if between else tr("C&lose"))

    def _leave_scores(self) -> None:
        if self._is_game_over:
            self.play_again_requested.emit()
        elif self._is_between_rounds:
            self._playback.go_on()
        else:
            self._switch_to(None)

    def _dismiss(self) -> None:
        # Between rounds and at the end, only the score sheet's button continues the game.
        if self._is_between_rounds or self._is_game_over:
            self._show_scores()
        else:
            self._switch_to(None)

    def _switch_to(self, panel: "Overlay | None") -> None:
        if self.shown is not None and self.shown is not panel:
            self.shown.withdraw()
        self.shown = panel
