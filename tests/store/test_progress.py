import shutil
from dataclasses import fields, is_dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from hearts_qt.bots.coach.hints.explanation import Aim, Explanation, Plan, Purpose, Reason, Remark
from hearts_qt.bots.learn.puzzle import Puzzle, PuzzleTheme, puzzle_from_json
from hearts_qt.rules import parse_cards
from hearts_qt.store.errors import StorageProblem
from hearts_qt.store.progress import Progress, ProgressFile, PuzzleResult, Untested
from tests.store.problems import problem

NOON = datetime(2030, 1, 31, 12, tzinfo=UTC)
DAY = timedelta(days=1)


@pytest.fixture
def file(home, set_aside):
    home.mkdir(exist_ok=True)
    return ProgressFile(home / "progress.json", set_aside.append)


def finish(lesson):
    return lambda progress: progress.with_lesson_done(lesson)


def test_format_1_opens_whole_and_keeps_the_ids_that_this_release_lacks(file):
    shutil.copy(Path(__file__).parent / "format-1" / "progress.json", file.path)
    file.change(finish("queen"))
    progress = file.load()
    assert progress.lessons_done == {"first-round", "queen"}
    assert progress.results == {"gone": PuzzleResult("a-later-theme", False, True, NOON + DAY)}
    assert progress.unfair == ("0123456789",)
    ((key, mistake),) = progress.mistakes.items()
    puzzle = puzzle_from_json(mistake.puzzle)
    assert (puzzle.id, puzzle.answers, mistake.last_seen) == (key, parse_cards("3C"), NOON)
    assert puzzle.answers[0] in puzzle.record().game.rounds[-1].hands[0]


@pytest.mark.parametrize(
    "kind", [Puzzle, PuzzleTheme, Explanation, Purpose, Plan, Reason, Remark, Aim]
)
def test_every_name_that_a_stored_mistake_may_hold_is_still_known(kind):
    """Unlike a report, a mistake is not made anew. A change of name needs a migration."""
    lines = (Path(__file__).parent / "format-1" / "puzzle-names.txt").read_text().splitlines()
    stored = dict(line.split(": ") for line in lines)[kind.__name__].split()
    known = {each.name for each in fields(kind)} if is_dataclass(kind) else set(kind)
    assert set(stored) <= known


def test_two_processes_add_to_each_others_progress(file):
    file.change(finish("pass"))
    ProgressFile(file.path).change(finish("queen"))
    file.change(finish("voids"))
    assert file.load().lessons_done == {"pass", "queen", "voids"}


def test_only_the_first_try_counts_as_solved_at_once():
    progress = Progress().with_answer("a", "theme", False, NOON)
    progress = progress.with_answer("a", "theme", True, NOON + DAY)
    progress = progress.with_answer("a", "theme", False, NOON + 2 * DAY)
    assert progress.results == {"a": PuzzleResult("theme", False, True, NOON + 2 * DAY)}


def test_a_mistake_comes_back_after_a_day_and_again_until_it_is_solved():
    found = {"a": Untested({}, "2C", NOON)}
    progress = Progress().with_untested(found).with_tested("a", {"id": "a"})
    assert not progress.mistakes["a"].is_due(NOON + 0.9 * DAY)
    assert progress.with_answer("a", "theme", True, NOON + 0.9 * DAY) == progress
    progress = progress.with_answer("a", "theme", False, NOON + DAY)
    assert [progress.mistakes["a"].is_due(NOON + days * DAY) for days in (1.9, 2)] == [False, True]
    progress = progress.with_answer("a", "theme", True, NOON + 2 * DAY)
    assert progress.mistakes == {}
    assert progress.with_untested(found).untested == {}


@pytest.mark.parametrize(
    "content",
    [b"", b'{"format": 1, "lessons_do', b"\xff\x00", b"[]", b'{"format": 1, "results": 3}'],
)
def test_a_damaged_file_is_set_aside(file, set_aside, content):
    file.path.write_bytes(content)
    file.change(finish("pass"))
    assert [path.read_bytes() for path in set_aside] == [content]
    assert file.load().lessons_done == {"pass"}


def test_a_newer_file_is_left_untouched(file):
    file.path.write_text('{"format": 2, "results": 3}')
    assert problem(file.change, finish("pass")) == (StorageProblem.NEWER_FORMAT, file.path)
    assert file.path.read_text() == '{"format": 2, "results": 3}'
