"""The `hearts-lab` command."""

import io
import multiprocessing
import signal
import sys
from typing import Annotated

import typer

from hearts_qt import __version__
from hearts_qt.lab.commands.advise import advise
from hearts_qt.lab.commands.explain import explain
from hearts_qt.lab.commands.imitate import imitate
from hearts_qt.lab.commands.match import match
from hearts_qt.lab.commands.mine import mine
from hearts_qt.lab.commands.puzzles import puzzles
from hearts_qt.lab.commands.review import review
from hearts_qt.lab.commands.score import score
from hearts_qt.lab.commands.train import train

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (score, advise, explain, review, match, puzzles, mine, train, imitate):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"hearts-lab {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Check Hearts game files, ask the bots for advice, and play them against each other."""


def main() -> None:
    multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Unwinding, as after Ctrl+C, closes the engines.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    app(prog_name="hearts-lab")
