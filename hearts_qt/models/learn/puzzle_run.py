"""Takes the player through puzzles: asks, replays the tricks so far, judges and explains."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial

from PySide6.QtCore import QObject

from hearts_qt.bots.learn.puzzle import Puzzle
from hearts_qt.bots.learn.shipped import daily_puzzle
from hearts_qt.controllers.learn.progress_store import ProgressStore
from hearts_qt.models.learn.teacher import Teacher, TeacherRemark
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.table.steps import Step
from hearts_qt.models.tone import Tone
from hearts_qt.models.wording import puzzles as wording
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import SEATS, Game, Play, SeatView, events
from hearts_qt.translation import tr

# It needs no weights.
_OPPONENTS = "intermediate"


@dataclass
class _Sitting:
    puzzle: Puzzle
    game: Game
    view: SeatView
    is_own: bool
    is_answered: bool = False
    following: Puzzle | None = None


class PuzzleRun(QObject):
    def __init__(self, teacher: Teacher, progress: ProgressStore) -> None:
        super().__init__(teacher)
        self._teacher = teacher
        self._controller = teacher.controller
        self._store = progress
        self._ahead: Iterator[Puzzle] = iter(())
        self._sitting: _Sitting | None = None
        teacher.chosen.connect(self._judge)
        teacher.ended.connect(self._forget_puzzle)
        teacher.models.stepped.connect(self._on_stepped)

    @property
    def puzzle(self) -> Puzzle | None:
        return self._sitting.puzzle if self._sitting else None

    def start(self, puzzles: Iterator[Puzzle]) -> None:
        """Each is drawn only once the one before is answered, so it can depend on that answer."""
        if first := next(puzzles, None):
            self._ahead = puzzles
            self._begin(first)

    def _begin(self, puzzle: Puzzle) -> None:
        record, is_own = puzzle.record(), puzzle.id in self._store.progress.mistakes
        sitting = _Sitting(puzzle, record.game, record.game.view(record.seat), is_own)
        self._teacher.begin(_title(sitting))
        self._sitting = sitting
        self._ask(sitting)

    def _ask(self, sitting: _Sitting) -> None:
        self._controller.set_up(sitting.game, sitting.view.seat)
        self._tell_question(sitting, with_cards_out=False)

    def _tell_question(self, sitting: _Sitting, *, with_cards_out: bool) -> None:
        view, names = sitting.view, Names(sitting.view.seat)
        switch = partial(self._tell_question, sitting, with_cards_out=not with_cards_out)
        buttons = (
            PromptButton(tr("Replay the Tricks"), partial(self._replay, sitting, 0)),
            PromptButton(tr("Show the Question") if with_cards_out else tr("Count for Me"), switch),
        )
        text = wording.cards_out(view, names) if with_cards_out else wording.question(view, names)
        self._teacher.tell(TeacherRemark(text, buttons if view.tricks else ()))

    def _replay(self, sitting: _Sitting, index: int) -> None:
        game, view = sitting.game, sitting.view
        if index == len(view.tricks):
            self._ask(sitting)
            return
        # The table is set up just before the trick's last card, and stops once that is played.
        last_card_at = len(game.moves) - len(view.plays) + (index + 1) * len(SEATS) - 1
        self._controller.set_up(game.rewound(last_card_at), view.seat, asks=False)
        buttons = (
            PromptButton(tr("Next Trick"), partial(self._replay, sitting, index + 1)),
            PromptButton(
                tr("Previous Trick"), partial(self._replay, sitting, index - 1), index > 0
            ),
            PromptButton(tr("Back to the Puzzle"), partial(self._ask, sitting)),
        )
        text = wording.earlier_trick(view, index, Names(view.seat))
        self._teacher.show_moves(view.tricks[index].plays[-1:], TeacherRemark(text, buttons))

    def _judge(self, move: Play) -> None:
        if (sitting := self._sitting) is None:
            return
        puzzle, view, now = sitting.puzzle, sitting.view, datetime.now(UTC)
        is_right = move.card in puzzle.answers
        # A second try comes after the answer has been told, and so does not count.
        if not sitting.is_answered:
            sitting.is_answered = True
            self._store.change(
                lambda each: each.with_answer(puzzle.id, puzzle.theme, is_right, now)
            )
            sitting.following = next(self._ahead, None)
            self._teacher.title = _title(sitting)
        buttons = (
            self._onward_button(sitting),
            PromptButton(tr("Play the Round Out"), self._play_out),
            PromptButton(tr("Try Another Card"), partial(self._ask, sitting)),
        )
        text = wording.verdict(puzzle, view, move.card, Names(view.seat), is_own=sitting.is_own)
        tone = Tone.PRAISE if is_right else Tone.BLAME
        self._teacher.show_moves([move], TeacherRemark(text, buttons, tone))

    def _play_out(self) -> None:
        self._controller.play_out(_OPPONENTS)
        self._teacher.go_on()
        self._teacher.tell(TeacherRemark(tr("Play the round to its end. It does not count.")))

    def _on_stepped(self, step: Step) -> None:
        if (sitting := self._sitting) and isinstance(step.event, events.RoundScored):
            points = step.view.sheet[-1].scores[step.view.seat]
            text = tr("The round is over. Your score for it is {points}.").format(points=points)
            again = PromptButton(tr("Try Another Card"), partial(self._ask, sitting))
            self._teacher.stop_and_tell(TeacherRemark(text, (self._onward_button(sitting), again)))

    def _onward_button(self, sitting: _Sitting) -> PromptButton:
        if sitting.following is None:
            return PromptButton(tr("Done"), self._teacher.leave)
        return PromptButton(tr("Next Puzzle"), partial(self._begin, sitting.following))

    def _forget_puzzle(self) -> None:
        self._sitting = None


def _title(sitting: _Sitting) -> str:
    if sitting.is_own:
        kind = tr("From one of your games")
    else:
        kind = (
            tr("Today’s puzzle") if sitting.puzzle == daily_puzzle(date.today()) else tr("Puzzle")
        )
    return wording.title(kind, sitting.puzzle, is_answered=sitting.is_answered)
