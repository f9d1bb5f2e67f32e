"""What a training run is asked to do, and how far it has come."""

import msgspec

from hearts_qt.bots.neural.weights import TrainingStage

_WARM_UP_ROUNDS = 4_000
_FINAL_ENTROPY_SHARE = 0.15
_FIRST_TRACE_DECAYS = (0.35, 0.6)
_LATER_TRACE_DECAYS = (0.6, 0.82)


class TrainingError(Exception):
    """The run cannot start or go on; the message says why."""


class TrainingPlan(msgspec.Struct, frozen=True):
    command: str
    seed: int
    rounds: int | None
    minutes: float | None
    """Of CPU time. A run has one of the two limits."""
    learning_rate: float
    entropy_weight: float
    earlier_stages: tuple[TrainingStage, ...] = ()


class TrainingProgress(msgspec.Struct):
    plan: TrainingPlan
    rounds: int = 0
    cpu_seconds: float = 0

    @property
    def share_done(self) -> float:
        by_rounds = self.rounds / self.plan.rounds if self.plan.rounds else 0
        by_cost = self.cpu_seconds / 60 / self.plan.minutes if self.plan.minutes else 0
        return min(1, max(by_rounds, by_cost))

    @property
    def learning_rate(self) -> float:
        warm_up = min(1, 0.1 + self.rounds / _WARM_UP_ROUNDS)
        return self.plan.learning_rate * warm_up * (1 - self.share_done)

    @property
    def entropy_weight(self) -> float:
        return self.plan.entropy_weight * (1 - (1 - _FINAL_ENTROPY_SHARE) * self.share_done)

    @property
    def trace_decay(self) -> float:
        """The lambda of the returns. It rises, as the critic's bias comes to outweigh noise."""
        first, last = _LATER_TRACE_DECAYS if self.plan.earlier_stages else _FIRST_TRACE_DECAYS
        return first + (last - first) * self.share_done

    @property
    def stages(self) -> tuple[TrainingStage, ...]:
        this = TrainingStage(self.plan.command, self.rounds, round(self.cpu_seconds, 1))
        return (*self.plan.earlier_stages, this)
