"""What the player has learnt: the lessons done, the puzzles tried, and their own mistakes.

Lessons and puzzles go by their ids. An id that this release does not have is kept all the same.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec

from hearts_qt.formats.versioned import UNREADABLE, format_of
from hearts_qt.store.errors import StorageProblem, StoreError, os_errors_at
from hearts_qt.store.files import set_aside, write_atomically

T = TypeVar("T")

FORMAT = 1
WAIT_BEFORE_RETURNING = timedelta(days=1)
# A forgotten one is only tested again, should its old game's report be opened.
_MOST_UNFAIR = 2_000
# For a player who never practises, the oldest make room.
_MOST_MISTAKES = 200

_Time = Annotated[datetime, msgspec.Meta(tz=True)]


@dataclass(frozen=True, slots=True)
class PuzzleResult:
    theme: str
    solved_at_once: bool
    solved: bool
    last_tried: _Time


@dataclass(frozen=True, slots=True)
class Untested:
    """One of the player's own mistakes that waits for the test of fairness."""

    game: dict[str, Any]
    """A game file that stops just before it."""
    played: str
    found: _Time


@dataclass(frozen=True, slots=True)
class Mistake:
    """One of the player's own that makes a fair puzzle. It is kept until it is solved."""

    puzzle: dict[str, Any]
    last_seen: _Time

    def is_due(self, now: datetime) -> bool:
        return now - self.last_seen >= WAIT_BEFORE_RETURNING


@dataclass(frozen=True, slots=True)
class Progress:
    lessons_done: frozenset[str] = frozenset()
    results: dict[str, PuzzleResult] = field(default_factory=dict)
    mistakes: dict[str, Mistake] = field(default_factory=dict)
    untested: dict[str, Untested] = field(default_factory=dict)
    unfair: tuple[str, ...] = ()
    """The ids of mistakes that failed the test of fairness, so that none is tested twice."""

    def knows(self, puzzle_id: str) -> bool:
        known = self.results, self.mistakes, self.untested, self.unfair
        return any(puzzle_id in each for each in known)

    def with_lesson_done(self, lesson_id: str) -> "Progress":
        return replace(self, lessons_done=self.lessons_done | {lesson_id})

    def with_untested(self, found: dict[str, Untested]) -> "Progress":
        new = {key: each for key, each in found.items() if not self.knows(key)}
        return replace(self, untested=_latest(self.untested | new))

    def with_tested(self, puzzle_id: str, puzzle: dict[str, Any] | None) -> "Progress":
        """`puzzle` is None if the mistake made no fair one."""
        untested = dict(self.untested)
        if (tested := untested.pop(puzzle_id, None)) is None:
            return self
        if puzzle is None:
            unfair = (*self.unfair, puzzle_id)[-_MOST_UNFAIR:]
            return replace(self, untested=untested, unfair=unfair)
        mistakes = self.mistakes | {puzzle_id: Mistake(puzzle, tested.found)}
        return replace(self, untested=untested, mistakes=_latest(mistakes))

    def with_answer(self, puzzle_id: str, theme: str, is_right: bool, now: datetime) -> "Progress":
        mistakes = dict(self.mistakes)
        if mistake := mistakes.pop(puzzle_id, None):
            # Before it is due, the player may only be remembering the report's answer.
            if not mistake.is_due(now):
                return self
            if not is_right:
                mistakes[puzzle_id] = replace(mistake, last_seen=now)
        earlier = self.results.get(puzzle_id, PuzzleResult(theme, is_right, is_right, now))
        result = replace(earlier, solved=earlier.solved or is_right, last_tried=now)
        return replace(self, results=self.results | {puzzle_id: result}, mistakes=mistakes)


def _latest(entries: dict[str, T]) -> dict[str, T]:
    return dict(list(entries.items())[-_MOST_MISTAKES:])


class ProgressFile:
    """Never replaces a file that it could not read. Its methods raise only `StoreError`."""

    def __init__(self, path: Path, on_set_aside: Callable[[Path], object] = lambda _: None) -> None:
        self.path = path
        self._on_set_aside = on_set_aside

    def load(self) -> Progress:
        """Empty if there is no file, or if it was damaged and has now been set aside."""
        with os_errors_at(self.path):
            try:
                text = self.path.read_text("utf-8-sig")
                if format_of(text) > FORMAT:
                    raise StoreError(StorageProblem.NEWER_FORMAT, self.path)
                return msgspec.json.decode(text, type=Progress)
            except FileNotFoundError:
                return Progress()
            except UNREADABLE:
                self._on_set_aside(set_aside(self.path))
                return Progress()

    def change(self, change: Callable[[Progress], Progress]) -> None:
        """Applies it to what the file holds now, which another process may have added to."""
        entries = msgspec.to_builtins(change(self.load()))
        with os_errors_at(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, msgspec.json.encode({"format": FORMAT} | entries) + b"\n")
