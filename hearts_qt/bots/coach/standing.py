"""Where a player stands on the bots' ladder, judged by the points that their decisions lose."""

import math
from collections.abc import Iterable, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise

from hearts_qt.bots.coach.report import RoundReport, Theme

LADDER = {"random": 9.0, "beginner": 5.8, "intermediate": 2.7, "expert": 1.4, "master": 0.0}
"""The points that each level loses in a round, weakest first. See docs/judging.md."""
# The variance of one round's loss, over its mean.
_DISPERSION = 5.0
# A range holds the true figure nine times in ten.
_ERRORS_IN_A_RANGE = 1.645
RECENT_ROUNDS = 60
"""A standing rests on the latest games that make up this many rounds, so that progress shows."""
# In points a round. A smaller loss is not worth anyone's practice.
_LEAST_TO_WORK_ON = 0.25
_WEAKEST_OPPONENTS = "beginner"


@dataclass(frozen=True, slots=True)
class AnalysedGame:
    played_at: datetime
    rounds: Sequence[RoundReport]
    aided: AbstractSet[tuple[int, int]] = frozenset()
    """The round and trick of each decision that was hinted or undone."""


@dataclass(frozen=True, slots=True)
class Rating:
    """Points lost in a round, scaled to the usual rules, and the range that the truth lies in."""

    points_lost: float
    least: float
    most: float
    rounds: float
    """How many it rests on. A round with aided decisions counts in part."""

    @classmethod
    def of(cls, points_lost_in_all: float, rounds: float) -> "Rating":
        mean = points_lost_in_all / rounds
        # A round's variance grows with the mean, so the mean's root has one error at every level.
        margin = _ERRORS_IN_A_RANGE * math.sqrt(_DISPERSION / rounds) / 2
        root = math.sqrt(mean)
        return cls(mean, max(0.0, root - margin) ** 2, (root + margin) ** 2, rounds)

    @property
    def level(self) -> str:
        return nearest_level(self.points_lost)

    @property
    def lowest_level(self) -> str:
        return nearest_level(self.most)

    @property
    def highest_level(self) -> str:
        return nearest_level(self.least)


@dataclass(frozen=True, slots=True)
class CoursePoint:
    played_at: datetime
    game: Rating
    """Of this game alone."""
    recent: Rating
    """The standing after this game."""


@dataclass(frozen=True, slots=True)
class Standing:
    rating: Rating
    course: tuple[CoursePoint, ...]
    """A point for each game, the oldest first."""
    by_theme: dict[Theme, float]
    """The parts of `rating.points_lost`, the largest first."""
    work_on: Theme | None
    opponents: str
    """The level that gives the player an even game."""


@dataclass(frozen=True, slots=True)
class _Tally:
    rounds: float
    lost: dict[Theme, float]


def standing(games: Iterable[AnalysedGame]) -> Standing | None:
    """None until there is an unaided decision to judge by."""
    course: list[CoursePoint] = []
    recent: list[_Tally] = []
    for game in sorted(games, key=lambda game: game.played_at):
        tally = _tally(game.rounds, game.aided)
        if tally.rounds:
            recent.append(tally)
            while round(sum(each.rounds for each in recent[1:])) >= RECENT_ROUNDS:
                del recent[0]
            course.append(CoursePoint(game.played_at, _rating([tally]), _rating(recent)))
    if not course:
        return None
    rating = course[-1].recent
    means = {theme: sum(each.lost[theme] for each in recent) / rating.rounds for theme in Theme}
    by_theme = dict(sorted(means.items(), key=lambda item: -item[1]))
    costliest = next(theme for theme in by_theme if theme is not Theme.OTHER)
    work_on = costliest if by_theme[costliest] >= _LEAST_TO_WORK_ON else None
    opponents = nearest_level(min(rating.points_lost, LADDER[_WEAKEST_OPPONENTS]))
    return Standing(rating, tuple(course), by_theme, work_on, opponents)


def rating_of(
    reports: Sequence[RoundReport], aided: AbstractSet[tuple[int, int]] = frozenset()
) -> Rating | None:
    """Of one game. None if every decision was aided."""
    tally = _tally(reports, aided)
    return _rating([tally]) if tally.rounds else None


def ladder_position(points_lost: float) -> float:
    """An index into `LADDER`, with a fraction between two levels.

    It goes by square roots, on which every level's results scatter about equally.
    """
    root = math.sqrt(points_lost)
    for index, (weaker, stronger) in enumerate(pairwise(map(math.sqrt, LADDER.values()))):
        if root >= stronger:
            return index + max(0.0, (weaker - root) / (weaker - stronger))
    return len(LADDER) - 1


def nearest_level(points_lost: float) -> str:
    return list(LADDER)[round(ladder_position(points_lost))]


def _tally(reports: Sequence[RoundReport], aided: AbstractSet[tuple[int, int]]) -> _Tally:
    rounds, lost = 0.0, dict.fromkeys(Theme, 0.0)
    for report in reports:
        unaided = [d for d in report.decisions if (report.round_number, d.trick) not in aided]
        rounds += len(unaided) / max(1, len(report.decisions))
        for decision in unaided:
            lost[decision.theme] += decision.points_lost / report.point_unit
    return _Tally(rounds, lost)


def _rating(tallies: list[_Tally]) -> Rating:
    lost = sum(sum(tally.lost.values()) for tally in tallies)
    return Rating.of(lost, sum(tally.rounds for tally in tallies))
