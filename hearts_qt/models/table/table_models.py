"""The models of one table, kept in step with its playback."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.controllers.controller import Controller
from hearts_qt.models.table.hand import HandModel
from hearts_qt.models.table.playback import Playback, Wait
from hearts_qt.models.table.seats import SeatsModel
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.trick import TrickModel
from hearts_qt.models.wording import commentary
from hearts_qt.models.wording.names import Names
from hearts_qt.rules import Phase, Trick, per_seat


class TableModels(QObject):
    stepped = Signal(object)
    """Every model now shows this `Step`. A card that left one may have entered another."""
    renamed = Signal()
    """A player's name, level or portrait has changed, or whether points are shown."""

    def __init__(self, controller: Controller, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.playback = Playback(controller, self)
        self.hand = HandModel(self.playback, self)
        self.trick = TrickModel(self)
        self.seats = SeatsModel(self)
        self._controller = controller
        self._wants_points = True
        self.playback.stepped.connect(self._on_stepped)
        self.playback.waiting.connect(self._refresh)
        controller.players_changed.connect(self._on_players_changed)
        self._refresh()

    @property
    def shows_points(self) -> bool:
        """Whether the table tells the points of the round that is under way."""
        is_played_out = self.playback.view.phase in {Phase.MOON, Phase.DEAL, Phase.OVER}
        return self._wants_points or is_played_out or self._controller.is_practice

    def set_shows_points(self, shows_points: bool) -> None:
        self._wants_points = shows_points
        self._on_players_changed()

    def trick_outcome(self, trick: Trick) -> str:
        rules = self.playback.view.rules
        return commentary.trick_taken(self.names, rules, trick, with_points=self.shows_points)

    def choose_portraits(self, *names: str) -> None:
        """One for each place at the table, starting with the player's own."""
        self.seats.chosen_portraits = names
        self._on_players_changed()

    def _on_stepped(self, step: Step) -> None:
        self._refresh()
        self.stepped.emit(step)

    def _on_players_changed(self) -> None:
        self._refresh()
        self.renamed.emit()

    def _refresh(self) -> None:
        step, players = self.playback.step, self._controller.players
        own = None if step.view.is_watching else step.view.seat
        self.names = Names(own, per_seat(p.name for p in players))
        self.hand.refresh()
        self.trick.show(step.view.trick, self.names)
        is_held = self.playback.wait is Wait.GO_ON
        self.seats.show(step, self.names, players, is_held, self.shows_points)
