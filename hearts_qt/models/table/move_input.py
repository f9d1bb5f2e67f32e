"""Turns the player's clicks and keys into moves."""

from PySide6.QtCore import QObject, Signal

from hearts_qt.models.table.playback import Wait
from hearts_qt.models.table.table_models import TableModels
from hearts_qt.rules import (
    Card,
    ChooseMoon,
    Moon,
    Pass,
    Phase,
    Play,
    Refusal,
    RefusalReason,
    legal_cards,
)


class MoveInput(QObject):
    """Input that ends a wait does nothing else, so that no card is played by accident."""

    refused = Signal(object)
    """The `Refusal` comes from the controller, or explains input that made no move."""

    def __init__(self, models: TableModels, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._playback = models.playback
        self._hand = models.hand
        self._confirms_plays = False

    @property
    def phase(self) -> Phase | None:
        """The kind of move that the player may make now."""
        return self._playback.view.phase if self._playback.wait is Wait.MOVE else None

    def set_confirms_plays(self, confirms: bool) -> None:
        self._confirms_plays = confirms

    def press(self, card: Card) -> None:
        """Handles a click on a card, or Space."""
        if self.phase is Phase.PASS:
            self._toggle(card)
        elif self.phase is Phase.PLAY and self._needs_choosing(card):
            self._hand.choose([card])
        else:
            self.play(card)

    def enter(self, card: Card | None) -> None:
        """Handles Enter while that card has the focus."""
        if self.phase is Phase.PASS:
            self.pass_chosen()
        elif card is None:
            self._playback.go_on()
        else:
            self.press(card)

    def drop(self, card: Card) -> None:
        """Handles a card that was dragged to the table, which needs no confirming."""
        if self.phase is not Phase.PASS:
            self.play(card)
        elif card not in self._hand.chosen:
            self._toggle(card)

    def play(self, card: Card) -> None:
        view = self._playback.view
        if self.phase is Phase.PLAY:
            self._playback.submit(Play(view.seat, card))
        elif self._playback.wait is Wait.OTHERS and view.waiting_for:
            self.refused.emit(Refusal(RefusalReason.NOT_YOUR_TURN, card))
        else:
            self._playback.go_on()

    def pass_chosen(self) -> None:
        """Until the player chooses a card, the hinted ones count as chosen."""
        view, chosen = self._playback.view, self._hand.chosen or self._hand.hinted
        if len(chosen) == view.rules.pass_count:
            self._playback.submit(Pass(view.seat, chosen))
        else:
            self.refused.emit(Refusal(RefusalReason.WRONG_PASS_COUNT, count=view.rules.pass_count))

    def choose_moon(self, choice: Moon) -> None:
        self._playback.submit(ChooseMoon(self._playback.view.seat, choice))

    def put_back(self) -> None:
        self._hand.choose([])

    def _needs_choosing(self, card: Card) -> bool:
        is_legal = card in legal_cards(self._playback.view)
        return self._confirms_plays and is_legal and card not in self._hand.chosen

    def _toggle(self, card: Card) -> None:
        chosen, count = self._hand.chosen, self._playback.view.rules.pass_count
        if card in chosen:
            self._hand.choose(each for each in chosen if each != card)
        elif len(chosen) < count or count == 1:
            self._hand.choose((*chosen, card)[-count:])
        else:
            self.refused.emit(Refusal(RefusalReason.WRONG_PASS_COUNT, card, count=count))
