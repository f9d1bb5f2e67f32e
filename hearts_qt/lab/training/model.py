"""The network's twin in PyTorch."""

from collections.abc import Mapping
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import linear

from hearts_qt.bots.neural.masks import CARDS, Floats
from hearts_qt.bots.neural.network import LAYERS, OTHERS

_OUTPUT_LAYERS = {"preference", "holder", "value"}
# Outputs start near zero, and layers that are added to another start smaller.
_GAINS = dict.fromkeys(_OUTPUT_LAYERS, 0.05) | dict.fromkeys(
    ("option_suit", "option_trunk", "critic_suit", "deeper"), 0.5
)


class Reading(NamedTuple):
    suits: Tensor
    trunk: Tensor


class Model:
    def __init__(self, seed: int) -> None:
        generator = torch.Generator().manual_seed(seed)
        self.parameters: dict[str, Tensor] = {}
        for name, (inputs, outputs) in LAYERS.items():
            spread = _GAINS.get(name, 1) * (2 / inputs) ** 0.5
            weight = torch.randn(outputs, inputs, generator=generator) * spread
            self.parameters[f"{name}.weight"] = weight.requires_grad_()
            self.parameters[f"{name}.bias"] = torch.zeros(outputs, requires_grad=True)

    def arrays(self) -> dict[str, Floats]:
        return {name: value.detach().numpy().copy() for name, value in self.parameters.items()}

    def load(self, arrays: Mapping[str, Floats]) -> None:
        for name, parameter in self.parameters.items():
            parameter.detach().copy_(torch.tensor(arrays[name]))

    def copy(self) -> "Model":
        twin = Model(seed=0)
        twin.load(self.arrays())
        return twin

    def read(self, positions: Tensor, suit_inputs: Tensor) -> Reading:
        suits = self._apply("suit", suit_inputs).relu_()
        joined = torch.cat([suits.view(len(positions), -1), positions], dim=1)
        trunk = self._apply("trunk", joined).relu_()
        return Reading(suits, trunk + self._apply("deeper", trunk).relu_())

    def preferences(self, reading: Reading, options: Tensor, option_suits: Tensor) -> Tensor:
        context = self._apply("option_suit", reading.suits).view(len(reading.trunk), 4, -1)
        context = context + self._apply("option_trunk", reading.trunk)[:, None]
        hidden = self._apply("option", options)
        hidden += context.flatten(end_dim=1).index_select(0, option_suits)
        hidden = self._apply("option_deeper", hidden.relu_()).relu_()
        return self._apply("preference", hidden)[:, 0]

    def beliefs(self, trunk: Tensor, suit_inputs: Tensor) -> Tensor:
        context = self._apply("belief_context", trunk).view(len(suit_inputs), -1)
        hidden = self._apply("belief", torch.cat([suit_inputs, context], dim=1)).relu_()
        return self._apply("holder", hidden).view(-1, CARDS, OTHERS)

    def values(self, reading: Reading, hidden_inputs: Tensor) -> Tensor:
        suits = self._apply("critic_hands", hidden_inputs)
        suits += self._apply("critic_suit", reading.suits)
        joined = torch.cat([suits.relu_().view(len(reading.trunk), -1), reading.trunk], dim=1)
        hidden = self._apply("critic_trunk", joined).relu_()
        return self._apply("value", self._apply("critic_deeper", hidden).relu_())

    def _apply(self, layer: str, values: Tensor) -> Tensor:
        return linear(values, self.parameters[f"{layer}.weight"], self.parameters[f"{layer}.bias"])
