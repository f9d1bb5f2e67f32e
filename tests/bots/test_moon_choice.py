from dataclasses import replace

import pytest

from hearts_qt.bots.moon_choice import choose_moon
from hearts_qt.rules import SEATS, Moon
from tests.games import case


@pytest.mark.parametrize(
    ("from_the_shooter_on", "expected"),
    [
        pytest.param((40, 90, 30, 50), Moon.ADD, id="adding wins the game"),
        pytest.param((70, 90, 20, 50), Moon.SUBTRACT, id="adding would lose the game"),
        pytest.param((10, 30, 20, 40), Moon.ADD, id="ahead, it hastens the end"),
        pytest.param((60, 30, 10, 40), Moon.SUBTRACT, id="behind, it plays for time"),
    ],
)
def test_the_totals_decide_how_a_moon_counts(from_the_shooter_on, expected):
    game = case("moon-choice-owed").game
    view = game.view(game.waiting_for[0])
    totals = tuple(from_the_shooter_on[seat - view.seat] for seat in SEATS)
    assert choose_moon(replace(view, totals=totals)).choice is expected
