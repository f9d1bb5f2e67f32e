"""What the critic is told, and the rewards that it foresees."""

import numpy as np

from hearts_qt.bots.neural.features import edge_flags, rank_flags, stack
from hearts_qt.bots.neural.masks import Bools, Floats, Ints, count, holdings, union
from hearts_qt.bots.neural.rule_arrays import RuleArrays
from hearts_qt.bots.neural.simulator import Tables

HIDDEN_INPUTS = 103
_HEARTS_PER_REWARD = 13


def hidden_inputs(hands: Ints, rules: RuleArrays) -> Floats:
    """Inputs for each suit, from all four hands, clockwise from the deciding seat."""
    held = holdings(hands.T)
    heavy, bonus = holdings(np.array([rules.heavy_cards, rules.bonus_cards]))
    lengths = count(held)
    return stack(
        len(hands) * 4,
        rank_flags(held[1:]),
        edge_flags(held, holdings(union(hands))),
        lengths * np.float32(1 / 4),
        np.array([lengths == 0, lengths <= 1, lengths <= 2]),
        held & heavy != 0,
        held & bonus != 0,
    )


def margins(scores: Ints | Floats, teams: Bools) -> Floats:
    """For each seat, the mean score of its opponents less its own. Higher is better.

    A moon gives the same margins whether it is added or subtracted.
    """
    gaps: Floats = (scores.mean(axis=1, keepdims=True) - scores) * _leverage(teams)
    return gaps


def rewards(scores: Ints, rules: RuleArrays) -> Floats:
    """Margins, on a scale that is alike under all rules."""
    scaled: Floats = margins(scores, rules.teams) / (rules.unit[:, None] * _HEARTS_PER_REWARD)
    return scaled.astype(np.float32)


def banked_rewards(tables: Tables) -> Floats:
    """The rewards of the points taken so far. The critic foresees only the rest."""
    return rewards(tables.by_side(tables.points), tables.rules)


def as_points(earned: Floats, rules: RuleArrays) -> Floats:
    """The scores that give these rewards and add up to the points in the deck.

    Without a moon or a no-trick bonus they are the real scores. A usual moon comes out as -13 for
    the shooter and 13 for the others, which moves the standings just as much.
    """
    mean = rules.values.sum(axis=1) / np.where(rules.teams, 2, 4)
    gaps = earned * rules.unit[:, None] * _HEARTS_PER_REWARD
    points: Floats = mean[:, None] - gaps / _leverage(rules.teams)
    return points


def _leverage(teams: Bools) -> Floats:
    return np.where(teams, 2.0, 4 / 3)[:, None]
