"""The anomaly model: a GRU reads a window, and a head forecasts each horizon from its state."""

from dataclasses import dataclass
from types import ModuleType
from typing import Any

import numpy as np

from ..series.slots import Floats, Ints
from .horizons import interpolation

LOG_VARIANCE_FLOOR = -5.0


@dataclass(frozen=True)
class Network:
    """A few small networks for each target, whose forecasts are averaged.

    Arrays are by (target, network, inputs, outputs); a bias has one input.
    """

    input_weight: Floats
    input_bias: Floats
    state_weight: Floats
    state_bias: Floats
    embedding: Floats
    """What each head's horizon adds to the hidden layer."""
    hidden_weight: Floats
    hidden_bias: Floats
    output_weight: Floats
    output_bias: Floats
    log_tau: Floats
    """By target: the logarithm of the days in which the gate falls to 1/e."""

    def forecast(self, steps: Floats, lengths: Ints, horizons: Ints) -> tuple[Floats, Floats]:
        """Return the mean before the gate, and the log-variance, by (target, horizon).

        `steps` is (target, day, feature), of which the first `lengths` days are read.
        """
        embedded = interpolation(horizons)[:, None] @ self.embedding
        state = self._encode(steps, lengths)
        hidden = np.tanh(state @ self.hidden_weight + self.hidden_bias + embedded)
        output = (hidden @ self.output_weight + self.output_bias).mean(1)
        return output[..., 0], np.maximum(output[..., 1], LOG_VARIANCE_FLOOR)

    def _encode(self, steps: Floats, lengths: Ints) -> Floats:
        """Run the GRU of Cho et al. (2014), with PyTorch's order of gates."""
        inputs = steps[:, None] @ self.input_weight + self.input_bias
        units = self.state_weight.shape[2]
        state = np.zeros((*inputs.shape[:2], 1, units))
        for day in range(lengths.max()):
            given, recalled = inputs[:, :, day, None], state @ self.state_weight + self.state_bias
            gates = 0.5 + 0.5 * np.tanh((given + recalled)[..., : 2 * units] / 2)
            reset, keep = gates[..., :units], gates[..., units:]
            candidate = np.tanh(given[..., 2 * units :] + reset * recalled[..., 2 * units :])
            updated = candidate + keep * (state - candidate)
            state = np.where((day < lengths)[:, None, None, None], updated, state)
        return state


def gate(horizons: Any, log_tau: Any, xp: ModuleType = np) -> Any:
    """Return `exp(-h / τ)`, the factor on the mean. `xp` is numpy, or torch in training."""
    return xp.exp(-horizons / xp.exp(log_tau))


def masked_loss(mean: Any, log_variance: Any, outcome: Any, xp: ModuleType = np) -> Any:
    """Return each outcome's Gaussian negative log-likelihood, and 0 where it is NaN.

    That is `(log v + (outcome - mean)² / v) / 2`, with a floor on `log v`.
    """
    known = xp.isfinite(outcome)
    floored = log_variance.clip(LOG_VARIANCE_FLOOR, None)
    error = xp.where(known, outcome, 0) - mean
    return known * (floored + error**2 * xp.exp(-floored)) / 2
