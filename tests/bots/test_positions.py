"""Positions with a clear answer. Each file names cards that are `right`, or that are `wrong`."""

import json
from pathlib import Path

import pytest

from hearts_qt.formats.game_reader import read_game_file
from hearts_qt.formats.view_json import move_to_json
from hearts_qt.rules import Seat
from tests.bots.levels import choice

POSITIONS = Path(__file__).parent / "positions"
PLAIN_TO_SEE = [
    "duck-the-queen",
    "queen-under-the-ace",
    "keep-the-lowest-heart",
    "take-the-jack",
    "spare-the-partner",
]
NEED_MEMORY = ["dead-suit", "stop-the-moon"]
NEED_THE_TOTALS = ["do-not-end-a-lost-game"]
GOOD_HABITS = ["flush-the-queen", "pass-the-bare-queen", "shoot-the-moon"]
EXAMS = {
    "beginner": PLAIN_TO_SEE,
    "intermediate": PLAIN_TO_SEE + NEED_MEMORY + NEED_THE_TOTALS + GOOD_HABITS,
    "expert": PLAIN_TO_SEE + NEED_MEMORY,
    "master": PLAIN_TO_SEE + NEED_MEMORY + NEED_THE_TOTALS,
}


@pytest.mark.parametrize(
    ("level", "name"), [(level, name) for level, names in EXAMS.items() for name in names]
)
def test_the_bot_finds_the_clear_move(level, name):
    path = POSITIONS / f"{name}.hearts"
    position, game = json.loads(path.read_bytes()), read_game_file(path).game
    move = choice(level, game.view(game.waiting_for[0]), samples=32)
    cards = set(move_to_json(move)["cards"])
    if "right" in position:
        assert cards & set(position["right"].split()), position["shows"]
    else:
        assert not cards & set(position["wrong"].split()), position["shows"]


@pytest.mark.parametrize("level", ["intermediate", "expert", "master"])
def test_the_bot_completes_a_moon_that_is_there(level):
    game = read_game_file(POSITIONS / "shoot-the-moon.hearts").game
    while not game.sheet:
        seat = game.waiting_for[0]
        player = level if seat is Seat.SOUTH else "intermediate"
        game = game.after(choice(player, game.view(seat), samples=16))
    assert game.sheet[0].shooter is Seat.SOUTH
