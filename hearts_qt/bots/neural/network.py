"""The network, in NumPy. `hearts_qt.lab.training.model` is its twin in PyTorch.

One small layer reads each suit, so what is learnt in clubs holds in diamonds. A trunk joins the
suits into one vector. From that, one head scores each option, and another guesses who holds
each hidden card. A third, the critic, is told all four hands and foresees the scores. It sees the
real hands only in training; in a search it sees imagined ones.
"""

from collections.abc import Mapping

import numpy as np

from hearts_qt.bots.neural.critic import HIDDEN_INPUTS
from hearts_qt.bots.neural.features import OPTION_INPUTS, POSITION_INPUTS, SUIT_INPUTS, Inputs
from hearts_qt.bots.neural.masks import CARDS, RANKS, SEATS, Floats

_SUIT_WIDTH = 80
_TRUNK_WIDTH = 256
_OPTION_WIDTH = 96
_CONTEXT_WIDTH = 32
# More are no faster, and the process would keep the memory that they take.
_POSITIONS_AT_ONCE = 160
# On some AMD processors, OpenBLAS multiplies longer rows at a third of its usual speed.
_INPUTS_AT_ONCE = 100
OTHERS = SEATS - 1

LAYERS = {
    "suit": (SUIT_INPUTS, _SUIT_WIDTH),
    "trunk": (4 * _SUIT_WIDTH + POSITION_INPUTS, _TRUNK_WIDTH),
    "deeper": (_TRUNK_WIDTH, _TRUNK_WIDTH),
    "option": (OPTION_INPUTS, _OPTION_WIDTH),
    "option_suit": (_SUIT_WIDTH, _OPTION_WIDTH),
    "option_trunk": (_TRUNK_WIDTH, _OPTION_WIDTH),
    "option_deeper": (_OPTION_WIDTH, 64),
    "preference": (64, 1),
    "belief_context": (_TRUNK_WIDTH, 4 * _CONTEXT_WIDTH),
    "belief": (SUIT_INPUTS + _CONTEXT_WIDTH, 128),
    "holder": (128, RANKS * OTHERS),
    "critic_hands": (HIDDEN_INPUTS, 64),
    "critic_suit": (_SUIT_WIDTH, 64),
    "critic_trunk": (4 * 64 + _TRUNK_WIDTH, 160),
    "critic_deeper": (160, 96),
    "value": (96, SEATS),
}
"""The inputs and outputs of each layer."""


class Layers:
    """Linear layers by name. The arrays of each are NAME.weight and NAME.bias."""

    def __init__(self, arrays: Mapping[str, Floats]) -> None:
        self._layers = {
            name: (
                np.ascontiguousarray(arrays[f"{name}.weight"].T, np.float32),
                arrays[f"{name}.bias"].astype(np.float32),
            )
            for name in {key.partition(".")[0] for key in arrays}
        }

    def _apply(self, layer: str, values: Floats) -> Floats:
        weight, bias = self._layers[layer]
        result: Floats = values[:, :_INPUTS_AT_ONCE] @ weight[:_INPUTS_AT_ONCE]
        for start in range(_INPUTS_AT_ONCE, len(weight), _INPUTS_AT_ONCE):
            part = slice(start, start + _INPUTS_AT_ONCE)
            result += values[:, part] @ weight[part]
        result += bias
        return result


class Network(Layers):
    def preferences(self, inputs: Inputs) -> Floats:
        """A logit for each option."""
        return np.concatenate([self._prefer(part) for part in inputs.in_parts(_POSITIONS_AT_ONCE)])

    def beliefs(self, inputs: Inputs) -> Floats:
        """For each position and card, a logit for each other seat, clockwise, to hold it."""
        _, trunk = self._read(inputs)
        context = self._apply("belief_context", trunk).reshape(len(inputs.suits), -1)
        hidden = relu(self._apply("belief", np.hstack([inputs.suits, context])))
        return self._apply("holder", hidden).reshape(-1, CARDS, OTHERS)

    def values(self, inputs: Inputs, hidden: Floats) -> Floats:
        """The reward still to come for each seat, clockwise from the one deciding."""
        suits, trunk = self._read(inputs)
        suits = relu(self._apply("critic_hands", hidden) + self._apply("critic_suit", suits))
        joined = np.hstack([suits.reshape(len(trunk), -1), trunk])
        deeper = relu(self._apply("critic_deeper", relu(self._apply("critic_trunk", joined))))
        return self._apply("value", deeper)

    def _prefer(self, inputs: Inputs) -> Floats:
        suits, trunk = self._read(inputs)
        context = self._apply("option_suit", suits).reshape(len(trunk), 4, -1)
        context += self._apply("option_trunk", trunk)[:, None]
        options = self._apply("option", inputs.options)
        options += context.reshape(len(suits), -1)[inputs.option_suits]
        options = relu(self._apply("option_deeper", relu(options)))
        return self._apply("preference", options)[:, 0]

    def _read(self, inputs: Inputs) -> tuple[Floats, Floats]:
        suits = relu(self._apply("suit", inputs.suits))
        joined = np.hstack([suits.reshape(len(inputs.positions), -1), inputs.positions])
        trunk = relu(self._apply("trunk", joined))
        trunk += relu(self._apply("deeper", trunk))
        return suits, trunk


def relu(values: Floats) -> Floats:
    # This is several times faster than `np.maximum` with a single number.
    return values.clip(0, np.inf, out=values)
