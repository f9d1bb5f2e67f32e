"""A training run and its folder."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Self

import numpy as np
import torch

from hearts_qt.bots.neural.weights import Weights, write_weights
from hearts_qt.lab.training.checkpoint import load_checkpoint, save_checkpoint
from hearts_qt.lab.training.curriculum import training_tables
from hearts_qt.lab.training.model import Model
from hearts_qt.lab.training.optimizer import Soap
from hearts_qt.lab.training.plan import Plan, Progress, TrainingError
from hearts_qt.lab.training.ppo import Measures, improve
from hearts_qt.lab.training.self_play import self_play

_ROUNDS_PER_BATCH = 768
_SECONDS_PER_CHECKPOINT = 240
_CHECKPOINT = "checkpoint.npz"


class Run:
    def __init__(self, folder: Path, progress: Progress, model: Model, optimizer: Soap) -> None:
        self._folder = folder
        self._model = model
        self._optimizer = optimizer
        self.progress = progress

    @classmethod
    def start(cls, folder: Path, plan: Plan, weights: Weights | None) -> Self:
        if (folder / _CHECKPOINT).exists():
            raise TrainingError(f"{folder} already holds a run. Use --resume, or another folder.")
        model = Model(plan.seed)
        if weights:
            model.load(weights.arrays)
        (folder / "snapshots").mkdir(parents=True, exist_ok=True)
        return cls(folder, Progress(plan), model, Soap(model.parameters))

    @classmethod
    def resume(cls, folder: Path) -> Self:
        model = Model(seed=0)
        optimizer = Soap(model.parameters)
        progress = load_checkpoint(folder / _CHECKPOINT, model, optimizer)
        return cls(folder, progress, model, optimizer)

    def batches(self) -> Iterator[Measures]:
        """Trains to the end of the plan, with a checkpoint every few minutes and at the end."""
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        progress = self.progress
        saved_at = progress.seconds
        started = time.monotonic() - progress.seconds
        cpu_started = time.process_time() - progress.cpu_seconds
        while progress.share_done < 1:
            measures = self._train_batch()
            progress.seconds = time.monotonic() - started
            progress.cpu_seconds = time.process_time() - cpu_started
            if progress.seconds - saved_at >= _SECONDS_PER_CHECKPOINT or progress.share_done == 1:
                self.save()
                saved_at = progress.seconds
            yield measures

    def save(self) -> None:
        weights = Weights(self._model.arrays(), self.progress.stages)
        rounds = sum(stage.rounds for stage in weights.stages)
        write_weights(self._folder / "snapshots" / f"{rounds:010}.npz", weights)
        write_weights(self._folder / "network.npz", weights)
        save_checkpoint(self._folder / _CHECKPOINT, self.progress, self._model, self._optimizer)

    def _train_batch(self) -> Measures:
        progress, plan = self.progress, self.progress.plan
        size = min(_ROUNDS_PER_BATCH, (plan.rounds or 10**12) - progress.rounds)
        # A generator for each batch makes a resumed run the same as an unbroken one.
        random = np.random.default_rng([plan.seed, len(plan.earlier_stages), progress.rounds])
        tables = training_tables(size, random)
        experience = self_play(self._model, tables, progress.trace_decay, random)
        measures = improve(
            self._model,
            self._optimizer,
            experience,
            order=torch.from_numpy(random.permutation(len(experience.taken))),
            learning_rate=progress.learning_rate,
            entropy_weight=progress.entropy_weight,
        )
        if not np.isfinite(measures).all():
            raise TrainingError("The training diverged. Try a lower --learning-rate.")
        progress.rounds += size
        return measures
