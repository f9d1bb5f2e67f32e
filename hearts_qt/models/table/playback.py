"""Queues a controller's updates, and releases them to the table at the chosen pace."""

from collections import deque
from enum import Enum, auto

from PySide6.QtCore import QObject, QTimer, Signal

from hearts_qt.controllers.controller import Controller, Update
from hearts_qt.controllers.settings.preferences import Speed
from hearts_qt.models.table.pace import pace_for
from hearts_qt.models.table.steps import Step, steps_of
from hearts_qt.rules import Game, Move, Rules, Seat, SeatView, events

# Steps by which a network game may run ahead before pauses shrink, and before they are dropped.
_BEHIND, _FAR_BEHIND = 4, 12


class Wait(Enum):
    """What the table is waiting for."""

    TIME = auto()
    """Cards are moving, or resting to be read."""
    GO_ON = auto()
    """The player is looking at received cards, a trick or the scores."""
    MOVE = auto()
    OTHERS = auto()
    """Another player is thinking, or the game is over."""
    SUSPENDED = auto()
    """The tutor has stopped the table, and no click skips that."""


class Playback(QObject):
    stepped = Signal(object)
    """The `Step` to show."""
    waiting = Signal()
    """The steps have stopped for now; `wait` says why."""
    turn_coming = Signal()
    """The player is about to be asked for a move, unless an aid now makes it for them."""
    skipped = Signal()
    """The player has skipped a pause, so animations should jump to their end."""

    def __init__(self, controller: Controller, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pace = pace_for(Speed.NORMAL)
        self.step = Step(None, Game(Rules()).view(Seat.SOUTH))
        self._controller = controller
        self._queue: deque[Step] = deque()
        self.holds_tricks = False
        self._held = False
        self.hurrying = False
        self._is_suspended = False
        self._releasing = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._release)
        controller.updated.connect(self._enqueue)
        controller.reset.connect(self._reset)

    @property
    def view(self) -> SeatView:
        return self.step.view

    @property
    def is_live(self) -> bool:
        return self._controller.is_live

    @property
    def is_practice(self) -> bool:
        return self._controller.is_practice

    @property
    def wait(self) -> Wait:
        if self._is_suspended:
            return Wait.SUSPENDED
        if self._held:
            return Wait.GO_ON
        if self._timer.isActive() or self._queue:
            return Wait.TIME
        return Wait.OTHERS if self.step.decision is None else Wait.MOVE

    @property
    def backlog(self) -> int:
        return len(self._queue)

    def configure(self, speed: Speed, reduced_motion: bool, holds_tricks: bool) -> None:
        self.pace = pace_for(speed, reduced_motion)
        self.holds_tricks = holds_tricks

    def submit(self, move: Move) -> None:
        """Answers the decision that is shown, never a later one that is still in the queue."""
        if self.wait is Wait.MOVE and self.step.decision is not None:
            self._controller.submit(self.step.decision, move)

    def go_on(self) -> None:
        """Ends the present pause, whether it waits for time or for the player."""
        if self.wait in {Wait.TIME, Wait.GO_ON}:
            self._held = False
            self._timer.stop()
            self.skipped.emit()
            self._release()

    def skip_animations(self) -> None:
        """Ends what moves on the table, but no pause."""
        self.skipped.emit()

    def go_on_after(self, milliseconds: int) -> None:
        """Turns a wait for the player into a wait for time."""
        if self._held:
            self._held = False
            self._timer.start(milliseconds)
            self.waiting.emit()

    def suspend(self) -> None:
        """Shows no further step until `resume`, or until the game is reset."""
        self._is_suspended = True

    def resume(self) -> None:
        if self._is_suspended:
            self._is_suspended = False
            self._release()

    def hurry(self) -> None:
        """Shows the rest of the round's tricks without a pause."""
        self.hurrying = True

    def close(self) -> None:
        """Drops the queued steps, which could otherwise make an aid move in a closed game."""
        self._timer.stop()
        self._held = False
        self._queue.clear()

    def _reset(self, update: Update) -> None:
        self._timer.stop()
        self._held = self.hurrying = self._is_suspended = False
        self._queue = deque([Step(None, update.view, update.decision, update.open_hands)])
        self._release()

    def _enqueue(self, update: Update) -> None:
        self._queue.extend(steps_of(update, (self._queue[-1] if self._queue else self.step).view))
        if not self._held and not self._timer.isActive():
            self._release()

    def _release(self) -> None:
        # A listener has made a move. The loop below, already running, will show its steps.
        if self._releasing:
            return
        self._releasing = True
        try:
            while self._queue and not (self._held or self._is_suspended or self._timer.isActive()):
                self.step = self._queue.popleft()
                self._pause_after(self.step)
                self.stepped.emit(self.step)
        finally:
            self._releasing = False
        step = self.step
        if self.wait is Wait.MOVE:
            self.turn_coming.emit()
        # If an aid has just moved, the steps of that move have emitted this already.
        if self.step is step:
            self.waiting.emit()

    def _pause_after(self, step: Step) -> None:
        match step.event:
            case events.CardsExchanged() if step.view.is_watching:
                self._pause(self.pace.flight)
            case events.CardsExchanged():
                self._held = True
            case events.RoundScored():
                self._held = not step.view.winners
                self.hurrying = False
            case events.MoonShot():
                self._pause(self.pace.celebration)
            case _ if self.hurrying:
                pass
            case events.Dealt():
                self._pause(self.pace.deal)
            case events.CardPlayed() | events.HeartsBroken():
                self._pause_after_card(step)
            case events.TrickTaken():
                self._pause(self.pace.gather)

    def _pause_after_card(self, step: Step) -> None:
        if self._queue and isinstance(self._queue[0].event, events.HeartsBroken):
            # The card and the breaking of hearts are shown together, with one pause.
            return
        if not step.view.trick.is_full:
            self._pause(self.pace.flight + (0 if step.view.is_on_turn else self.pace.beat))
        elif self.holds_tricks:
            self._held = True
        else:
            self._pause(self.pace.flight + self.pace.trick_rest)

    def _pause(self, milliseconds: int) -> None:
        if self.is_live and self.backlog > _BEHIND:
            milliseconds = 0 if self.backlog > _FAR_BEHIND else milliseconds // 3
        if milliseconds:
            self._timer.start(milliseconds)
