"""One pass of proximal policy optimisation over a batch of experience."""

from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, mse_loss

from hearts_qt.bots.neural.masks import RANKS
from hearts_qt.lab.training.model import Model
from hearts_qt.lab.training.optimizer import Soap
from hearts_qt.lab.training.self_play import NOBODY, Experience

_MINIBATCH = 3072
_CLIP = 0.2
_VALUE_WEIGHT = 10.0
_BELIEF_WEIGHT = 2.0
# Every decision has dozens of hidden cards to guess, so a few of them teach enough.
_DECISIONS_PER_BELIEF = 5
_IMPOSSIBLE = -1e4


class Measures(NamedTuple):
    entropy: float
    divergence: float
    value_loss: float
    belief_loss: float


def improve(
    model: Model,
    optimizer: Soap,
    experience: Experience,
    order: Tensor,
    learning_rate: float,
    entropy_weight: float,
) -> Measures:
    """Learns from the decisions in the given order."""
    first_options = experience.option_counts.cumsum(0) - experience.option_counts
    advantages = experience.advantages / experience.advantages.std()
    measures = []
    for picked in order.tensor_split(max(1, round(len(order) / _MINIBATCH))):
        suits = experience.suits.index_select(0, picked).flatten(end_dim=1)
        reading = model.read(experience.positions.index_select(0, picked), suits)

        offered = torch.arange(RANKS) < experience.option_counts[picked, None]
        owners, places = offered.nonzero(as_tuple=True)
        options = first_options[picked][owners] + places
        logits = model.preferences(
            reading,
            experience.options.index_select(0, options),
            owners * 4 + experience.option_suits[options],
        )
        grid = torch.full(offered.shape, _IMPOSSIBLE).masked_scatter(offered, logits)
        log_policy = grid.log_softmax(dim=1)
        weights = experience.weights[picked] / experience.weights[picked].sum()
        entropy = -(log_policy.exp() * log_policy).sum(dim=1) @ weights

        log_taken = log_policy.gather(1, experience.taken[picked, None])[:, 0]
        log_ratio = log_taken - experience.log_probabilities[picked]
        ratio, advantage = log_ratio.exp(), advantages[picked]
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)

        hidden = experience.hidden.index_select(0, picked).flatten(end_dim=1)
        value_loss = mse_loss(model.values(reading, hidden), experience.value_targets[picked])

        few = len(picked) // _DECISIONS_PER_BELIEF + 1
        beliefs = model.beliefs(reading.trunk[:few], suits[: few * 4])
        belief_loss = _belief_loss(beliefs, experience.holders[picked[:few]].long())

        loss = _VALUE_WEIGHT * value_loss + _BELIEF_WEIGHT * belief_loss
        torch.autograd.backward(loss - gain @ weights - entropy_weight * entropy)
        torch.nn.utils.clip_grad_norm_(model.parameters.values(), 1.0)
        optimizer.step(learning_rate)
        divergence = (ratio - 1 - log_ratio) @ weights
        measures.append(torch.stack([entropy, divergence, value_loss, belief_loss]).detach())
    return Measures(*torch.stack(measures).mean(dim=0).tolist())


def _belief_loss(beliefs: Tensor, holders: Tensor) -> Tensor:
    total = cross_entropy(beliefs.transpose(1, 2), holders, ignore_index=NOBODY, reduction="sum")
    return total / (holders != NOBODY).sum().clamp(min=1)
