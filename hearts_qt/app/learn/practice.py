"""Hands the table to a lesson or a puzzle, and back to the game that it interrupted."""

from PySide6.QtCore import QObject, Qt

from hearts_qt.app.core import Core
from hearts_qt.controllers.learn.practice_controller import PracticeController
from hearts_qt.models.learn.teacher import Teacher, TeacherRemark
from hearts_qt.rules import Cards
from hearts_qt.translation import tr
from hearts_qt.views.feedback.speech import Speech
from hearts_qt.views.learn.teacher_strip import TeacherStrip
from hearts_qt.views.panels.scores import ScorePanel


class Practice(QObject):
    def __init__(self, core: Core) -> None:
        super().__init__(core.window)
        self._core = core
        self._chosen_cards: Cards = ()
        self._showed_scores = self._showed_received_cards = False
        self._speech = Speech(core.table)
        self._spoken = TeacherRemark()
        controller = PracticeController(core.offline, self)
        self.teacher = teacher = Teacher(controller, core.models, self)
        self.strip = TeacherStrip(core.window, core.table, teacher)
        core.window.setTabOrder(self.strip.ui.leave, core.status.rules)
        core.active.add(controller)
        controller.bots_asked.connect(core.bots.ask)
        core.bots.answered.connect(controller.submit)
        teacher.beginning.connect(self._set_game_aside)
        teacher.leave_requested.connect(self._return_to_game)
        # Queued, so that the narrator tells the cards before the teacher comments on them.
        teacher.changed.connect(self._speak, Qt.ConnectionType.QueuedConnection)
        self.strip.overlooked.connect(self._point_at_button)
        core.active.switched.connect(self._on_switched)
        core.window.closed.connect(teacher.end)

    def _set_game_aside(self) -> None:
        core = self._core
        if not core.active.is_practice:
            self._chosen_cards = core.models.hand.chosen
            self._showed_scores = isinstance(core.panels.shown, ScorePanel)
            self._showed_received_cards = any(row.received for row in core.models.hand.rows)
            core.offline.pause()

    def _return_to_game(self) -> None:
        core = self._core
        if core.active.is_practice:
            if self._showed_received_cards:
                core.offline.resume_from_the_pass()
            else:
                core.offline.resume()
            core.models.hand.choose(self._chosen_cards)
            if not core.offline.record.game.moves:
                core.panels.welcome(core.settings)
            elif self._showed_scores and core.panels.shown is None:
                core.panels.toggle_scores()

    def _on_switched(self) -> None:
        if not self._core.active.is_practice:
            self.teacher.end()
            self.strip.withdraw()

    def _point_at_button(self, button: str) -> None:
        self._core.prompts.advise(tr("Press “{button}” above the table.").format(button=button))

    def _speak(self) -> None:
        remark = self.teacher.remark
        if remark.text and remark is not self._spoken:
            self._spoken = remark
            self._speech.say(remark.text)
