"""The network, in numpy: a trunk that reads the moment once, and a branch for each head."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..series.slots import Floats
from .heads import MEDIAN

GAIN = 0.1
"""Keeps a term's gain small while the network is young."""
LOG_WIDTHS = (-8, 6)


@dataclass(frozen=True)
class Network:
    """An average of networks of one shape. Each array's first axis is the network."""

    weights: Mapping[str, Floats]

    def answer(
        self, context: Floats, heads: Floats, anchors: Floats, terms: Floats
    ) -> tuple[Floats, Floats]:
        """Return the median change by (issue, series, head), and each quantile less the median.

        The arguments are the values of `Inputs`, and the answers are in units of the head's scale.
        """
        # Each issue and series has products of its own, so that no result depends on the batch.
        state = _relu(self._layer("read", context[:, :, None, None]))
        state += _relu(self._layer("digest", state))
        hidden = _relu(self._layer("ask", heads[:, :, None]) + self._layer("brief", state))
        hidden += _relu(self._layer("think", hidden))
        outputs = self._layer("answer", hidden)

        ends = np.cumsum([anchors.shape[-1], terms.shape[-1], 1, MEDIAN])
        preferences = outputs[..., : ends[0]]
        shares = np.exp(preferences - preferences.max(-1, keepdims=True))
        shares = (shares / shares.sum(-1, keepdims=True)).mean(2)
        _, gains, shift, below, above = np.split(outputs.mean(2), ends, -1)
        median = np.vecdot(shares, anchors) + GAIN * np.vecdot(gains, terms) + shift[..., 0]
        below, above = (np.exp(side.clip(*LOG_WIDTHS) - 1).cumsum(-1) for side in (below, above))
        return median, np.concatenate([-below[..., ::-1], np.zeros_like(shift), above], -1)

    def _layer(self, name: str, inputs: Floats) -> Floats:
        """Take (issue, series, network or 1, row, input) to (issue, series, network, row, unit)."""
        outputs = inputs @ self.weights[f"{name}.weight"]
        outputs += self.weights[f"{name}.bias"][:, None]
        return outputs


def _relu(values: Floats) -> Floats:
    # numpy takes a maximum several times faster with an array than with a number.
    return np.maximum(values, np.zeros(values.shape[-2:], values.dtype), out=values)
