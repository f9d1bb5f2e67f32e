"""The aids that play for the player when there is nothing to decide."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.bots.fallback import simple_move
from hearts_qt.controllers.active import ActiveController
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.controllers.settings.preferences import FINISH_SETTLED_ROUNDS, PLAY_FORCED_CARDS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.table.playback import Playback, Wait
from hearts_qt.models.table.prompt import Prompt, PromptButton, PromptModel
from hearts_qt.models.table.steps import Step
from hearts_qt.rules import Phase, Play, events, legal_cards
from hearts_qt.rules.settled import is_settled, takes_the_rest
from hearts_qt.translation import tr


class AutoPlay(QObject):
    finish_offered = Signal(bool)
    """Whether `finish_round` would do anything now."""

    def __init__(
        self,
        playback: Playback,
        prompts: PromptModel,
        active: ActiveController,
        offline: RulesController,
        settings: Settings,
    ) -> None:
        super().__init__(playback)
        self._playback = playback
        self._prompts = prompts
        self._active = active
        self._offline = offline
        self._settings = settings
        self._is_finishing = False
        playback.stepped.connect(self._on_stepped)
        playback.turn_coming.connect(self._on_turn)

    def finish_round(self) -> None:
        """Plays out a settled round. At a network table, the others still play their own cards."""
        if not self._can_finish or self._prompts.hold_text:
            return
        if self._playback.is_live:
            self._is_finishing = True
            self._playback.submit(simple_move(self._playback.view))
            return
        self._playback.hurry()
        offline, rounds = self._offline, len(self._offline.record.game.rounds)
        while (game := offline.record.game).phase is Phase.PLAY and len(game.rounds) == rounds:
            seat = game.waiting_for[0]
            offline.submit(offline.decision_of(seat), simple_move(game.view(seat)))

    @property
    def _is_offline(self) -> bool:
        return self._active.current is self._offline

    @property
    def _can_finish(self) -> bool:
        playback = self._playback
        is_a_game = self._is_offline or playback.is_live
        return is_a_game and playback.wait is Wait.MOVE and is_settled(playback.view)

    def _on_stepped(self, step: Step) -> None:
        if step.event is None or isinstance(step.event, events.RoundScored):
            self._is_finishing = False
        self._offer(None)

    def _on_turn(self) -> None:
        view, settings = self._playback.view, self._settings
        if view.phase is not Phase.PLAY:
            return
        # After an undo the player wants this decision back, not made again for them.
        may_act = self._is_offline and self._playback.step.event is not None
        can_finish = self._can_finish
        if can_finish and (self._is_finishing or (may_act and settings.get(FINISH_SETTLED_ROUNDS))):
            self.finish_round()
        elif may_act and settings.get(PLAY_FORCED_CARDS) and len(legal := legal_cards(view)) == 1:
            self._playback.submit(Play(view.seat, legal[0]))
        elif can_finish and len(view.hand) > 1:
            if takes_the_rest(view):
                text = tr("All the remaining tricks are yours.")
            else:
                text = tr("Nothing is left at stake.")
            self._offer(Prompt(text, (PromptButton(tr("Finish the Round"), self.finish_round),)))

    def _offer(self, offer: Prompt | None) -> None:
        self._prompts.offer = offer
        self.finish_offered.emit(offer is not None)
