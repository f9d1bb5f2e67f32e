from dataclasses import replace

import numpy as np

from hearts_qt.bots.neural.masks import mask_of
from hearts_qt.bots.neural.rule_arrays import RuleArrays
from hearts_qt.bots.neural.simulator import Tables, opener_of
from hearts_qt.lab.training.curriculum import mixed_rules
from hearts_qt.rules import DECK, Deal, Game, Moon


def pick(items, random):
    return items[random.integers(len(items))]


def random_deal(random):
    """Often lopsided, since the edge cases of the rules need long suits and strong hands."""
    key = pick([lambda card: 0, lambda card: card, lambda card: -5 * card.rank], random)
    deck = sorted(DECK, key=lambda card: key(card) + random.normal(scale=3))
    return Deal(tuple(tuple(sorted(deck[start : start + 13])) for start in range(0, 52, 13)))


def random_games(count, random):
    """Freshly dealt rounds under random rules."""
    return [
        Game(
            replace(mixed_rules(random), moon=pick(list(Moon), random)),
            first_round=int(random.integers(1, 17)),
        ).after(random_deal(random))
        for _ in range(count)
    ]


def dealt_tables(games):
    rounds = [game.rounds[-1] for game in games]
    return Tables.deal(
        RuleArrays.of([game.rules for game in games]),
        np.array([[mask_of(hand) for hand in each.deal.hands] for each in rounds]),
        np.array([each.direction.steps for each in rounds]),
        np.array([opener_of(each.rules, each.number) for each in rounds]),
    )
