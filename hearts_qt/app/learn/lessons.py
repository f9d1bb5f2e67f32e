"""Starts lessons, notes those that are done, and offers what may follow each."""

from functools import partial

from PySide6.QtCore import QObject

from hearts_qt.app.core import Core
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.controllers.settings import preferences
from hearts_qt.controllers.workers.task_worker import TaskWorker
from hearts_qt.formats.card_names import card_names
from hearts_qt.models.learn.lesson import Lesson
from hearts_qt.models.learn.lesson_run import LessonRun
from hearts_qt.models.learn.lessons import all_lessons, passing
from hearts_qt.models.learn.teacher import Teacher, TeacherRemark
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.rules import Cards
from hearts_qt.translation import tr
from hearts_qt.views.learn.lesson_list import LessonList


class Lessons(QObject):
    def __init__(self, core: Core, teacher: Teacher, progress: ProgressStore) -> None:
        super().__init__(core.window)
        self._core = core
        self._teacher = teacher
        self._progress = progress
        self._lessons = all_lessons()
        worker = TaskWorker("lesson", self)
        core.window.closed.connect(worker.close)
        self._run = LessonRun(teacher, worker, self)
        self._run.finished.connect(progress.finish_lesson)
        self._run.pointed.connect(self._point_at)

    def section(self) -> LessonList:
        """For the Learn window."""
        section = LessonList(self._lessons, self._progress.progress.lessons_done)
        section.chosen.connect(self._start)
        return section

    def start_first(self) -> None:
        self._start(self._lessons[0])

    def _start(self, lesson: Lesson) -> None:
        later = self._lessons[self._lessons.index(lesson) + 1 :]
        to_next = [
            PromptButton(tr("Next Lesson"), partial(self._start, each)) for each in later[:1]
        ]
        if self._core.offline.record.game.moves:
            buttons = [*to_next, PromptButton(tr("Back to the Game"), self._teacher.leave)]
        else:
            to_game = PromptButton(tr("Play a Game"), self._lead_to_first_game)
            buttons = [to_game, *to_next] if lesson is self._lessons[0] else [*to_next, to_game]
        self._run.start(lesson, tuple(buttons))

    def _lead_to_first_game(self) -> None:
        """Tells of the tutor, and of the pass, which only one of the lessons has."""
        text = tr(
            "The tutor will stop you after a costly card, until you turn it off with Play > Tutor."
        )
        if passing.NAME not in self._progress.progress.lessons_done:
            how_to_pass = tr(
                "One thing is new: most rounds begin with a pass. You give three cards to another "
                "player, and get three. Choose high ones, by click or with Space, then press the "
                "button on the table or Enter. If in doubt, ask for a hint."
            )
            text = f"{how_to_pass} {text}"
        deal = PromptButton(tr("Deal the Cards"), self._start_first_game)
        self._teacher.tell(TeacherRemark(text, (deal,)))

    def _start_first_game(self) -> None:
        settings = self._core.settings
        for opponent in preferences.OPPONENT_LEVELS:
            settings.set(opponent, "beginner")
        for switch in (preferences.TUTOR, preferences.TIPS, preferences.WELCOMED):
            settings.set(switch, True)
        self._core.starter.new_game()

    def _point_at(self, cards: Cards) -> None:
        hand, table = self._core.models.hand, self._core.table
        hand.hint(cards)
        table.take_focus()
        table.focus_card(min(cards, key=hand.cards.index))
        self._core.prompts.advise(tr("Suggested: {cards}.").format(cards=card_names(cards)))
