"""Takes the player through a lesson: asks, plays out the move, explains, and takes it back."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.coach.hints.explanation import cards_of
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.models.learn.lesson import PASS, Exercise, Lesson
from hearts_qt.models.learn.pass_cost import PassCost, pass_cost
from hearts_qt.models.learn.script import Script
from hearts_qt.models.learn.teacher import Teacher, TeacherRemark
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.table.steps import Step
from hearts_qt.models.tone import Tone
from hearts_qt.rules import Cards, Move, events
from hearts_qt.translation import tr


class LessonRun(QObject):
    finished = Signal(str)
    """The name of the lesson."""
    pointed = Signal(object)
    """The good `Cards` that the player asked to be shown."""

    def __init__(self, teacher: Teacher, worker: TaskWorker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.lesson: Lesson | None = None
        self._teacher = teacher
        self._controller = teacher.controller
        self._worker = worker
        self._before_move = self._controller.game
        self._ahead: list[tuple[Script, Exercise]] = []
        """The question that is being asked, and those that follow it."""
        self._last_buttons: tuple[PromptButton, ...] = ()
        worker.yielded.connect(self._show_cost)
        teacher.chosen.connect(self._judge)
        teacher.ended.connect(self._forget_lesson)
        teacher.models.stepped.connect(self._on_stepped)

    def start(self, lesson: Lesson, last_buttons: tuple[PromptButton, ...]) -> None:
        """The buttons are offered with the lesson's conclusion."""
        scripts = [(Script(hand.file), hand.questions) for hand in lesson.hands]
        self._teacher.begin(lesson.title)
        self.lesson, self._last_buttons = lesson, last_buttons
        self._ahead = [(script, each) for script, questions in scripts for each in questions]
        self._set_up_hand()
        self._introduce(lesson.introduction)

    def _introduce(self, texts: tuple[str, ...]) -> None:
        if texts:
            button = PromptButton(tr("Continue"), partial(self._introduce, texts[1:]))
            self._teacher.stop_and_tell(TeacherRemark(texts[0], (button,)))
        else:
            self._teacher.go_on()
            self._lead_up_to_question()

    def _set_up_hand(self) -> None:
        script, question = self._ahead[0]
        self._controller.set_up(script.position_before(question.trick))

    def _lead_up_to_question(self) -> None:
        assert self.lesson is not None
        count = sum(len(hand.questions) for hand in self.lesson.hands)
        self._teacher.title = tr("{lesson} ({number} of {count})").format(
            lesson=self.lesson.title, number=count - len(self._ahead) + 1, count=count
        )
        script, question = self._ahead[0]
        self._controller.play(script.moves_before_player(question.trick))
        self._ask()

    def _ask(self) -> None:
        script, question = self._ahead[0]
        good_cards = cards_of(script.player_move(question.trick))
        button = PromptButton(tr("Show Me"), lambda: self.pointed.emit(good_cards))
        self._teacher.tell_when_shown(TeacherRemark(question.text, (button,)))

    def _judge(self, move: Move) -> None:
        if not self._ahead:
            return
        script, question = self._ahead[0]
        game, answer = self._controller.game, question.answer_to(move)
        self._before_move = game
        replies = script.replies(game.after(move), question.trick, is_mistake=not answer.is_good)
        if answer.is_good:
            buttons = [PromptButton(tr("Continue"), self._advance)]
        elif question.trick == PASS:
            find_cost = partial(self._find_cost, answer.cards_meant(move))
            buttons = [PromptButton(tr("Play It Out"), find_cost), self._undo_pass_button()]
        else:
            buttons = [PromptButton(tr("Take It Back"), self._undo)]
        tone = Tone.PRAISE if answer.is_good else Tone.BLAME
        self._teacher.show_moves([move, *replies], TeacherRemark(answer.text, tuple(buttons), tone))

    def _undo_pass_button(self) -> PromptButton:
        return PromptButton(tr("Take the Pass Back"), self._undo)

    def _find_cost(self, blamed: Cards) -> None:
        game = self._controller.game
        self._worker.start(lambda _stop: [pass_cost(game, blamed)])

    def _show_cost(self, cost: PassCost) -> None:
        """Skips ahead from a wrong pass to the trick in which it costs points."""
        self._controller.set_up(cost.before)
        remark = TeacherRemark(cost.sentence(), (self._undo_pass_button(),), Tone.BLAME)
        self._teacher.show_moves(cost.trick.plays, remark)

    def _undo(self) -> None:
        self._worker.cancel()
        self._controller.set_up(self._before_move)
        self._ask()

    def _advance(self) -> None:
        assert self.lesson is not None
        script, _ = self._ahead.pop(0)
        if self._ahead:
            self._teacher.go_on()
            if self._ahead[0][0] is not script:
                self._set_up_hand()
            self._lead_up_to_question()
        elif self.lesson.free_play:
            self._teacher.title = self.lesson.title
            self._controller.play_out("beginner")
            self._teacher.go_on()
            self._teacher.tell(TeacherRemark(self.lesson.free_play))
        else:
            self._conclude(self.lesson)

    def _on_stepped(self, step: Step) -> None:
        if self.lesson and isinstance(step.event, events.RoundScored):
            points = step.view.sheet[-1].scores[step.view.seat]
            self._conclude(self.lesson, tr("The round is over. You took %n point(s).", n=points))

    def _conclude(self, lesson: Lesson, result: str = "") -> None:
        text = f"{result} {lesson.conclusion}".strip()
        self._teacher.title = lesson.title
        self._teacher.stop_and_tell(TeacherRemark(text, self._last_buttons))
        self.finished.emit(lesson.name)

    def _forget_lesson(self) -> None:
        self._worker.cancel()
        self.lesson, self._ahead = None, []
