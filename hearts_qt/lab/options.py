"""The arguments that several commands share."""

from typing import Annotated

import typer

from hearts_qt.bots.levels import LEVELS
from hearts_qt.lab.players import ENGINE_PREFIX

BOT_HELP = f"{', '.join(LEVELS)}, or {ENGINE_PREFIX}COMMAND for an outside engine."

Files = Annotated[list[str], typer.Argument(metavar="FILE...", help="Game files (.hearts).")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, one object to a line.")]
Seed = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same result.")]
Samples = Annotated[
    int | None,
    typer.Option(min=1, max=100_000, metavar="N", help="Deals that a search tries for each move."),
]


def bot_name(text: str) -> str:
    """The name as `open_bot` knows it, or a usage error."""
    if text.startswith(ENGINE_PREFIX) and text.removeprefix(ENGINE_PREFIX).strip():
        return text
    if text.lower() in LEVELS:
        return text.lower()
    raise typer.BadParameter(f"{text!r} is not a bot. Choose {BOT_HELP}")
