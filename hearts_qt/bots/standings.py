"""How a round's scores bear on one seat's chance of winning the game."""

import math
from collections.abc import Collection, Sequence
from operator import add
from typing import NamedTuple

from hearts_qt.rules import (
    MOON_CHOICES,
    SEATS,
    ChooseMoon,
    Moon,
    Scores,
    Seat,
    SeatView,
)
from hearts_qt.rules.scoring import (
    round_scores,
    safe_moon,
    scores_of_takings,
    sheet_row,
    winners_after,
)

# Fitted to whole games of the network against itself. The first two are shares of a round's points.
_SPREAD_PER_ROUND = 0.24
_WORST_GAIN_PER_ROUND = 0.33
_EXTRA_ROUNDS = 1.2
_TEAM_SPREAD = 1.9
_TEAM_GAIN = 1.6
# Points keep a weight of their own, so that play stays sound in a game that is all but decided.
_POINTS_WEIGHT = 0.2
_POINTS_WEIGHT_AT_THE_END = 0.05
# Between shooting the moon and taking all but one of its points, as a share of a round's points.
_WIDEST_GAP = 1.5


class Outcome(NamedTuple):
    win_chance: float
    points: float
    """The seat's score less the mean, which is the same whether a moon is added or subtracted."""


class Standings:
    def __init__(self, view: SeatView) -> None:
        self._view = view
        self._rules = rules = view.rules
        self._outcomes: dict[tuple[int, ...], Outcome] = {}
        self._seats_per_side = 2 if rules.teams else 1
        stakes = sum(map(abs, rules.values)) - rules.no_trick_bonus
        self._spread_per_round = _SPREAD_PER_ROUND * stakes * (_TEAM_SPREAD if rules.teams else 1)
        gain = _WORST_GAIN_PER_ROUND * rules.moon_value
        self._worst_gain_per_round = gain * (_TEAM_GAIN if rules.teams else 1)
        self.points_per_win = 4 * self._spread(view.totals)
        """Roughly what a whole win is worth in points, while the game is level."""
        self.end_is_in_reach = _end_is_in_reach(view)
        """Whether this round could end the game or halve a total."""
        self._points_weight = _POINTS_WEIGHT_AT_THE_END if self.end_is_in_reach else _POINTS_WEIGHT
        # No saving of points makes up for a lost game, however bleak one that goes on may be.
        self._cost_of_losing = (
            self._points_weight * _WIDEST_GAP * max(stakes, rules.best_moon_points)
        )

    def win_chances(self, scores: Scores) -> list[float]:
        """Each seat's chance once the round is scored so. A shared win is split."""
        view = self._view
        totals = sheet_row(self._rules, view.round_number, view.totals, scores).totals
        if winners := winners_after(self._rules, view.round_number, totals):
            return [self._seats_per_side * (seat in winners) / len(winners) for seat in SEATS]
        return self._estimates(totals)

    def estimated_win_chance(self, mean_scores: Sequence[float]) -> float:
        """The seat's chance after a round with these scores, supposing that the game goes on."""
        totals = [total + mean for total, mean in zip(self._view.totals, mean_scores, strict=True)]
        return self._estimates(totals)[self._view.seat]

    def outcome(self, points: Sequence[int], trick_takers: int, penalty_takers: int) -> Outcome:
        """Of a finished round, from each seat's points and from two masks of seats."""
        key = (*points, trick_takers, penalty_takers)
        if key not in self._outcomes:
            seat, rules = self._view.seat, self._rules
            takers = [each for each in SEATS if trick_takers >> each & 1]
            shooter = next((each for each in SEATS if penalty_takers == 1 << each), None)
            ways = moon_ways(self._view, points, takers, shooter)
            scored = [scores_of_takings(rules, points, takers, shooter, way) for way in ways]
            # A shooter who may choose takes the way that suits it.
            chooser = seat if shooter is None else shooter
            chances = max(map(self.win_chances, scored), key=lambda each: each[chooser])
            self._outcomes[key] = Outcome(chances[seat], scored[0][seat] - sum(scored[0]) / 4)
        return self._outcomes[key]

    def worth(self, win_chance: float, points: float) -> float:
        """What the searches maximise, in points."""
        costs = self._points_weight * points + self._cost_of_losing * (win_chance == 0)
        return self.points_per_win * win_chance - costs

    def moon_choices(self) -> dict[Moon, float]:
        """The win chance of each way to count the seat's moon, best first."""
        view = self._view
        chances = {
            way: self.win_chances(round_scores(self._rules, view.tricks, way))[view.seat]
            for way in MOON_CHOICES
        }
        return dict(sorted(chances.items(), key=lambda item: -item[1]))

    def _estimates(self, totals: Sequence[float]) -> list[float]:
        """Each seat's chance in a game that goes on: a softmax of the totals."""
        lowest, spread = min(totals), self._spread(totals)
        odds = [math.exp((lowest - total) / spread) for total in totals]
        scale = self._seats_per_side / math.fsum(odds)
        return [each * scale for each in odds]

    def _spread(self, totals: Sequence[float]) -> float:
        """The lead that multiplies the odds of winning by e. It grows with the rounds to come."""
        room = self._rules.ending_total - max(totals)
        rounds = _EXTRA_ROUNDS + room / self._worst_gain_per_round
        rounds = max(1, min(rounds, self._rules.round_limit - self._view.round_number))
        return self._spread_per_round * math.sqrt(rounds)


def choose_moon(view: SeatView) -> ChooseMoon:
    return ChooseMoon(view.seat, next(iter(Standings(view).moon_choices())))


def moon_ways(
    view: SeatView, points: Sequence[int], takers: Collection[Seat], shooter: Seat | None
) -> tuple[Moon, ...]:
    """The ways that a moon can count, if the round ends with these points and trick takers."""
    rules = view.rules
    if shooter is not None and rules.moon is Moon.CHOOSE:
        return MOON_CHOICES
    if shooter is not None and rules.moon is Moon.SAFE:
        if_added = scores_of_takings(rules, points, takers, shooter, Moon.ADD)
        return (safe_moon(rules, view.round_number, view.totals, if_added, shooter),)
    return (rules.moon,)


def scores_so_far(view: SeatView) -> Scores:
    """The points that each seat, or its side, has taken in this round."""
    points = [view.rules.points(view.taken(seat)) for seat in SEATS]
    return scores_of_takings(view.rules, points, SEATS, None, view.rules.moon)


def _end_is_in_reach(view: SeatView) -> bool:
    rules = view.rules
    if view.is_last_round:
        return True
    if max(view.totals) + rules.best_moon_points < rules.target:
        return False
    if len(view.penalty_takers) < 2:
        return True
    to_come = rules.points(rules.penalty_cards.intersection(view.untaken))
    highest: int = max(map(add, view.totals, scores_so_far(view)))
    return highest + to_come >= rules.target
