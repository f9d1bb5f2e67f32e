"""The order of the suits in the hand, chosen so that two of one colour do not touch."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

from hearts_qt.rules import Card, SeatView, Suit

Order = tuple[Suit, ...]

_RED = {Suit.DIAMONDS, Suit.HEARTS}
# A suit with fewer cards soon runs out, and is better held at an end of the hand.
_LASTING_LENGTH = 3
# Every order that alternates the colours, the usual one first.
_ORDERS = [
    cycle[start:] + cycle[:start]
    for cycle in (tuple(Suit), (Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS))
    for start in range(len(Suit))
]


class SuitOrder:
    """Chooses an order when it first sees a hand, and keeps it while those cards are played."""

    def __init__(self) -> None:
        self._whole_hand: set[Card] = set()
        self._order = _ORDERS[0]

    def of(self, view: SeatView) -> Order:
        whole_hand = {*view.hand, *(play.card for play in view.plays if play.seat is view.seat)}
        if not view.received:
            whole_hand.update(view.passed)
        if whole_hand != self._whole_hand:
            self._whole_hand = whole_hand
            dealt = whole_hand.difference(view.received).union(view.passed)
            order = _best_order(whole_hand, usual=_best_order(dealt, usual=_ORDERS[0]))
            # A game that is opened in mid-round may have run out of a suit already.
            best_now = _best_order(view.hand, usual=order)
            is_worse = _touches(order, view.hand) > _touches(best_now, view.hand)
            self._order = best_now if is_worse else order
        return self._order


def _best_order(cards: Iterable[Card], usual: Order) -> Order:
    """Keeps the colours apart now and, after that, once the shortest suits have run out."""
    hand = tuple(cards)
    lengths = Counter(card.suit for card in hand)
    stages = [[c for c in hand if lengths[c.suit] > gone] for gone in range(_LASTING_LENGTH)]
    return min([usual, *_ORDERS], key=lambda order: [_touches(order, left) for left in stages])


def _touches(order: Order, cards: Iterable[Card]) -> int:
    held = {card.suit for card in cards}
    colours = (suit in _RED for suit in order if suit in held)
    return sum(one == other for one, other in pairwise(colours))
