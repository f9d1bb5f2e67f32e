"""Narrows the network's options by what is certain and by the endgame search."""

import math
from dataclasses import dataclass

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import cards_in
from hearts_qt.bots.endgame.search import EndgameLimits, EndgameWorths, endgame_worths
from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.policy import beliefs
from hearts_qt.bots.neural.position import table_of
from hearts_qt.bots.sure_results import sound_cards
from hearts_qt.rules import Phase, SeatView

# The endgame tries few deals, and must still meet those that would surprise the network.
_LEAST_BELIEF = 0.1
# Its plain players shoot, defend and flush out a heavy card worse than the network. So earlier than
# this, while any of that is possible, it drops only a card that is better in no deal.
_TRICKS_ALWAYS_TRUSTED = 3


@dataclass(frozen=True, slots=True)
class Shortlist:
    options: dict[int, float]
    """Those of the `ranked_options` that remain worth playing, in their order."""
    endgame: EndgameWorths | None = None
    """None where the endgame was not searched."""

    def best_of_equals(self, equals: list[int]) -> list[int]:
        """Of options that fared exactly alike in trials, those that the endgame search prefers.

        They may have fared alike only because the network misplayed the seat's later cards.
        """
        if self.endgame is None:
            return equals
        best = self.endgame.best(tuple(cards_in(option)[0] for option in equals), errors=0)
        return [option for option in equals if cards_in(option)[0] in best]

    def better_than(self, option: int, errors: float) -> list[int]:
        """The options that the endgame search prefers, if this one is so many errors behind."""
        if self.endgame is None:
            return []
        best = self.endgame.best(tuple(cards_in(each)[0] for each in self.options), errors)
        better = [each for each in self.options if cards_in(each)[0] in best]
        return [] if option in better else better


def shortlist(
    view: SeatView,
    options: dict[int, float],
    network: Network,
    effort: Effort,
    limits: EndgameLimits,
) -> Shortlist:
    if view.phase is Phase.PASS or len(options) == 1:
        return Shortlist(options)
    cards, worths = tuple(card for card in sound_cards(view) if 1 << card in options), None
    if len(cards) > 1 and limits.cover(view) and not effort.is_spent:
        odds = (beliefs(table_of(view), network) + _LEAST_BELIEF).tolist()
        worths = endgame_worths(view, cards, effort, limits.deals, odds)
    if worths:
        cards = worths.best(cards, limits.errors if _is_endgame_trusted(view) else math.inf)
    kept = {option: chance for option, chance in options.items() if cards_in(option)[0] in cards}
    return Shortlist(kept, worths)


def _is_endgame_trusted(view: SeatView) -> bool:
    holds_heavy_card = not view.rules.heavy_cards.isdisjoint(view.hand)
    is_subtle = len(view.penalty_takers) < 2 or holds_heavy_card
    return not is_subtle or len(view.hand) <= _TRICKS_ALWAYS_TRUSTED
