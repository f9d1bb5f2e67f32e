"""The player's cards, in the order in which they are held."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject

from hearts_qt.controllers.settings.preferences import HandOrder
from hearts_qt.formats.card_names import card_name
from hearts_qt.models.rows import RowsModel
from hearts_qt.models.table.playback import Playback, Wait
from hearts_qt.models.table.suit_order import SuitOrder
from hearts_qt.rules import Card, Cards, Phase, SeatView, events, legal_cards
from hearts_qt.translation import tr


class HandCard(NamedTuple):
    card: Card
    playable: bool = False
    barred: bool = False
    """It is the player's turn, and the rules forbid this card."""
    chosen: bool = False
    received: bool = False
    """The card has just been passed to the player, and is raised until they go on."""
    new: bool = False
    """The card was passed to the player before the game was resumed, so they may not know."""
    hinted: bool = False


class HandModel(RowsModel[HandCard]):
    def __init__(self, playback: Playback, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.chosen: Cards = ()
        self.hinted: Cards = ()
        self._playback = playback
        self._order = HandOrder.LOW_TO_HIGH
        self._suit_order = SuitOrder()
        self._decision: int | None = None

    @property
    def cards(self) -> Cards:
        return tuple(row.card for row in self.rows)

    def identity(self, row: HandCard) -> Card:
        return row.card

    def describe(self, row: HandCard) -> str:
        if row.chosen:
            text = tr("{card}, chosen")
        elif row.received:
            text = tr("{card}, received")
        elif row.hinted:
            text = tr("{card}, suggested")
        elif row.playable:
            text = tr("{card}, playable")
        else:
            text = tr("{card}, not playable") if row.barred else "{card}"
        return text.format(card=card_name(row.card))

    def set_order(self, order: HandOrder) -> None:
        self._order = order
        self.refresh()

    def choose(self, cards: Iterable[Card]) -> None:
        self.chosen = tuple(cards)
        self.refresh()

    def hint(self, cards: Iterable[Card]) -> None:
        self.hinted = tuple(cards)
        self.refresh()

    def refresh(self) -> None:
        step, wait = self._playback.step, self._playback.wait
        if step.decision != self._decision:
            self._decision, self.chosen, self.hinted = step.decision, (), ()
        to_play = wait is Wait.MOVE and step.view.phase is Phase.PLAY
        legal = legal_cards(step.view) if to_play else ()
        is_stopped = wait in {Wait.GO_ON, Wait.SUSPENDED}
        receiving = is_stopped and isinstance(step.event, events.CardsExchanged)
        resumed = step.event is None and not step.view.tricks and not step.open_hands
        self.set_rows(
            HandCard(
                card,
                playable=card in legal,
                barred=to_play and card not in legal,
                chosen=card in self.chosen,
                received=receiving and card in step.view.received,
                new=resumed and card in step.view.received,
                hinted=card in self.hinted,
            )
            for card in self._sorted(step.view)
        )

    def _sorted(self, view: SeatView) -> list[Card]:
        if self._order is HandOrder.BY_RANK:
            return sorted(view.hand, key=lambda card: (card.rank, card.suit))
        suits = self._suit_order.of(view)
        sign = 1 if self._order is HandOrder.LOW_TO_HIGH else -1
        return sorted(view.hand, key=lambda card: (suits.index(card.suit), sign * card.rank))
