"""Lets one table serve several controllers."""

from functools import partial

from PySide6.QtCore import QObject, Signal, SignalInstance

from hearts_qt.controllers.controller import Controller, Update
from hearts_qt.formats.record import Aid, GameRecord
from hearts_qt.rules import Move


class ActiveController(Controller):
    """Passes on the calls and signals of the controller that last emitted `reset`."""

    switched = Signal()

    def __init__(self, first: Controller, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.current = first
        self._controllers: list[Controller] = []
        self.add(first)

    @property
    def record(self) -> GameRecord | None:
        return self.current.record

    @property
    def is_live(self) -> bool:
        return self.current.is_live

    @property
    def is_practice(self) -> bool:
        return self.current.is_practice

    @property
    def holds_all_cards(self) -> bool:
        return self.current.holds_all_cards

    def add(self, controller: Controller) -> None:
        self._controllers.append(controller)
        controller.reset.connect(partial(self._on_reset, controller))
        controller.updated.connect(partial(self._relay, controller, self.updated))
        controller.refused.connect(partial(self._relay, controller, self.refused))
        controller.players_changed.connect(self._copy_players)

    def submit(self, decision: int, move: Move) -> None:
        self.current.submit(decision, move)

    def allows(self, aid: Aid) -> bool:
        return self.current.allows(aid)

    def note_aid(self, aid: Aid) -> None:
        self.current.note_aid(aid)

    def leaving_question(self) -> str:
        # In a waiting room the player has a seat to lose before its controller is current.
        questions = (each.leaving_question() for each in self._controllers if each.is_live)
        return next(filter(None, questions), "") or self.current.leaving_question()

    def _on_reset(self, controller: Controller, update: Update) -> None:
        if controller is not self.current:
            self.current = controller
            self._copy_players()
            self.switched.emit()
        self.reset.emit(update)

    def _relay(self, controller: Controller, signal: SignalInstance, payload: object) -> None:
        if controller is self.current:
            signal.emit(payload)

    def _copy_players(self) -> None:
        self.players = self.current.players
        self.players_changed.emit()
