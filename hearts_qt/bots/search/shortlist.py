"""Narrows the network's options by what is certain and by the endgame search."""

import math
from dataclasses import replace

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import cards_in
from hearts_qt.bots.endgame.layouts import Beliefs
from hearts_qt.bots.endgame.search import EndgameLimits, best_endgame_cards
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


def shortlist(
    view: SeatView,
    options: dict[int, float],
    network: Network,
    effort: Effort,
    limits: EndgameLimits,
) -> dict[int, float]:
    """Those of the `ranked_options` that remain worth playing, in their order."""
    if view.phase is Phase.PASS or len(options) == 1:
        return options
    cards = tuple(card for card in sound_cards(view) if 1 << card in options)
    if len(cards) > 1 and limits.cover(view) and not effort.is_spent:
        holds_heavy_card = not view.rules.heavy_cards.isdisjoint(view.hand)
        is_subtle = len(view.penalty_takers) < 2 or holds_heavy_card
        if is_subtle and len(view.hand) > _TRICKS_ALWAYS_TRUSTED:
            limits = replace(limits, errors=math.inf)
        cards = best_endgame_cards(view, cards, effort, limits, _odds(view, network))
    return {option: chance for option, chance in options.items() if cards_in(option)[0] in cards}


def best_of_equals(
    view: SeatView, network: Network, effort: Effort, limits: EndgameLimits, equals: list[int]
) -> list[int]:
    """Those that the endgame search rates highest, of options that fared exactly alike in trials.

    They may have done so only because the network misplayed the seat's later cards.
    """
    if len(equals) == 1 or not limits.cover(view):
        return equals
    cards = tuple(cards_in(option)[0] for option in equals)
    best = best_endgame_cards(view, cards, effort, replace(limits, errors=0), _odds(view, network))
    return [option for option in equals if cards_in(option)[0] in best]


def _odds(view: SeatView, network: Network) -> Beliefs:
    odds: Beliefs = (beliefs(table_of(view), network) + _LEAST_BELIEF).tolist()
    return odds
