"""Tries options in ever more deals, and drops each one that falls clearly behind."""

import math
from collections.abc import Callable

import numpy as np

from hearts_qt.bots.bot import OutOfTimeError
from hearts_qt.bots.neural.masks import Floats
from hearts_qt.bots.search.trials import Trials
from hearts_qt.rules import DECK, Play, SeatView
from hearts_qt.rules.settled import is_settled

_STRONGEST_PREFERENCE = 9
_DROPPED_AT_ERRORS = 2.0
# What the network's preference weighs, per unit of log chance, in errors of the gap.
_TRUST = 0.07
# As a share of a moon. In a level game under the usual rules, it is a tenth of a heart.
_NEGLIGIBLE_GAIN = 0.004


class Race:
    def __init__(self, view: SeatView, options: dict[int, float], trials: Trials) -> None:
        """`options` are some of the `ranked_options`, best first."""
        self._view, self._options, self._trials = view, options, trials
        self._standings = standings = trials.standings
        # Where the game may end, even one point can swing it.
        at_stake = view.rules.moon_value if standings.end_is_in_reach else _points_at_stake(view)
        self._swing = at_stake * 4 / 3

    def best(self, break_tie: Callable[[list[int]], list[int]] = list) -> int:
        """Runs until no other option can gain much, or the budget or the effort is spent.

        `break_tie` may narrow down the options that fare exactly alike.
        """
        runners = list(self._options)
        if is_settled(self._view):
            return self._plainest(runners)
        if len(runners) == 1:
            return runners[0]
        for batch in self._trials.batches():
            if self._trials.work >= self._trials.budget.work:
                break
            try:
                self._trials.run(batch, runners)
            except OutOfTimeError:
                break
            runners = self._survivors(runners)
            if self._is_as_good_as_decided(runners):
                break
        if not self._trials.outcomes.get(runners[0]):
            return runners[0]
        worth = self._worth(runners[0])
        equals = [option for option in runners if np.array_equal(self._worth(option), worth)]
        return self._plainest(break_tie(equals))

    def _plainest(self, equals: list[int]) -> int:
        """Of options that fare exactly alike, the one that looks least like a mistake."""
        view = self._view

        def caution(option: int) -> tuple[bool, int, int]:
            play = Play(view.seat, DECK[option.bit_length() - 1])
            winner = view.trick.with_play(play).winning.seat
            value = view.rules.values[play.card]
            shed = -value if view.are_allies(winner, view.seat) else value
            return winner is not view.seat, shed, play.card.rank

        return max(equals, key=caution) if view.trick.plays else equals[0]

    def _survivors(self, runners: list[int]) -> list[int]:
        """The options that may yet be the best, with the leader first."""
        favourite = max(runners, key=self._options.__getitem__)
        leader = max(runners, key=lambda option: self._lead(option, favourite, 0))
        others = (option for option in runners if option != leader)
        return [leader, *(o for o in others if self._lead(o, leader, _DROPPED_AT_ERRORS) > 0)]

    def _is_as_good_as_decided(self, runners: list[int]) -> bool:
        leader, *others = runners
        negligible = _NEGLIGIBLE_GAIN * self._view.rules.moon_value
        return all(self._lead(o, leader, _DROPPED_AT_ERRORS) < negligible for o in others)

    def _lead(self, option: int, other: int, errors: float) -> float:
        """How much better the option is, given this many standard errors in its favour."""
        own, others = self._worth(option), self._worth(other)
        gaps = own - others
        error = min(standard_error(gaps), self._standings.points_per_win)
        # The very next deal may hold a swing, such as a moon, that none so far has shown.
        unseen = self._swing / len(gaps)
        benefit_of_doubt = errors * (error + unseen)
        if self._standings.end_is_in_reach:
            # Far behind, all worths lie close together, and a usual swing would drown their gaps.
            unseen = min(unseen, float(np.ptp([own, others])) / len(gaps))
        preference = self._options[option] - self._options[other]
        preference = min(max(preference, -_STRONGEST_PREFERENCE), _STRONGEST_PREFERENCE)
        trust = _TRUST * (error + unseen + self._trials.critic_error)
        return float(gaps.mean()) + benefit_of_doubt + trust * preference

    def _worth(self, option: int) -> Floats:
        return self._trials.outcomes[option].worths


def _points_at_stake(view: SeatView) -> int:
    """How much of a seat's score is still open, counting no more than a moon."""
    rules = view.rules
    if len(view.penalty_takers) < 2:
        return rules.moon_value
    still_open = sum(abs(rules.values[card]) for card in view.untaken) - rules.no_trick_bonus
    return min(still_open, rules.moon_value)


def standard_error(samples: Floats) -> float:
    return float(np.std(samples, ddof=1)) / len(samples) ** 0.5 if len(samples) > 1 else math.inf
