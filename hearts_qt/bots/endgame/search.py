"""Tries each card in the layouts that fit, and chooses the seat's later cards as well.

A later card is chosen once for all the deals that look alike to the seat by then, and not by
their hidden cards. Where every layout is listed but played only once, a layout can be alone in what
the seat sees merely by its luck, which overrates a line a little.
"""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from operator import mul
from random import Random

from hearts_qt.bots.bot import Effort, OutOfTimeError
from hearts_qt.bots.card_masks import SUIT_MASKS, cards_in, mask_of
from hearts_qt.bots.endgame.layouts import Beliefs, layouts
from hearts_qt.bots.endgame.position import NO_CARD, Position, Simulator
from hearts_qt.bots.standings import Standings
from hearts_qt.rules import DECK, Card, Cards, SeatView
from hearts_qt.rules.settled import is_settled

_ROUNDING = 1e-9
# A few layouts are each played this often at most, with other luck each time.
_MOST_REPEATS = 12


@dataclass(frozen=True, slots=True)
class EndgameLimits:
    tricks: int
    """How many of the round's last tricks are searched."""
    deals: int
    errors: float
    """A card is dropped if it is this many standard errors behind the best."""

    def cover(self, view: SeatView) -> bool:
        return len(view.hand) <= self.tricks and not is_settled(view)


@dataclass(frozen=True, slots=True)
class EndgameWorths:
    by_card: dict[Card, list[float]]
    """A `Standings.worth` for each imagined deal."""
    weights: list[float]
    """How likely each deal is."""

    def best(self, cards: Cards, errors: float) -> Cards:
        """Those of the cards that are not behind the best of them. See `EndgameLimits.errors`."""
        worths, weights = self.by_card, self.weights
        best = max((worths[c] for c in cards), key=lambda each: sum(map(mul, each, weights)))
        return tuple(c for c in cards if not _is_behind(worths[c], best, weights, errors))


def best_endgame_cards(
    view: SeatView, cards: Cards, effort: Effort, limits: EndgameLimits
) -> Cards:
    """Those of the cards that are not clearly worse than the best. All, if the effort runs out."""
    if len(cards) == 1 or not limits.cover(view):
        return cards
    worths = endgame_worths(view, cards, effort, limits.deals)
    return worths.best(cards, limits.errors) if worths else cards


def endgame_worths(
    view: SeatView, cards: Cards, effort: Effort, deals: int, beliefs: Beliefs | None = None
) -> EndgameWorths | None:
    """None if the effort runs out."""
    if effort.is_spent:
        return None
    endgame = Endgame(view, effort, deals, beliefs)
    try:
        return EndgameWorths(endgame.worths(cards), endgame.weights)
    except OutOfTimeError:
        return None


def _is_behind(own: list[float], best: list[float], weights: list[float], errors: float) -> bool:
    """Whether a card is worse in some deal and better in none, or clearly worse on average."""
    gaps = [theirs - ours for ours, theirs in zip(own, best, strict=True)]
    if all(gap > -_ROUNDING for gap in gaps):
        return any(gap > _ROUNDING for gap in gaps)
    mean = sum(map(mul, gaps, weights)) / sum(weights)
    deviations = (weight * (gap - mean) for gap, weight in zip(gaps, weights, strict=True))
    return mean > errors * math.hypot(*deviations) / sum(weights)


class Endgame:
    """The imagined deals of one decision, in which any of the seat's cards can be tried."""

    def __init__(self, view: SeatView, effort: Effort, deals: int, beliefs: Beliefs | None) -> None:
        self._view, self._effort = view, effort
        self._simulator, self._standings = Simulator(view), Standings(view)
        self._higher_twins = {card: _higher_twins(view, card) for card in view.hand}
        rules = view.rules
        self._key_cards = mask_of(c for c in DECK if c in rules.heavy_cards or rules.values[c] < 0)

        random, start = Random(effort.seed), Position.of(view)
        found, self._is_complete = layouts(view, deals, random, beliefs)
        found *= min(deals // max(len(found), 1), _MOST_REPEATS)
        plays = range(start.unplayed.bit_count())
        self._positions = [
            start._replace(hands=layout.hands, draws=[random.random() for _ in plays])
            for layout in found
        ]
        self.weights = [layout.weight for layout in found]

    def worths(self, cards: Cards) -> dict[Card, list[float]]:
        """For each card, its `Standings.worth` in each deal. Raises `OutOfTimeError`."""
        distinct = self._distinct(mask_of(cards))
        tried = {card: self._try(self._positions, self.weights, card) for card in distinct}
        return {card: tried[min(each for each in distinct if each >= card)] for card in cards}

    def _distinct(self, cards: int) -> list[Card]:
        return [card for card in cards_in(cards) if not self._higher_twins[card] & cards]

    def _try(self, positions: Sequence[Position], weights: list[float], card: int) -> list[float]:
        self._effort.check()
        worths = [0.0] * len(positions)
        reached = [self._simulator.after(position, card) for position in positions]
        groups: dict[Hashable, list[int]] = defaultdict(list)
        for index, position in enumerate(reached):
            if self._simulator.is_scored(position):
                worths[index] = self._worth(position)
            else:
                groups[self._as_seen(position)].append(index)
        for group in groups.values():
            chosen = self._choose([reached[i] for i in group], [weights[i] for i in group])
            for index, worth in zip(group, chosen, strict=True):
                worths[index] = worth
        return worths

    def _choose(self, positions: Sequence[Position], weights: list[float]) -> list[float]:
        """The worth of each position, where the seat must choose without telling them apart."""
        options = self._options(positions[0])
        if len(positions) == 1 and not self._is_complete:
            return self._try(positions, weights, options[0])
        tried = [self._try(positions, weights, card) for card in options]
        sums = [sum(map(mul, worths, weights)) for worths in tried]
        if self._is_complete:
            return tried[sums.index(max(sums))]
        # Each deal of a sample gets the card that is best in the others. In a small group, the card
        # that is best in the deal itself would amount to seeing its hidden cards.
        chosen = []
        for worths in zip(*tried, strict=True):
            votes = [round(total - own, 6) for total, own in zip(sums, worths, strict=True)]
            chosen.append(worths[votes.index(max(votes))])
        return chosen

    def _options(self, position: Position) -> list[Card]:
        """The seat's distinct cards. The plain one comes first, and so wins a tie."""
        seat, best_card = position.turn, position.best_card
        legal = self._simulator.legal(position.hands[seat], best_card, position.unplayed)
        options = self._distinct(legal)
        plain = self._simulator.plain_card(
            mask_of(options), seat, position.trick, best_card, position.best_seat, position.shooter
        )
        return sorted(options, key=lambda card: card != plain)

    def _as_seen(self, position: Position) -> Hashable:
        """What the seat tells positions apart by. A sample is too small for every detail."""
        hand, best_card = position.hands[position.turn], position.best_card
        if self._is_complete:
            return (
                position.unplayed,
                position.trick,
                best_card,
                position.best_seat,
                *position.points,
            )
        legal = self._simulator.legal(hand, best_card, position.unplayed)
        winners = (
            None if best_card == NO_CARD else legal & SUIT_MASKS[best_card] & -(1 << best_card)
        )
        key_cards = position.unplayed & self._key_cards, position.trick & self._key_cards
        return hand, legal, winners, key_cards, position.shooter

    def _worth(self, position: Position) -> float:
        takers = position.trick_takers, position.penalty_takers
        return self._standings.worth(*self._standings.outcome(position.points, *takers))


def _higher_twins(view: SeatView, card: Card) -> int:
    """The seat's higher cards that are bound to act as this one does."""
    twins, values = 0, view.rules.values
    for other in sorted((*view.hand, *view.cards_out, *view.trick.cards)):
        if other > card:
            if other not in view.hand or other.suit != card.suit or values[other] != values[card]:
                break
            twins |= 1 << other
    return twins
