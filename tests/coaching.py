"""Games and shortcuts for the tests of the coach."""

import random
from dataclasses import replace
from functools import partial

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.coach import fresh_deals
from hearts_qt.bots.coach.hints import advice
from hearts_qt.bots.levels import create_bot
from tests.games import random_move


def think_briefly(monkeypatch):
    monkeypatch.setattr(advice, "Effort", partial(Effort, samples=8))
    monkeypatch.setattr(fresh_deals, "BUDGET", replace(fresh_deals.BUDGET, batches=(24,)))


def finished_well(game):
    """The game after the network has played its round out, which leaves little to explain."""
    expert = create_bot("expert")
    while game.waiting_for:
        game = game.after(expert.choose(game.view(game.waiting_for[0]), Effort.without_search(1)))
    return game


def finished(game, seed):
    """The game after random play to the end of its round."""
    rng = random.Random(seed)
    while game.waiting_for:
        game = game.after(random_move(game, rng))
    return game
