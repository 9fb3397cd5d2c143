"""The prior's network in PyTorch. The engine's `network.py` runs the same one in numpy."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
import torch
from torch import Tensor, nn

from custom_components.weatherglass.engine.nowcast.features import Family
from custom_components.weatherglass.engine.nowcast.heads import LEVELS, MEDIAN
from custom_components.weatherglass.engine.nowcast.network import GAIN, LOG_WIDTHS
from custom_components.weatherglass.engine.nowcast.prior import feature_names

_TRUNK, _BRANCH = 256, 160
_LEVELS = torch.tensor(LEVELS, dtype=torch.float32)
_EMPHASIS = torch.tensor([0.5, 0.5, 1.5, 0.5, 0.3, 2, 0.3, 0.5, 1.5, 0.5, 0.5])


class Network(nn.Module):
    """A trunk that reads the moment once, and a branch that answers for each head."""

    def __init__(self, family: Family, dropout: float) -> None:
        """Start as a network that mostly answers that nothing changes."""
        super().__init__()
        widths = {key: len(names) for key, names in feature_names(family).items()}
        self._outputs = [widths["names.anchors"], widths["names.terms"], 1, MEDIAN, MEDIAN]
        self.read = nn.Linear(widths["names.context"], _TRUNK)
        self.digest = nn.Linear(_TRUNK, _TRUNK)
        self.brief = nn.Linear(_TRUNK, _BRANCH)
        self.ask = nn.Linear(widths["names.heads"], _BRANCH)
        self.think = nn.Linear(_BRANCH, _BRANCH)
        self.answer = nn.Linear(_BRANCH, sum(self._outputs))
        self.dropout = nn.Dropout(dropout)
        nn.init.zeros_(self.answer.weight)
        nn.init.zeros_(self.answer.bias)
        self.answer.bias.data[feature_names(family)["names.anchors"].index("now")] = 3

    def forward(self, context: Tensor, heads: Tensor, anchors: Tensor, terms: Tensor) -> Tensor:
        """Return the quantiles of the scaled change, by (example, head, level)."""
        state = self.dropout(self.read(self.dropout(context)).relu())
        state = state + self.dropout(self.digest(state).relu())
        hidden = (self.ask(heads) + self.brief(state)[:, None]).relu()
        hidden = hidden + self.think(hidden).relu()
        preferences, gains, shift, below, above = (
            self.answer(hidden).float().split(self._outputs, -1)
        )
        start = (preferences.softmax(-1) * anchors).sum(-1, keepdim=True)
        median = start + GAIN * (gains * terms).sum(-1, keepdim=True) + shift
        below, above = ((side.clamp(*LOG_WIDTHS) - 1).exp().cumsum(-1) for side in (below, above))
        return torch.cat([median - below.flip(-1), median, median + above], -1)


def pinball(quantiles: Tensor, change: Tensor, weight: Tensor) -> Tensor:
    """Return the weighted quantile loss, with emphasis on the median and the 90 % band."""
    miss = change[..., None] - quantiles
    loss = (_LEVELS * miss + (-miss).relu()) @ _EMPHASIS
    return (loss * weight).mean()


def exported(family: Family, networks: Sequence[Network]) -> dict[str, NDArray[Any]]:
    """Return the arrays of a weights file: the networks, and the names of what they read."""
    states = [network.state_dict() for network in networks]
    weights = {
        name: np.stack([state[name].numpy().T for state in states]).astype(np.float16)
        for name in states[0]
    }
    return weights | {key: np.array(names) for key, names in feature_names(family).items()}


def imported(family: Family, weights: Mapping[str, NDArray[Any]], dropout: float) -> list[Network]:
    """Return the networks that the engine holds, to train them further."""
    networks = [Network(family, dropout) for _ in weights["read.bias"]]
    for index, network in enumerate(networks):
        network.load_state_dict({k: torch.tensor(array[index].T) for k, array in weights.items()})
    return networks
