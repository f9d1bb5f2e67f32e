"""`hearts-lab mine`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from hearts_qt.atomic_write import replacing
from hearts_qt.bots.blas import use_one_thread
from hearts_qt.bots.bot import BotUnavailableError
from hearts_qt.bots.learn.puzzle import Difficulty, PuzzleTheme
from hearts_qt.bots.learn.puzzle_file import PuzzleFile, encode_puzzle_file, read_puzzle_file
from hearts_qt.formats.errors import FormatError
from hearts_qt.lab.options import Json, Seed
from hearts_qt.lab.output import Report, console, fail, new_table, show, warn

# The whole file is written again for each new puzzle.
_MAX_COUNT = 5_000


def mine(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Is continued if it exists.")],
    count: Annotated[
        int, typer.Option(min=1, max=_MAX_COUNT, metavar="N", help="Puzzles in all.")
    ] = 100,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Find fair puzzles in the bots' games."""
    use_one_thread()
    try:
        contents = _mine_into(file, _opened(file, seed), count)
    except (FormatError, BotUnavailableError) as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file} cannot be written: {error.strerror or error}.")
    except KeyboardInterrupt:
        warn("Stopped. The same command continues the mining.")
        raise typer.Exit(130) from None
    show(_summary(file, contents), as_json)


def _opened(file: Path, seed: int) -> PuzzleFile:
    if not file.exists() or (file.is_file() and file.stat().st_size == 0):
        return _saved(file, PuzzleFile(seed, ()))
    contents = read_puzzle_file(file)
    if contents.seed != seed:
        raise FormatError(f"{file} was mined with --seed {contents.seed}, not {seed}.")
    return contents


def _saved(file: Path, contents: PuzzleFile) -> PuzzleFile:
    with replacing(file) as draft:
        draft.write(encode_puzzle_file(contents))
    return contents


def _mine_into(file: Path, contents: PuzzleFile, count: int) -> PuzzleFile:
    # Imported late, so that the other commands start without NumPy.
    from hearts_qt.lab.learn import mining

    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console(stderr=True), refresh_per_second=1) as progress:
        task = progress.add_task("", total=count, completed=len(contents.mined))
        for mined in mining.mine(contents, count):
            contents = _saved(file, replace(contents, mined=(*contents.mined, mined)))
            progress.advance(task)
    return contents


def _summary(file: Path, contents: PuzzleFile) -> Report:
    found = Counter((each.puzzle.theme, each.puzzle.difficulty) for each in contents.mined)
    themes = {theme: [found[theme, each] for each in Difficulty] for theme in PuzzleTheme}
    table = new_table("Theme", *(each.name.title() for each in Difficulty))
    for theme, counts in themes.items():
        table.add_row(theme, *map(str, counts))
    fields = {"file": str(file), "puzzles": found.total(), "themes": themes}
    return fields, (f"{file} holds {found.total():,} puzzles.", table)
