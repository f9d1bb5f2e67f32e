"""Games and shortcuts for the tests of the coach."""

import random

from hearts_qt.bots.coach import advice, replays
from tests.games import random_move


def think_briefly(monkeypatch):
    monkeypatch.setattr(advice, "_DEALS", 8)
    monkeypatch.setattr(advice, "_DEALS_NEAR_THE_END_BY_TRICK", (2,) * 14)
    monkeypatch.setattr(replays, "_TABLES_OF_EQUALS", 8)


def finished(game, seed):
    """The game after random play to the end of its round."""
    rng = random.Random(seed)
    while game.waiting_for:
        game = game.after(random_move(game, rng))
    return game
