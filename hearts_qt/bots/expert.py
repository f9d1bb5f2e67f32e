"""The `expert` level: the network, with a short look ahead where it is known to misjudge."""

import math
from itertools import islice
from operator import add

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.card_masks import cards_in
from hearts_qt.bots.endgame.search import EndgameLimits
from hearts_qt.bots.neural.policy import as_move, ranked_options
from hearts_qt.bots.neural.weights import shipped_network
from hearts_qt.bots.search.race import Race
from hearts_qt.bots.search.shortlist import shortlist
from hearts_qt.bots.search.trials import Budget, Trials
from hearts_qt.bots.standings import Standings, choose_moon, scores_so_far
from hearts_qt.rules import Move, Phase, SeatView

_ENDGAME = EndgameLimits(tricks=4, deals=48, errors=1.5)
_BUDGET = Budget(batches=(20,), work=math.inf, plays_before_critic=8)
_PLAYS = 4
# With more cards in hand, so few deals tell little about how the round will end.
_TRICKS_OF_A_FINISH = 9
# As a share of a moon. With more room below the target, the round seldom ends the game.
_ROOM_OF_A_FINISH = 0.7
# A chance of winning this near to 0 or 1 is hardly worth a search.
_DECIDED = 0.025
# A moon counts as under way once a seat has this share of the penalty points, and nobody else any.
_MOON_SHARE = 0.65


class Expert:
    def __init__(self) -> None:
        """Raises `BotUnavailableError` if the weights are missing or damaged."""
        self._network = shipped_network()

    def choose(self, view: SeatView, effort: Effort) -> Move:
        if view.phase is Phase.MOON:
            return choose_moon(view)
        options = ranked_options(view, self._network, passes=1)
        options = shortlist(view, options, self._network, effort, _ENDGAME).options
        favourite = next(iter(options))
        if len(options) == 1 or not _needs_a_look(view, favourite):
            return as_move(view, favourite)
        trials = Trials(view, self._network, effort, _BUDGET)
        return as_move(view, Race(view, dict(islice(options.items(), _PLAYS)), trials).best())


def _needs_a_look(view: SeatView, favourite: int) -> bool:
    is_heavy = not view.rules.heavy_cards.isdisjoint((*cards_in(favourite), *view.trick.cards))
    if is_heavy and view.rules.teams:
        return True
    if _is_moon_under_way(view):
        return True
    standings = Standings(view)
    return standings.end_is_in_reach and (is_heavy or _is_close_finish(view, standings))


def _is_close_finish(view: SeatView, standings: Standings) -> bool:
    """Whether a few points are likely to decide the seat's game in this round."""
    rules, scores = view.rules, scores_so_far(view)
    room = rules.target - max(map(add, view.totals, scores))
    return (
        len(view.hand) <= _TRICKS_OF_A_FINISH
        and (room < _ROOM_OF_A_FINISH * rules.moon_value or view.is_last_round)
        and _DECIDED < standings.estimated_win_chance(scores) < 1 - _DECIDED
    )


def _is_moon_under_way(view: SeatView) -> bool:
    if len(view.penalty_takers) != 1:
        return False
    rules = view.rules
    left = rules.points(rules.penalty_cards.intersection(view.untaken))
    return 0 < left <= (1 - _MOON_SHARE) * rules.moon_value
