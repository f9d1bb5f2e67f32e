"""The aids that play for the player when there is nothing to decide."""

from PySide6.QtCore import QObject

from hearts_qt.bots.fallback import simple_move
from hearts_qt.controllers.local.rules_controller import RulesController
from hearts_qt.controllers.settings.preferences import FINISH_SETTLED_ROUNDS, PLAY_FORCED_CARDS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.table.playback import Playback
from hearts_qt.rules import Phase, Play, legal_cards
from hearts_qt.rules.settled import is_settled


class AutoPlay(QObject):
    def __init__(self, playback: Playback, offline: RulesController, settings: Settings) -> None:
        super().__init__(playback)
        self._playback = playback
        self._offline = offline
        self._settings = settings
        playback.turn_coming.connect(self._on_turn)

    def _on_turn(self) -> None:
        view = self._playback.view
        # After an undo the player wants this decision back, not made again for them.
        is_reset = self._playback.step.event is None
        is_offline_game = not (self._playback.is_live or self._playback.is_practice)
        if view.phase is not Phase.PLAY or is_reset or not is_offline_game:
            return
        if self._settings.get(FINISH_SETTLED_ROUNDS) and is_settled(view):
            self._finish_round()
        elif self._settings.get(PLAY_FORCED_CARDS) and len(legal := legal_cards(view)) == 1:
            self._playback.submit(Play(view.seat, legal[0]))

    def _finish_round(self) -> None:
        self._playback.hurry()
        offline, rounds = self._offline, len(self._offline.record.game.rounds)
        while (game := offline.record.game).phase is Phase.PLAY and len(game.rounds) == rounds:
            seat = game.waiting_for[0]
            offline.submit(offline.decision_of(seat), simple_move(game.view(seat)))
