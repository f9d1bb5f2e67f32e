"""A run's learning curve: its earlier weights, each in a match against its latest."""

from pathlib import Path

from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.weights import Weights, read_weights
from hearts_qt.lab.training.duel import duel
from hearts_qt.rules import PRESETS

_POINTS = 7
_MOST_DEALS = 4_000
_SEED = 2_000


def learning_curve(folder: Path) -> str:
    """Markdown tables of the stages that made the run's weights, and of the last stage's curve."""
    latest = read_weights(folder / "network.npz")
    lines = ["| command | rounds | CPU time |", "|---|--:|--:|"]
    lines += [
        f"| `{stage.command}` | {stage.rounds:,} | {stage.cpu_seconds / 60:.0f} min |"
        for stage in latest.stages
    ]
    lines += ["", "| rounds | CPU time | points a round behind the last weights |", "|--:|--:|--:|"]
    earlier = sorted((folder / "snapshots").glob("*.npz"))[:-1]
    # Most of the learning comes early, so the points lie closer there.
    places = {round(len(earlier) ** (point / (_POINTS - 1))) - 1 for point in range(_POINTS)}
    lines += [_row(read_weights(path), latest) for n, path in enumerate(earlier) if n in places]
    return "\n".join(lines) + "\n"


def _row(earlier: Weights, latest: Weights) -> str:
    deals = min(_MOST_DEALS, latest.stages[-1].rounds)
    networks = Network(latest.arrays), Network(earlier.arrays)
    margin, interval = duel(*networks, PRESETS["black-lady"], deals, _SEED)
    rounds = sum(stage.rounds for stage in earlier.stages)
    minutes = sum(stage.cpu_seconds for stage in earlier.stages) / 60
    return f"| {rounds:,} | {minutes:.0f} min | {margin:z.2f} ± {interval:.2f} |"
