"""Was it the cards or the player? What the bots' replays of a game add up to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from statistics import fmean, variance

from hearts_qt.rules import Rules

RUNS = 10
_CLEAR_AT_SPREADS = 2
_LEAST_CLEAR_GAP = 2
# The usual size of one round's burden, as a share of its penalty points.
_ORDINARY_LUCK = 0.1


class Grade(Enum):
    GOOD = auto()
    EVEN = auto()
    BAD = auto()


@dataclass(frozen=True, slots=True)
class RoundComparison:
    round_number: int
    own: int
    replays: tuple[int, ...]
    """The stand-in's scores with the same cards, against the same opponents."""
    burden: float
    """What the stand-in scores with this hand, above its mean over the deal's four hands."""

    @property
    def stand_in(self) -> float:
        return fmean(self.replays)


@dataclass(frozen=True, slots=True)
class Comparison:
    rules: Rules
    rounds: Sequence[RoundComparison]

    @property
    def own(self) -> int:
        return sum(each.own for each in self.rounds)

    @property
    def stand_in(self) -> float:
        return sum(each.stand_in for each in self.rounds)

    @property
    def burden(self) -> float:
        return sum(each.burden for each in self.rounds)

    @property
    def margin(self) -> float:
        """How far from its own mean one more game by the stand-in might well land."""
        spread = math.sqrt(
            sum(variance(each.replays) * (1 + 1 / len(each.replays)) for each in self.rounds)
        )
        return max(_CLEAR_AT_SPREADS * spread, _LEAST_CLEAR_GAP)

    @property
    def play(self) -> Grade:
        return _grade(self.own - self.stand_in, self.margin)

    @property
    def cards(self) -> Grade:
        ordinary = _ORDINARY_LUCK * self.rules.moon_value * math.sqrt(len(self.rounds))
        return _grade(self.burden, max(ordinary, _LEAST_CLEAR_GAP))


def _grade(extra_points: float, margin: float) -> Grade:
    if abs(extra_points) <= margin:
        return Grade.EVEN
    return Grade.BAD if extra_points > 0 else Grade.GOOD
