"""Chooses the player's next puzzle from their progress."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from random import Random
from typing import NamedTuple

from msgspec import ValidationError

from hearts_qt.bots.learn.puzzle import Difficulty, Puzzle, PuzzleTheme, puzzle_from_json
from hearts_qt.formats.errors import FormatError
from hearts_qt.store.progress import WAIT_BEFORE_RETURNING, Progress

_SHARE_OF_THE_WEAKEST = 0.5
# Each time that right first tries get so many further ahead of misses, a theme gets harder.
_LEAD_PER_DIFFICULTY = 3


class FirstTries(NamedTuple):
    """The player's first tries at a theme. A mistake in a game counts as a miss."""

    right: int
    missed: int

    @property
    def weakness(self) -> float:
        """The share of misses, drawn towards a half while there are few tries."""
        return (self.missed + 1) / (self.right + self.missed + 2)

    @property
    def difficulty(self) -> int:
        steps = max(0, self.right - self.missed) // _LEAD_PER_DIFFICULTY
        return min(Difficulty.EASY + steps, Difficulty.HARD)


def _first_tries(progress: Progress, theme: PuzzleTheme) -> FirstTries:
    tries = [each.solved_at_once for each in progress.results.values() if each.theme == theme]
    in_games = sum(each.puzzle.get("theme") == theme for each in progress.mistakes.values())
    return FirstTries(sum(tries), len(tries) - sum(tries) + in_games)


def weakest_theme(progress: Progress) -> PuzzleTheme | None:
    """None until the player has missed something."""
    tries = {theme: _first_tries(progress, theme) for theme in PuzzleTheme}
    with_misses = (theme for theme in PuzzleTheme if tries[theme].missed)
    return max(with_misses, key=lambda theme: tries[theme].weakness, default=None)


def own_puzzles(progress: Progress, ids: Iterable[str]) -> Iterator[Puzzle]:
    """Skips one that this release cannot read, such as a game under a later release's rule."""
    for mistake in filter(None, map(progress.mistakes.get, ids)):
        with suppress(ValidationError, FormatError):
            puzzle = puzzle_from_json(mistake.puzzle)
            puzzle.record()  # Fails here, and not at the table.
            yield puzzle


def due_ids(progress: Progress, now: datetime) -> list[str]:
    return [key for key, mistake in progress.mistakes.items() if mistake.is_due(now)]


def next_puzzle(
    shipped: Sequence[Puzzle],
    progress: Progress,
    now: datetime,
    random: Random,
    theme: PuzzleTheme | None = None,
    difficulty: Difficulty | None = None,
) -> Puzzle:
    """Without a theme, it leans to the weakest. Without a difficulty, it follows the player."""
    due = own_puzzles(progress, due_ids(progress, now))
    if own := next((each for each in due if theme in {None, each.theme}), None):
        return own

    def is_open(puzzle: Puzzle) -> bool:
        result = progress.results.get(puzzle.id)
        return not result or (
            not result.solved and now - result.last_tried >= WAIT_BEFORE_RETURNING
        )

    offered = [each for each in shipped if theme in {None, each.theme}] or shipped
    pool = [each for each in offered if is_open(each)]
    if not pool:
        return min(offered, key=lambda each: progress.results[each.id].last_tried)
    pool = [each for each in pool if each.difficulty is difficulty] or pool
    themes, weakest = sorted({each.theme for each in pool}), weakest_theme(progress)
    leans = weakest in themes and random.random() < _SHARE_OF_THE_WEAKEST
    theme = weakest if weakest and leans else random.choice(themes)
    wanted = difficulty or _first_tries(progress, theme).difficulty
    pool = [each for each in pool if each.theme is theme]
    return min(pool, key=lambda each: (abs(each.difficulty - wanted), random.random()))
