"""What only training may see: where the hidden cards are."""

import numpy as np

from hearts_qt.bots.neural.features import edge_flags, rank_flags, stack
from hearts_qt.bots.neural.masks import Floats, Ints, count, holdings, union, unpack
from hearts_qt.bots.neural.rule_arrays import RuleArrays

HIDDEN_INPUTS = 103
NOBODY = -1


def hidden_inputs(hands: Ints, rules: RuleArrays) -> Floats:
    """The critic's inputs for each suit, from the hands clockwise from the deciding seat."""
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


def holders(hands: Ints) -> Ints:
    """For each card, which of the three other seats holds it, or NOBODY."""
    flags = unpack(hands[:, 1:]).view(np.int8)
    holder: Ints = flags[:, 0] + 2 * flags[:, 1] + 3 * flags[:, 2] + NOBODY
    return holder
