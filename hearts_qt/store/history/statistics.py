"""Computes totals, streaks and trends from the results of single games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import groupby
from math import ceil
from typing import Annotated

from msgspec import Meta, Struct

TREND_WINDOW = 20
MAX_TREND_POINTS = 200
LATEST_TIME = 2**34

Timestamp = Annotated[float, Meta(ge=0, le=LATEST_TIME)]


class GameResult(Struct, array_like=True, frozen=True, gc=False):
    last_played: Timestamp
    aided: int
    place: int | None
    rounds: int
    points: int
    queens: int
    moons_shot: int
    moons_suffered: int


class Sample(Struct, array_like=True, frozen=True, gc=False):
    """An amount, won or taken over `weight` games or rounds."""

    time: Timestamp
    amount: float
    weight: int


@dataclass(frozen=True, slots=True)
class TrendPoint:
    number: int
    """The number of the game, or of the reviewed round, counting from 1."""
    time: datetime
    value: float
    """The mean of the last `TREND_WINDOW`, up to and including this one."""


Trend = tuple[TrendPoint, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """The totals of some games. Unfinished games count only for the queens and moons.

    A mean of no games is None.
    """

    played: int
    won: int
    win_rate: float | None
    current_streak: int
    """Wins in a row; negative for losses in a row."""
    longest_winning_streak: int
    longest_losing_streak: int
    places: tuple[int, ...]
    """How often the player came first, second, third and fourth."""
    rounds: int
    points_per_round: float | None
    queens: int
    moons_shot: int
    moons_suffered: int
    win_rate_trend: Trend
    points_trend: Trend


@dataclass(frozen=True, slots=True)
class Statistics:
    unaided: Tally
    aided: Tally
    unfinished: int
    reviewed_rounds: int
    points_lost_per_round: float | None
    points_lost_trend: Trend


def statistics_of(results: Sequence[GameResult], reviews: Sequence[Sample]) -> Statistics:
    """Both sequences run from the oldest to the newest."""
    return Statistics(
        unaided=_tally([result for result in results if not result.aided]),
        aided=_tally([result for result in results if result.aided]),
        unfinished=sum(result.place is None for result in results),
        reviewed_rounds=len(reviews),
        points_lost_per_round=_mean(reviews),
        points_lost_trend=_trend(reviews),
    )


def _tally(games: Sequence[GameResult]) -> Tally:
    results = [game for game in games if game.place is not None]
    places = [result.place for result in results]
    wins = [Sample(result.last_played, result.place == 1, 1) for result in results]
    points = [Sample(result.last_played, result.points, result.rounds) for result in results]
    streaks = [len(list(run)) * (1 if won else -1) for won, run in groupby(p == 1 for p in places)]
    return Tally(
        played=len(results),
        won=places.count(1),
        win_rate=_mean(wins),
        current_streak=streaks[-1] if streaks else 0,
        longest_winning_streak=max([0, *streaks]),
        longest_losing_streak=-min([0, *streaks]),
        places=tuple(places.count(place) for place in (1, 2, 3, 4)),
        rounds=sum(result.rounds for result in results),
        points_per_round=_mean(points),
        queens=sum(game.queens for game in games),
        moons_shot=sum(game.moons_shot for game in games),
        moons_suffered=sum(game.moons_suffered for game in games),
        win_rate_trend=_trend(wins),
        points_trend=_trend(points),
    )


def _mean(samples: Sequence[Sample]) -> float | None:
    weight = sum(sample.weight for sample in samples)
    return sum(sample.amount for sample in samples) / weight if weight else None


def _trend(samples: Sequence[Sample]) -> Trend:
    step = max(1, ceil(len(samples) / MAX_TREND_POINTS))
    numbers = reversed(range(len(samples), 0, -step))
    return tuple(
        TrendPoint(
            number,
            datetime.fromtimestamp(samples[number - 1].time, UTC),
            _mean(samples[max(0, number - TREND_WINDOW) : number]) or 0.0,
        )
        for number in numbers
    )
