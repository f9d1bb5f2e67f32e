"""Plays a sound for each event of a game, and an animated scene for the important ones."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.steps import Step
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.models.wording.commentary import moon_shot
from hearts_qt.rules import QUEEN_OF_SPADES, Phase, events
from hearts_qt.translation import tr
from hearts_qt.views.table import scenes
from hearts_qt.views.table.effects import Effects


class Cues(QObject):
    def __init__(
        self, models: TableModels, effects: Effects, play_sound: Callable[[str], None]
    ) -> None:
        super().__init__(effects)
        self._playback = models.playback
        self._models = models
        self._effects = effects
        self._play_sound = play_sound
        self._announced_decision: int | None = None
        models.stepped.connect(self._on_stepped)
        models.playback.waiting.connect(self._on_waiting)
        models.playback.skipped.connect(effects.skip_celebration)

    def _on_stepped(self, step: Step) -> None:
        match step.event:
            case None:
                self._effects.stop()
            case events.Dealt():
                self._play_sound("shuffle")
            case events.CardPlayed(card=card) if card == QUEEN_OF_SPADES:
                self._cue("queen", scenes.QUEEN_FALLS, tr("The queen falls"))
            case events.CardPlayed() | events.CardsExchanged() if not self._playback.hurrying:
                self._play_sound("card")
            case events.HeartsBroken() if step.view.plays[-1].card != QUEEN_OF_SPADES:
                self._cue("hearts-broken", scenes.HEARTS_BROKEN, tr("Hearts are broken"))
            case events.MoonShot(seat, sun):
                self._cue("moon", scenes.MOON, moon_shot(self._models.names, seat, sun))
            case events.GameEnded(winners) if self._models.names.own in winners:
                self._cue("win", scenes.WIN, "")

    def _on_waiting(self) -> None:
        step = self._playback.step
        is_to_play = self._playback.wait is Wait.MOVE and step.view.phase is Phase.PLAY
        if is_to_play and step.decision != self._announced_decision and not self._playback.hurrying:
            self._announced_decision = step.decision
            self._play_sound("your-turn")

    def _cue(self, sound: str, scene: scenes.Scene, caption: str) -> None:
        self._play_sound(sound)
        self._effects.play(scene, caption, self._playback.pace)
