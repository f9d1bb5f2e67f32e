"""How many points the cards kept in a hand are likely to cost later in the round."""

from bisect import bisect

from hearts_qt.bots.intermediate import weights
from hearts_qt.bots.intermediate.counting import CardCount
from hearts_qt.rules import Card, Cards, Suit


class Danger:
    def __init__(self, count: CardCount) -> None:
        self._count = count
        self._values = count.view.rules.values
        self.heavy_out = [[card for card in out if card in count.heavy] for out in count.out]
        self._trick_costs = [self._trick_cost(suit) for suit in Suit]

    def of_suit(self, suit: Suit, held: Cards, points_to_shed: float) -> float:
        """The cost of holding these cards, lowest first, and no others of their suit.

        `points_to_shed` is the danger in the other suits, which a void in this one relieves.
        """
        out = self._count.out[suit]
        if not out:
            return weights.STRANDED * sum(max(self._values[card], 0) for card in held)
        # The sooner a suit runs out, the sooner other cards can be thrown on it.
        cost = -weights.VOID * points_to_shed * weights.SHORT ** len(held) * min(1, len(out) / 4)
        for guards, card in enumerate(held):
            cost += self._of_card(card, guards, len(held) - 1)
        return cost

    def _of_card(self, card: Card, guards: int, companions: int) -> float:
        out, value = self._count.out[card.suit], self._values[card]
        # The share of the suit's other cards that this one beats.
        beats = bisect(out, card) / len(out)
        # Each lower card ducks one lead of the suit, and the others' cards run out.
        still_led = max(weights.STRANDED, min(1, (len(out) - weights.DRAIN * guards) / 3))
        forced: float = beats**weights.HEIGHT * weights.GUARD**guards * still_led
        cost = forced * self._trick_costs[card.suit]
        for other in self.heavy_out[card.suit]:
            if other < card:
                cost += self._values[other] * weights.CATCH * weights.CATCH_GUARD**guards
        if card in self._count.heavy:
            exposed = weights.HEAVY_GUARD ** ((guards + companions) / 2)
            cost += value * (weights.HEAVY_KEPT + weights.HEAVY_BARE * beats * exposed)
        elif value > 0:
            cost += value * (forced * weights.TRICK_OWN + weights.PENALTY_KEPT)
        elif value < 0:
            cost += value * weights.BONUS_KEPT * (1 + beats**4)
        prizes = sum(min(self._values[other], 0) for other in out if other < card)
        return cost + prizes * weights.BONUS_CATCH

    def _trick_cost(self, suit: Suit) -> float:
        """What a later trick in this suit holds, leaving aside the suit's heavy cards."""
        count, out = self._count, self._count.out[suit]
        own = [max(self._values[card], 0) for card in out]
        light = sum(own) - sum(self._values[card] for card in self.heavy_out[suit])
        followed = light / len(out) * min(3, len(out)) if out else 0
        thrown = (count.points_out - sum(own)) * (weights.THROWN + weights.SCARCE / (1 + len(out)))
        return weights.TRICK_OWN * followed + thrown + weights.TRICK_ANY * min(count.points_out, 4)
