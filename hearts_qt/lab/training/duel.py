"""A quick match between two networks, in the simulator."""

import numpy as np

from hearts_qt.bots.neural.choices import Choices
from hearts_qt.bots.neural.features import encode
from hearts_qt.bots.neural.masks import SEATS, Ints
from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.playout import play_out
from hearts_qt.bots.neural.simulator import Tables
from hearts_qt.lab.training.curriculum import dealt
from hearts_qt.rules import Rules

_SEATINGS = np.array([[1, 0, 1, 0], [1, 1, 0, 0], [1, 0, 0, 1]], np.bool_)


def duel(one: Network, other: Network, rules: Rules, deals: int, seed: int) -> tuple[float, float]:
    """By how many points a round `one` scores less than `other`, and the 95% interval.

    Two play against two, and each deal is played again with the sides swapped.
    """
    tables = dealt([rules] * deals, np.random.default_rng(seed)).take(np.tile(np.arange(deals), 2))
    seating = _SEATINGS[np.arange(deals) % (1 if rules.teams else len(_SEATINGS))]
    is_one = np.concatenate([seating, ~seating])

    def policy(tables: Tables, choices: Choices) -> Ints:
        inputs = encode(tables, choices)
        mine = is_one[choices.rows, choices.seats][choices.owners]
        return choices.best(np.where(mine, one.preferences(inputs), other.preferences(inputs)))

    play_out(tables, policy)
    gaps = (tables.scores() * np.where(is_one, -1, 1)).sum(axis=1) / (SEATS // 2)
    by_deal = gaps.reshape(2, deals).mean(axis=0)
    return float(by_deal.mean()), float(1.96 * by_deal.std() / deals**0.5)
