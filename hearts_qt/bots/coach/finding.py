"""What the review makes of one decision."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearts_qt.bots.coach.hints.explanation import Explanation
from hearts_qt.bots.search.appraisal import Appraisal, Valuation

_NOISE_IN_ERRORS = 2
# A gap within one error is mostly noise. Adding such gaps up would blame a flawless round.
_CHARGED_FROM_ERRORS = 1
# These two are in hearts.
_LEAST_MISTAKE = 1.0
_LEAST_COST = 0.05
# These two are chances of winning the game.
_LARGE_CHANCE = 0.04
_LEAST_CHANCE = 0.005


class Verdict(StrEnum):
    AS_HINTED = auto()
    NO_WORSE = auto()
    TOO_CLOSE = auto()
    """It costs something, but the gap may be noise or is too small to matter."""
    FOR_THE_GAME = auto()
    """It costs points, but raises the chance of winning, or wins all the same."""
    MISTAKE = auto()


@dataclass(frozen=True, slots=True)
class Gap:
    """How much worse a move does than the hint's. It may also do better."""

    points: float = 0.0
    error: float = 0.0
    win_chances: tuple[float, float] = (0.0, 0.0)
    """After the hint's move, and after this one."""
    chance_error: float = 0.0
    points_per_win: float = 0.0
    """What a whole win is worth where the round may end the game. Otherwise 0."""
    point_unit: float = 1.0

    @property
    def chance(self) -> float:
        return self.win_chances[0] - self.win_chances[1]

    @property
    def risks_the_game(self) -> bool:
        # Far behind, there is little chance to lose, and half of it is much.
        much = min(_LARGE_CHANCE, self.win_chances[0] / 2)
        least = max(much, _LEAST_CHANCE, _NOISE_IN_ERRORS * self.chance_error)
        return self.points_per_win > 0 and self.chance > least

    @property
    def helps_the_game(self) -> bool:
        """Whether the move raises the chance of winning, or wins this very round for certain."""
        is_won = self.points_per_win > 0 and self.win_chances[1] == 1
        return is_won or -self.chance > max(_LEAST_CHANCE, self.chance_error)

    @property
    def verdict(self) -> Verdict:
        if self.risks_the_game:
            return Verdict.MISTAKE
        if self.points < _LEAST_COST * self.point_unit:
            return Verdict.NO_WORSE
        if self.points <= max(_NOISE_IN_ERRORS * self.error, _LEAST_MISTAKE * self.point_unit):
            return Verdict.TOO_CLOSE
        return Verdict.FOR_THE_GAME if self.helps_the_game else Verdict.MISTAKE

    @property
    def points_lost(self) -> float:
        """The points that count against the player."""
        is_charged = self.points > _CHARGED_FROM_ERRORS * self.error and not self.helps_the_game
        return self.points if is_charged else 0.0

    @property
    def weight(self) -> float:
        """How much it matters, in points. A card that costs no points may still lose the game."""
        return max(self.points_lost, self.risks_the_game * self.chance * self.points_per_win)


NO_GAP = Gap()
"""Of the hint's move, and of any that is bound to act like it."""


@dataclass(frozen=True, slots=True)
class Finding:
    made: Valuation
    appraisal: Appraisal
    """Its choice is the hint's move, and no other is valued above it."""
    gap: Gap
    explanation: Explanation | None
    """Why the hint's move beats the one made. A mistake always has one."""

    @property
    def is_mistake(self) -> bool:
        return self.verdict is Verdict.MISTAKE

    @property
    def verdict(self) -> Verdict:
        return Verdict.AS_HINTED if self.made.move == self.appraisal.choice else self.gap.verdict
