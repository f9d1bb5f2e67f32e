"""The puzzles that come with the app."""

from datetime import date
from functools import cache

from hearts_qt.bots.learn.puzzle import Puzzle
from hearts_qt.bots.learn.puzzle_file import read_puzzle_file
from hearts_qt.resources import resource_path


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """By id, which is a hash and so mixes the themes. Raises `FormatError`."""
    mined = read_puzzle_file(resource_path("puzzles", "puzzles.jsonl")).mined
    return tuple(sorted((each.puzzle for each in mined), key=lambda puzzle: puzzle.id))


def daily_puzzle(day: date) -> Puzzle:
    """None comes a second time before all have had their day."""
    puzzles = shipped_puzzles()
    return puzzles[day.toordinal() % len(puzzles)]
