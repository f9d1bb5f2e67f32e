"""A training run and its folder."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

import numpy as np
import torch
from msgspec.structs import replace

from hearts_qt.bots.neural.weights import Weights, write_weights
from hearts_qt.lab.training.checkpoint import load_checkpoint, save_checkpoint
from hearts_qt.lab.training.curriculum import training_tables
from hearts_qt.lab.training.model import Model
from hearts_qt.lab.training.optimizer import Soap
from hearts_qt.lab.training.plan import TrainingError, TrainingPlan, TrainingProgress
from hearts_qt.lab.training.ppo import Measures, improve
from hearts_qt.lab.training.self_play import Experience, self_play

_ROUNDS_PER_BATCH = 768
_SECONDS_PER_SAVE = 240
_CHECKPOINT = "checkpoint.npz"
_WEIGHTS = "network.npz"
_PLAYING, _LEARNING = range(2)


class Run:
    """While the model learns from one batch, its copy plays the next on another thread."""

    def __init__(
        self, folder: Path, progress: TrainingProgress, model: Model, player: Model, optimizer: Soap
    ) -> None:
        self._folder = folder
        self._model = model
        self._player = player
        self._optimizer = optimizer
        self.progress = progress

    @classmethod
    def start(cls, folder: Path, plan: TrainingPlan, weights: Weights | None) -> Self:
        if (folder / _CHECKPOINT).exists():
            raise TrainingError(f"{folder} already holds a run. Use --resume, or another folder.")
        if (folder / _WEIGHTS).exists():
            raise TrainingError(f"{folder} already holds {_WEIGHTS}. Use another folder.")
        model = Model(plan.seed)
        if weights:
            model.load(weights.arrays)
        (folder / "snapshots").mkdir(parents=True, exist_ok=True)
        return cls(folder, TrainingProgress(plan), model, model.copy(), Soap(model.parameters))

    @classmethod
    def resume(cls, folder: Path) -> Self:
        model, player = Model(seed=0), Model(seed=0)
        optimizer = Soap(model.parameters)
        progress = load_checkpoint(folder / _CHECKPOINT, model, player, optimizer)
        return cls(folder, progress, model, player, optimizer)

    def batches(self) -> Iterator[Measures]:
        """Trains to the end of the plan, with a checkpoint every few minutes and at the end."""
        _prepare_thread()
        progress = self.progress
        saved_at = progress.cpu_seconds
        cpu_started = time.process_time() - progress.cpu_seconds
        with ThreadPoolExecutor(1, initializer=_prepare_thread) as pool:
            coming = self._play_batch(pool, progress.rounds)
            while coming and progress.share_done < 1:
                experience, size = coming.result(), self._batch_size(progress.rounds)
                self._player = self._model.copy()
                coming = self._play_batch(pool, progress.rounds + size)
                measures = self._learn(experience)
                progress.rounds += size
                progress.cpu_seconds = time.process_time() - cpu_started
                if progress.cpu_seconds - saved_at >= _SECONDS_PER_SAVE or progress.share_done == 1:
                    self.save()
                    saved_at = progress.cpu_seconds
                yield measures

    def save(self) -> None:
        weights = Weights(self._model.arrays(), self.progress.stages)
        rounds = sum(stage.rounds for stage in weights.stages)
        write_weights(self._folder / "snapshots" / f"{rounds:010}.npz", weights)
        write_weights(self._folder / _WEIGHTS, weights)
        save_checkpoint(
            self._folder / _CHECKPOINT, self.progress, self._model, self._player, self._optimizer
        )

    def _batch_size(self, rounds_before: int) -> int:
        return min(_ROUNDS_PER_BATCH, (self.progress.plan.rounds or 10**12) - rounds_before)

    def _random(self, rounds_before: int, purpose: int) -> np.random.Generator:
        """A generator for each batch makes a resumed run the same as an unbroken one."""
        plan = self.progress.plan
        return np.random.default_rng([plan.seed, len(plan.earlier_stages), rounds_before, purpose])

    def _play_batch(
        self, pool: ThreadPoolExecutor, rounds_before: int
    ) -> Future[Experience] | None:
        size = self._batch_size(rounds_before)
        if not size:
            return None
        random = self._random(rounds_before, _PLAYING)
        trace_decay = replace(self.progress, rounds=rounds_before).trace_decay
        tables = training_tables(size, random)
        return pool.submit(self_play, self._player, tables, trace_decay, random)

    def _learn(self, experience: Experience) -> Measures:
        progress = self.progress
        order = self._random(progress.rounds, _LEARNING).permutation(len(experience.taken))
        measures = improve(
            self._model,
            self._optimizer,
            experience,
            order=torch.from_numpy(order),
            learning_rate=progress.learning_rate,
            entropy_weight=progress.entropy_weight,
        )
        if not np.isfinite(measures).all():
            raise TrainingError("The training diverged. Try a lower --learning-rate.")
        return measures


def _prepare_thread() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
