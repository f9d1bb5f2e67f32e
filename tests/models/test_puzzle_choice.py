from collections import Counter
from datetime import UTC, datetime, timedelta
from random import Random

from hearts_qt.bots.learn.puzzle import Difficulty, PuzzleTheme, puzzle_to_json
from hearts_qt.bots.learn.shipped import shipped_puzzles
from hearts_qt.models.learn.puzzle_choice import next_puzzle, weakest_theme
from hearts_qt.store.progress import Mistake, Progress
from tests.bots.learn.positions import exit_puzzle

NOON = datetime(2030, 1, 31, 12, tzinfo=UTC)
TOMORROW = NOON + timedelta(days=1)
STOP = PuzzleTheme.STOP_THE_MOON


def answered(puzzles, is_right, progress=None):
    progress = progress or Progress()
    for each in puzzles:
        progress = progress.with_answer(each.id, each.theme, is_right, NOON)
    return progress


def of_theme(theme):
    return [each for each in shipped_puzzles() if each.theme is theme]


def draws(progress, count=1, now=NOON, **wishes):
    random = Random(1)
    return [next_puzzle(shipped_puzzles(), progress, now, random, **wishes) for _ in range(count)]


def test_practice_leans_to_the_weakest_theme():
    assert weakest_theme(Progress()) is None
    progress = answered(
        of_theme(STOP)[:2], False, answered(of_theme(PuzzleTheme.WIN_OR_DUCK)[:1], False)
    )
    themes = Counter(each.theme for each in draws(progress, 100))
    assert 45 < themes[STOP] < 70
    assert len(themes) > 5


def test_puzzles_get_harder_with_success_unless_a_difficulty_is_chosen():
    assert draws(Progress(), theme=STOP)[0].difficulty is Difficulty.EASY
    easy = [each for each in of_theme(STOP) if each.difficulty is Difficulty.EASY]
    assert draws(answered(easy[:3], True), theme=STOP)[0].difficulty is Difficulty.MEDIUM
    hard = draws(Progress(), 20, difficulty=Difficulty.HARD)
    assert {each.difficulty for each in hard} == {Difficulty.HARD}


def test_a_missed_puzzle_returns_the_next_day_and_a_finished_theme_starts_over():
    *solved, missed = of_theme(STOP)
    progress = answered([missed], False, answered(solved, True))
    assert draws(progress, theme=STOP) == [solved[0]]
    assert draws(progress, now=TOMORROW, theme=STOP) == [missed]


def test_a_mistake_that_is_due_comes_first_and_an_unreadable_one_is_skipped():
    own = puzzle_to_json(exit_puzzle()) | {"id": "own"}
    later = own | {"game": own["game"] | {"rules": {"a_later_rule": True}}}
    progress = Progress(mistakes={"later": Mistake(later, NOON), "own": Mistake(own, NOON)})
    assert draws(progress)[0].id != "own"
    assert draws(progress, now=TOMORROW)[0].id == "own"
