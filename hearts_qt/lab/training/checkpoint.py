"""All that a run needs to go on exactly where it stopped, in one NumPy archive."""

import zipfile
from pathlib import Path

import msgspec
import numpy as np
import torch

from hearts_qt.atomic_write import replacing
from hearts_qt.bots.neural.weights import Versioned, require_format
from hearts_qt.lab.training.model import Model
from hearts_qt.lab.training.optimizer import Soap
from hearts_qt.lab.training.plan import TrainingError, TrainingProgress

_FORMAT = 1


class _Header(Versioned):
    progress: TrainingProgress
    optimizer_steps: int


def save_checkpoint(
    path: Path, progress: TrainingProgress, model: Model, player: Model, optimizer: Soap
) -> None:
    header = msgspec.json.encode(_Header(_FORMAT, progress, optimizer.steps))
    arrays = model.arrays() | {
        f"{name}.{key}": tensor.numpy()
        for name, state in optimizer.states.items()
        for key, tensor in state.items()
    }
    arrays |= {f"player.{name}": array for name, array in player.arrays().items()}
    with replacing(path) as file:
        np.savez(file, allow_pickle=False, **arrays, header=np.frombuffer(header, np.uint8))


def load_checkpoint(path: Path, model: Model, player: Model, optimizer: Soap) -> TrainingProgress:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as archive:
            record = archive["header"].tobytes()
            require_format(record, _FORMAT)
            header = msgspec.json.decode(record, type=_Header)
            model.load(dict(archive))
            player.load({name: archive[f"player.{name}"] for name in player.parameters})
            for name, state in optimizer.states.items():
                for key in state:
                    state[key] = torch.from_numpy(archive[f"{name}.{key}"])
    except (OSError, ValueError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile) as error:
        raise TrainingError(f"The checkpoint {path} cannot be used: {error}") from error
    optimizer.steps = header.optimizer_steps
    return header.progress
