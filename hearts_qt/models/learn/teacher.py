"""What the teacher says during practice, and when the table stops to let it be read."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.learn.practice_controller import PracticeController
from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.prompt import PromptButton
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.tone import Tone
from hearts_qt.rules import Event, Move, events

# After these events a move lies on the table to be looked at. Later ones gather the trick.
_SHOWS_A_MOVE = events.PassChosen | events.CardsExchanged | events.CardPlayed | events.HeartsBroken


class TeacherRemark(NamedTuple):
    text: str = ""
    buttons: tuple[PromptButton, ...] = ()
    """At most three. Enter presses the first, unless the player is to move."""
    tone: Tone = Tone.NEUTRAL


class Teacher(QObject):
    """Serves one exercise at a time: a lesson, or a run of puzzles."""

    beginning = Signal()
    """An exercise is about to set up its position."""
    ended = Signal()
    """The exercise was left, or another one or a game has taken the table. It must do no more."""
    leave_requested = Signal()
    chosen = Signal(object)
    """The `Move` that the player wants to make, which the exercise hands to `show_moves`."""
    changed = Signal()
    """The title or the remark is new."""

    def __init__(
        self, controller: PracticeController, models: TableModels, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.controller = controller
        self.models = models
        self.title = ""
        self.remark = TeacherRemark()
        self._playback = models.playback
        self._pending: TeacherRemark | None = None
        self._stop_at: Event | None = None
        controller.chosen.connect(self.chosen)
        controller.reset.connect(self._forget_pending)
        models.stepped.connect(self._on_stepped)
        self._playback.waiting.connect(self._tell_if_shown)

    @property
    def waits_for_button(self) -> bool:
        return bool(self.remark.buttons) and self._playback.wait is not Wait.MOVE

    def begin(self, title: str) -> None:
        """Ends the exercise before. The new one then calls `controller.set_up`."""
        self.end()
        self.title = title
        self.beginning.emit()

    def end(self) -> None:
        self._forget_pending()
        self.controller.close()
        self.remark = TeacherRemark()
        self.ended.emit()

    def leave(self) -> None:
        """Returns to the game that practice interrupted."""
        self.leave_requested.emit()

    def tell(self, remark: TeacherRemark) -> None:
        self._forget_pending()
        self.remark = remark
        self.changed.emit()

    def tell_when_shown(self, remark: TeacherRemark) -> None:
        """Tells it once the table has caught up with the moves that were made."""
        self._pending, self._stop_at = remark, None
        self._tell_if_shown()

    def stop_and_tell(self, remark: TeacherRemark) -> None:
        """The table shows and takes no move until `go_on`, or until a position is set up."""
        self._playback.suspend()
        self._playback.waiting.emit()
        self.tell(remark)

    def show_moves(self, moves: Sequence[Move], remark: TeacherRemark) -> None:
        """Makes the moves, and stops to tell the remark while the last one lies on the table."""
        *earlier, last = moves
        _, last_events = self.controller.game.after_all(earlier).apply(last)
        self.tell(TeacherRemark())
        self._stop_at = [event for event in last_events if isinstance(event, _SHOWS_A_MOVE)][-1]
        self._pending = remark
        self.controller.play(moves)

    def go_on(self) -> None:
        """Clears the remark, and lets a stopped table move again."""
        step = self._playback.step
        self.tell(TeacherRemark())
        self._playback.resume()
        # The table may have its own pause at this step, but the player has seen enough of it.
        if self._playback.step is step:
            self._playback.go_on()

    def _forget_pending(self) -> None:
        self._pending = self._stop_at = None

    def _on_stepped(self, step: Step) -> None:
        if self._pending and self._stop_at and step.event == self._stop_at:
            self._playback.suspend()
            self.tell(self._pending)

    def _tell_if_shown(self) -> None:
        is_shown = self._playback.wait is not Wait.TIME and not self._playback.backlog
        if self._pending and self._stop_at is None and is_shown:
            self.tell(self._pending)
