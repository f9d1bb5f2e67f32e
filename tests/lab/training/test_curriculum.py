import numpy as np

from hearts_qt.bots.neural.masks import DECK, count, union
from hearts_qt.bots.neural.network import Network
from hearts_qt.bots.neural.weights import read_weights, shipped_network, shipped_path
from hearts_qt.lab.training.curriculum import training_tables
from hearts_qt.lab.training.duel import duel
from hearts_qt.rules import PRESETS


def test_training_meets_every_option_but_mostly_the_usual_game():
    tables = training_tables(1000, np.random.default_rng(0))
    rules = tables.rules
    assert (union(tables.hands) == DECK).all()
    assert (count(tables.hands) == 13).all()
    assert set(rules.pass_count) == {1, 2, 3, 4, 5}
    assert set(tables.pass_offset) == {0, 1, 2, 3}
    assert set(tables.opener) == {0, 1, 2, 3, 4}
    for option in (rules.teams, rules.sun, rules.no_trick_bonus, rules.bonus_cards):
        assert 0.02 < (option != 0).mean() < 0.25
    assert (rules.values == PRESETS["classic"].values).all(axis=1).mean() > 0.7


def test_a_duel_is_level_between_equals_and_won_by_the_better_network():
    network, rules = shipped_network(), PRESETS["classic"]
    arrays = read_weights(shipped_path()).arrays
    contrary = Network({**arrays, "preference.weight": -arrays["preference.weight"]})
    assert duel(network, network, rules, deals=10, seed=0) == (0, 0)
    margin, interval = duel(network, contrary, rules, deals=30, seed=0)
    assert margin > 2 * interval > 0
