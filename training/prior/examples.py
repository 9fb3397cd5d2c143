"""Training examples: the engine's own features, with what happened next."""

from collections.abc import Iterator

import numpy as np

from custom_components.weatherglass.engine.gap_statistics import filled, mean
from custom_components.weatherglass.engine.nowcast.features import Family, Features
from custom_components.weatherglass.engine.nowcast.heads import (
    HEADS,
    IS_SECOND_DAY,
    MATURITY,
    SMOOTHING,
    SUMMARIES,
    outcomes,
)
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, Floats

from .draws import Draws
from .stretch import Stretch

type Examples = dict[str, Floats]
"""Arrays by example: the four blocks of `Inputs`, and by head the `change` and its `weight`."""

_HEADS_EACH = 12
_ISSUES_EACH = 100
_LARGEST_CHANGE = 200


def _head_odds() -> Floats:
    """Favour the heads that have a sensor of their own, and the first hours."""
    odds = np.where(IS_SECOND_DAY, 0.5, 1.0)
    odds[[0, 2, 3, 6, 12, 24]] = 3
    odds[1] = 5
    odds[SUMMARIES] = 1.5
    return odds


def examples(draws: Draws, stretch: Stretch, family: Family) -> Examples:
    """Pick issues, more of them from the first days, and a few heads for each series."""
    slots = np.flatnonzero(stretch.issuable)
    early = 1 + 2 * np.exp(-slots / (3 * SLOTS_PER_DAY))
    issued = stretch.first + draws.choice(slots, _ISSUES_EACH, p=early / early.sum())
    window = stretch.window()
    features = Features.of(window, stretch.site, issued)
    inputs = features.inputs[family]
    targets = [features.targets.index(row) for row in inputs.rows]
    change = outcomes(window, issued)[0][:, features.targets] - features.now[..., None]
    weight = _weights(change, features)[:, targets]
    change = (change / features.scale)[:, targets]

    odds = np.where(stretch.shortest_lead <= MATURITY, _head_odds(), 1e-9)
    issue, series = np.nonzero(np.isfinite(change).any(-1))
    order = np.argsort(draws.exponential(size=(len(issue), len(HEADS))) / odds, -1)
    picked = issue[:, None], series[:, None], order[:, :_HEADS_EACH]
    arrays = {
        "context": inputs.context.values[issue, series],
        "heads": inputs.heads.values[picked],
        "anchors": inputs.anchors.values[picked],
        "terms": inputs.terms.values[picked],
        "change": filled(change[picked]).clip(-_LARGEST_CHANGE, _LARGEST_CHANGE),
        "weight": np.where(np.isfinite(change[picked]), filled(weight[picked]), 0),
    }
    return {name: array.astype(np.float16) for name, array in arrays.items()}


def _weights(change: Floats, features: Features) -> Floats:
    """Count each head's error relative to that of the better simple forecast on this stretch."""
    misses = change, change - features.usual * features.scale
    simple = np.fmin(*(mean(np.abs(miss).transpose(1, 2, 0)) for miss in misses))
    scale = features.scale.mean(0)
    # Sharing between heads keeps one large outcome from lowering its own weight.
    relative = np.nan_to_num(simple / scale, nan=1) @ SMOOTHING
    return (features.scale / (scale * np.maximum(relative, 0.3))).clip(0, 5)


class Pool:
    """Up to `size` examples, of which new ones replace the oldest."""

    def __init__(self, source: Iterator[Examples], size: int) -> None:
        """Fill a fifth of the pool from an endless source, which is enough to start on."""
        self._source, self.size, self._taken = source, size, 0
        self.arrays = {
            name: np.empty((size, *array.shape[1:]), array.dtype)
            for name, array in next(source).items()
        }
        self._wanted = 0
        self.refresh(size // 5)

    def refresh(self, count: int) -> None:
        """Take in this many new examples, on average over calls."""
        self._wanted += count
        while self._taken < self._wanted:
            new = next(self._source)
            places = (self._taken + np.arange(len(new["change"]))) % self.size
            for name, array in new.items():
                self.arrays[name][places] = array
            self._taken += len(places)

    def batch(self, draws: Draws, count: int) -> Examples:
        """Draw some examples."""
        places = draws.integers(min(self._taken, self.size), size=count)
        return {name: array.take(places, 0) for name, array in self.arrays.items()}
