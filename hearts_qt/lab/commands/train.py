"""`hearts-lab train`. NumPy and PyTorch load only once it runs."""

import importlib.util
import math
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import BotUnavailableError
from hearts_qt.lab.output import fail

if TYPE_CHECKING:
    from hearts_qt.lab.training.run import Run

_FIRST_STAGE = (0.0025, 0.03)
_LATER_STAGE = (0.001, 0.015)
_BATCHES_PER_LINE = 10
_USUAL_MINUTES = 240.0


def train(
    folder: Annotated[
        Path, typer.Argument(help="Where the weights, checkpoints and learning curve go.")
    ] = Path("training"),
    rounds: Annotated[
        int | None, typer.Option(min=16, help="End after this many rounds. Repeatable exactly.")
    ] = None,
    minutes: Annotated[
        float | None,
        typer.Option(
            min=0.01, help=f"End after this much CPU time; by default {_USUAL_MINUTES:g}."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Seeds the weights and deals.")] = 0,
    start_from: Annotated[
        Path | None, typer.Option("--from", help="Train these weights further.")
    ] = None,
    learning_rate: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="At the start. By default 0.0025, or 0.001 with --from."),
    ] = None,
    entropy: Annotated[
        float | None,
        typer.Option(min=0, max=1, help="Its first weight. By default 0.03, or 0.015 with --from."),
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from the folder's last checkpoint.")
    ] = False,
) -> None:
    """Train the bots' network by self-play. Needs the `train` extra."""
    if resume and any((rounds, minutes, seed, start_from, learning_rate, entropy)):
        raise typer.BadParameter(
            "--resume goes on with the run's own options, and takes no others."
        )
    if rounds and minutes:
        raise typer.BadParameter("give --rounds or --minutes, not both.")
    if not (resume or rounds or minutes):
        minutes = _USUAL_MINUTES
    if not all(math.isfinite(number or 0) for number in (minutes, learning_rate, entropy)):
        raise typer.BadParameter("--minutes, --learning-rate and --entropy must be finite numbers.")
    if importlib.util.find_spec("torch") is None:
        fail('Training needs PyTorch. Install the `train` extra of a clone: pip install ".[train]"')

    use_one_thread()
    from hearts_qt.bots.neural.weights import read_weights
    from hearts_qt.lab.training.plan import TrainingError, TrainingPlan
    from hearts_qt.lab.training.run import Run

    usual_rate, usual_entropy = _LATER_STAGE if start_from else _FIRST_STAGE
    learning_rate = usual_rate if learning_rate is None else learning_rate
    entropy = usual_entropy if entropy is None else entropy
    # The record names no folder, since it is shipped with the weights.
    command = _command_line(
        {
            "from": start_from and start_from.name,
            "rounds": rounds,
            "minutes": minutes,
            "seed": seed,
            "learning-rate": learning_rate,
            "entropy": entropy,
        }
    )
    try:
        weights = read_weights(start_from) if start_from else None
        stages = weights.stages if weights else ()
        plan = TrainingPlan(command, seed, rounds, minutes, learning_rate, entropy, stages)
        _follow(Run.resume(folder) if resume else Run.start(folder, plan, weights), folder)
    except (TrainingError, BotUnavailableError, OSError) as error:
        fail(str(error))


def _command_line(options: dict[str, object]) -> str:
    given = (f"--{name} {value}" for name, value in options.items() if value is not None)
    return " ".join(["hearts-lab train", *given])


def _follow(run: "Run", folder: Path) -> None:
    from hearts_qt.lab.training.curve import learning_curve

    for number, measures in enumerate(run.batches()):
        if number % _BATCHES_PER_LINE == 0:
            progress = run.progress
            figures = "  ".join(f"{name} {value:.4f}" for name, value in measures._asdict().items())
            cost = f"{progress.rounds:>10,} rounds {progress.cpu_seconds:6.0f} CPU s"
            typer.echo(f"{progress.share_done:4.0%} {cost}  {figures}", err=True)
    curve = learning_curve(folder)
    (folder / "curve.md").write_text(curve, encoding="utf-8")
    typer.echo(f"{curve}\nThe weights are in {folder / 'network.npz'}")
