"""The anomaly model in PyTorch."""

from collections.abc import Sequence
import math

import numpy as np
import torch
from torch import Tensor, nn

from custom_components.weatherglass.engine.outlook.horizons import HORIZONS
from custom_components.weatherglass.engine.outlook.network import Network, gate
from custom_components.weatherglass.engine.outlook.windows import FEATURES
from custom_components.weatherglass.engine.series.slots import Floats

UNITS, HIDDEN, NETWORKS = 20, 32, 3
_FIRST_TAU = 5.0


class _Single(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = nn.GRU(FEATURES, UNITS, batch_first=True)
        self.embedding = nn.Parameter(torch.zeros(len(HORIZONS), HIDDEN))
        self.hidden = nn.Linear(UNITS, HIDDEN)
        self.output = nn.Linear(HIDDEN, 2)

    def forward(self, steps: Tensor, lengths: Tensor) -> Tensor:
        state = self.encoder(steps)[0][torch.arange(len(steps)), lengths - 1]
        return self.output(torch.tanh(self.hidden(state)[:, None] + self.embedding))

    def arrays(self) -> dict[str, Tensor]:
        return {
            "input_weight": self.encoder.weight_ih_l0.T,
            "input_bias": self.encoder.bias_ih_l0[None],
            "state_weight": self.encoder.weight_hh_l0.T,
            "state_bias": self.encoder.bias_hh_l0[None],
            "embedding": self.embedding,
            "hidden_weight": self.hidden.weight.T,
            "hidden_bias": self.hidden.bias[None],
            "output_weight": self.output.weight.T,
            "output_bias": self.output.bias[None],
        }


class TargetModel(nn.Module):
    """One target's networks, which share τ."""

    def __init__(self) -> None:
        """Start at random."""
        super().__init__()
        self.networks = nn.ModuleList(_Single() for _ in range(NETWORKS))
        self.log_tau = nn.Parameter(torch.tensor(math.log(_FIRST_TAU)))

    def forward(self, steps: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Return the gated mean and the log-variance by (network, example, head).

        Each network is given examples of its own, along the first axis.
        """
        batches = zip(self.networks, steps, lengths, strict=True)
        outputs = torch.stack([network(*batch) for network, *batch in batches])
        return outputs[..., 0] * gate(torch.tensor(HORIZONS), self.log_tau, torch), outputs[..., 1]


def export(models: Sequence[TargetModel]) -> Network:
    """Return the targets' models in the engine's form."""
    singles = [[network.arrays() for network in model.networks] for model in models]
    arrays: dict[str, Floats] = {
        name: np.array([[single[name].detach().numpy() for single in row] for row in singles])
        for name in singles[0][0]
    }
    return Network(**arrays, log_tau=np.array([model.log_tau.item() for model in models]))
