"""The levels as the tests use them."""

from functools import cache

from hearts_qt.bots.bot import Effort
from hearts_qt.bots.levels import create_bot

bot = cache(create_bot)


def choice(level, view, seed=1, samples=4):
    return bot(level).choose(view, Effort(seed, samples))
