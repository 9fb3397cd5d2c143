"""The network trained beforehand on many sites, which makes a new place good on its first day."""

from collections.abc import Mapping
from dataclasses import dataclass
import hashlib
from typing import Self

import numpy as np

from ..series.quantities import Floats
from ..state import read_arrays
from .heads import LEVELS, MEDIAN

_OUTWARD = np.zeros((2 * MEDIAN, len(LEVELS)), np.float32)
"""Adds up the widths between levels, from the median down and then from the median up."""
_OUTWARD[:MEDIAN, MEDIAN - 1 :: -1] = -np.tri(MEDIAN).T
_OUTWARD[MEDIAN:, MEDIAN + 1 :] = np.tri(MEDIAN).T


@dataclass(frozen=True)
class Guess:
    """The prior's answer, by (issue, target, head, ...), in units of the head's scale."""

    median: Floats
    spread: Floats
    """By level: each quantile less the median."""


@dataclass(frozen=True)
class Prior:
    """An average of networks. Each array's first axis is the network."""

    weights: Mapping[str, Floats]
    digest: str

    @classmethod
    def from_bytes(cls, archive: bytes) -> Self:
        """Read an `.npz` archive."""
        weights = {name: array.astype(np.float32) for name, array in read_arrays(archive).items()}
        return cls(weights, hashlib.sha256(archive).hexdigest())

    def __deepcopy__(self, memo: object) -> Self:
        """Share the weights, which never change."""
        return self

    def guess(self, context: Floats, heads: Floats, terms: Floats) -> Guess:
        """Answer for the arrays of `Features` with these names."""
        count, targets, questions, _ = heads.shape
        # The trunk takes a row at a time: for so few, a matrix product is mostly preparation.
        state = np.maximum(self._layer("read", context[:, None, :, None]), 0)
        state += np.maximum(self._layer("digest", state), 0)
        hidden = self._layer("ask", heads.reshape(count, 1, 1, targets * questions, -1))
        hidden.reshape(count, -1, targets, questions, hidden.shape[-1])[:] += self._layer(
            "brief", state
        )
        # numpy takes a maximum several times faster with an array than with a number.
        zeros = np.zeros_like(hidden)
        np.maximum(hidden, zeros, out=hidden)
        hidden += np.maximum(self._layer("think", hidden), zeros)
        answer = self._layer("answer", hidden).mean(1).reshape(count, targets, questions, -1)

        gains, shift = answer[..., : -len(LEVELS)], answer[..., -len(LEVELS)]
        widths = np.exp(answer[..., -2 * MEDIAN :].clip(-8, 6) - 1)
        return Guess(0.1 * np.vecdot(gains, terms) + shift, widths @ _OUTWARD)

    def _layer(self, name: str, inputs: Floats) -> Floats:
        outputs = inputs @ self.weights[f"{name}.weight"][:, None]
        outputs += self.weights[f"{name}.bias"][:, None, None]
        return outputs
