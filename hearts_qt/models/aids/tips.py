"""Tips for a newcomer's first game. Each comes once, at a moment when it is true."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from hearts_qt.controllers.settings.preferences import TIPS
from hearts_qt.controllers.settings.store import Settings
from hearts_qt.models.table.playback import Playback, Wait
from hearts_qt.models.table.prompt import PromptModel
from hearts_qt.models.table.steps import Step
from hearts_qt.rules import (
    QUEEN_OF_SPADES,
    OpeningLead,
    Phase,
    Refusal,
    RefusalReason,
    Rules,
    SeatView,
    Suit,
    events,
    legal_cards,
)
from hearts_qt.translation import tr
from hearts_qt.wording.refusals import refusal_text


class Tips(QObject):
    def __init__(self, playback: Playback, prompts: PromptModel, settings: Settings) -> None:
        super().__init__(playback)
        self._playback = playback
        self._prompts = prompts
        self._settings = settings
        self._given: set[str] = set()
        self._advised_decision: int | None = None
        playback.stepped.connect(self._end_with_the_game)
        playback.turn_coming.connect(self._on_turn)

    def _end_with_the_game(self, step: Step) -> None:
        if isinstance(step.event, events.GameEnded) and not self._playback.is_practice:
            self._settings.set(TIPS, False)

    def _on_turn(self) -> None:
        step = self._playback.step
        is_new_turn = self._playback.wait is Wait.MOVE and step.decision != self._advised_decision
        if not is_new_turn or self._playback.is_practice or not self._settings.get(TIPS):
            return
        self._advised_decision = step.decision
        if tip := next((tip for tip in self._tips(step.view) if tip not in self._given), None):
            self._given.add(tip)
            self._prompts.add_tip(tip)

    def _tips(self, view: SeatView) -> Iterator[str]:
        if view.phase is Phase.PASS:
            yield tr("The lowest score wins. High cards take tricks, so give those away.")
        elif view.phase is Phase.PLAY:
            yield from self._tips_for_play(view)

    def _tips_for_play(self, view: SeatView) -> Iterator[str]:
        led, legal = view.trick.suit_led, legal_cards(view)
        usual_values = view.rules.values == Rules().values
        if not view.plays and view.rules.opening_lead is OpeningLead.TWO_OF_CLUBS:
            yield refusal_text(Refusal(RefusalReason.MUST_LEAD_TWO_OF_CLUBS))
        elif led is None:
            yield tr("A low card is unlikely to take the trick.")
        elif legal[0].suit is led:
            yield tr("Play a card of the suit that was led. The highest one takes the trick.")
        elif legal == view.hand:
            yield tr("You have none of the suit led, so you can throw away a dangerous card.")
        if not usual_values:
            return
        yield tr("Each heart you take is 1 point, and the queen of spades is 13. Avoid them.")
        queen_is_out = QUEEN_OF_SPADES in view.cards_out
        if queen_is_out and any(c.suit is Suit.SPADES and c > QUEEN_OF_SPADES for c in legal):
            yield tr("The queen of spades is still out: a higher spade may catch her.")
        if len(view.sheet) > 0:
            yield tr("Whoever takes every heart and the queen shoots the moon, and escapes.")
