from dataclasses import replace
from threading import Event

import numpy as np
import pytest

from hearts_qt.bots.bot import Effort, OutOfTimeError
from hearts_qt.bots.coach.hints.explanation import Reason
from hearts_qt.bots.learn import fairness, making
from hearts_qt.bots.learn.fairness import PROOFS, SCREEN, judge_cards
from hearts_qt.bots.learn.making import make_puzzle
from hearts_qt.bots.learn.puzzle import PuzzleTheme
from hearts_qt.rules import Seat, parse_cards
from tests.bots.learn.positions import exit_puzzle

CLUB, SPADE, QUEEN = parse_cards("3C 2S QS")
GAME = exit_puzzle().record().game
VIEW = GAME.view(Seat.SOUTH)


@pytest.fixture(scope="module")
def endings():
    return judge_cards(VIEW, (SPADE,), SCREEN, Effort(1)).endings


@pytest.fixture
def answers(monkeypatch, endings):
    """The answers of a proof in which the three cards fare as given. The spade is natural."""

    def judge(points, chances=(0.3, 0.3, 0.3), totals=VIEW.totals):
        played = [
            replace(endings[card], points=np.resize(own, 100), win_chances=np.resize(chance, 100))
            for card, own, chance in zip((CLUB, SPADE, QUEEN), points, chances, strict=True)
        ]
        monkeypatch.setattr(fairness, "play_out", lambda *_, **__: played)
        solution = judge_cards(replace(VIEW, totals=totals), (SPADE,), PROOFS[0], Effort(1))
        return solution and solution.answers

    return judge


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ((0, 2, 2), (CLUB,)),
        ((0.4, 3, 0), (QUEEN, CLUB)),
        pytest.param((0, 1.9, 9), None, id="too small a margin"),
        pytest.param((0, 9, 1), None, id="a card that is neither right nor wrong"),
        pytest.param((0, 2.2, 0.4), None, id="one answer wins by too little"),
        pytest.param((0, 0, 9), None, id="the natural card is right"),
        pytest.param((0, (-13, 18), 9), None, id="a margin that may be noise"),
    ],
)
def test_every_card_must_be_clearly_right_or_clearly_wrong(answers, points, expected):
    assert answers(points) == expected


def test_a_card_that_costs_points_but_helps_the_game_is_not_wrong(answers):
    assert answers((0, 5, 5), chances=(0.3, 0.32, 0.2)) is None


def test_where_the_game_may_end_the_chance_of_winning_decides(answers):
    near_the_end = (80, 95, 85, 85)
    assert answers((9, 0, 0), (0.6, 0.4, 0.4), near_the_end) == (CLUB,)
    assert answers((9, 0, 0), (0.6, 0.55, 0.4), near_the_end) is None


def test_a_stop_ends_the_test():
    stop = Event()
    stop.set()
    with pytest.raises(OutOfTimeError):
        make_puzzle(GAME, stop=stop)


def test_a_right_card_makes_no_puzzle_and_no_level_is_asked(monkeypatch):
    monkeypatch.setattr(making, "create_bot", pytest.fail)
    assert make_puzzle(GAME, CLUB) is None


@pytest.mark.slow
def test_a_mistake_makes_a_puzzle_that_explains_it_first():
    puzzle = make_puzzle(GAME, QUEEN)
    assert (puzzle.id, puzzle.theme) == (exit_puzzle().id, PuzzleTheme.HOLD_THE_QUEEN)
    assert puzzle.answers == (CLUB,)
    said = [(each.against, each.reason) for each in puzzle.explanations]
    assert said == [((QUEEN,), Reason.QUEEN), ((SPADE,), Reason.QUEEN)]
