"""SOAP (Vyas et al. 2024): Adam, run in the eigenbasis of each matrix's gradient covariances.

PyTorch has no such optimizer, and here it learns from far fewer rounds than Adam does.
"""

from collections.abc import Mapping

import torch
from torch import Tensor

_MOMENTUM = 0.9
_SQUARES_MEMORY = 0.99
_STEPS_PER_BASIS = 20
_WEIGHT_DECAY = 0.01
_SIDES = ("left", "right")

State = dict[str, Tensor]


class Soap:
    def __init__(self, parameters: Mapping[str, Tensor]) -> None:
        self._parameters = parameters
        self.steps = 0
        self.states = {name: _fresh_state(value) for name, value in parameters.items()}

    def step(self, learning_rate: float) -> None:
        """Applies the gradients and clears them."""
        self.steps += 1
        unbiasing = (1 - _SQUARES_MEMORY**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        renew = self.steps < _STEPS_PER_BASIS or self.steps % _STEPS_PER_BASIS == 0
        for name, parameter in self._parameters.items():
            if parameter.grad is None:
                continue
            direction = _direction(self.states[name], parameter.grad, renew)
            values = parameter.detach().mul_(1 - learning_rate * _WEIGHT_DECAY)
            values.sub_(direction, alpha=learning_rate * unbiasing)
            parameter.grad = None


def _fresh_state(parameter: Tensor) -> State:
    state = {"momentum": torch.zeros(parameter.shape), "squares": torch.zeros(parameter.shape)}
    if parameter.dim() == 2:
        for side, size in zip(_SIDES, parameter.shape, strict=True):
            state[side] = torch.zeros(size, size)
            state[f"{side}_basis"] = torch.eye(size)
    return state


def _direction(state: State, gradient: Tensor, renew_basis: bool) -> Tensor:
    if gradient.dim() == 1:
        return _adam(state, gradient)
    left, right = state["left_basis"], state["right_basis"]
    direction = left @ _adam(state, left.T @ gradient @ right) @ right.T
    state["left"].addmm_(gradient, gradient.T, beta=_SQUARES_MEMORY)
    state["right"].addmm_(gradient.T, gradient, beta=_SQUARES_MEMORY)
    if renew_basis:
        for axis, side in enumerate(_SIDES):
            _renew_basis(state, axis, side)
    return direction


def _adam(state: State, gradient: Tensor) -> Tensor:
    state["momentum"].lerp_(gradient, 1 - _MOMENTUM)
    state["squares"].lerp_(gradient.square(), 1 - _SQUARES_MEMORY)
    return state["momentum"] / (state["squares"].sqrt() + 1e-8)


def _renew_basis(state: State, axis: int, side: str) -> None:
    """One step of power iteration, carrying Adam's averages over to the new basis."""
    old = state[f"{side}_basis"]
    covariance = state[side] / (state[side].trace() + 1e-30)
    # The small multiple of the old basis keeps unused directions steady.
    product = covariance @ old + 1e-7 * old
    order = (old * product).sum(dim=0).argsort(descending=True)
    new = torch.linalg.qr(product[:, order]).Q
    change = new.T @ old
    for name, mix in ("momentum", change), ("squares", change.square()):
        state[name] = mix @ state[name] if axis == 0 else state[name] @ mix.T
    state[f"{side}_basis"] = new
