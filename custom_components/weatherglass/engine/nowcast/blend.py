"""Members in, calibrated quantiles out: forecast, keep as issued, and learn from the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..gappy import filled
from ..series.quantities import TARGETS, Floats, Ints
from ..state import Stateful
from .conformal import Conformal
from .features import Features
from .forecasts import possible
from .heads import HIGH, LEVELS, LOW, MEDIAN, SIDES
from .hedge import Hedge
from .lattice import Lattice
from .ledger import Ledger, Lesson
from .rls import Regression
from .tuning import Tuning

_HUBER = 0.3
_SILENT = 0.12
_INWARD = 0.4
"""In steps. Rounded to the nearest step, a coarse sensor's band would hold too many outcomes."""


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """What a blend is made of."""

    members: Mapping[str, float]
    """Starting weights: of the given members first, then of the regressions."""
    regressions: int
    inputs: int
    ridge: float
    blend_rate: float
    band_rate: float


@dataclass(frozen=True, kw_only=True)
class Opinions:
    """A blend's input, by (issue, target, head, ...). Changes are in units of the head's scale."""

    given: Floats
    """By member: ready-made forecasts."""
    anchors: Floats
    """By regression: the forecast that it corrects."""
    inputs: Floats
    spread: Floats
    """By level: each quantile less the median, before calibration."""


@dataclass(frozen=True)
class Verdict:
    """A blend's output, by (issue, target, head, ...)."""

    change: Floats
    spread: Floats
    changes: Floats
    """By level: the calibrated quantiles of the change, in the target's unit."""


class Blend(Stateful):
    """Regressions, Hedge and conformal calibration for every target and head."""

    STATE = ("regression", "hedge", "conformal", "ledger")

    def __init__(self, recipe: Recipe, tuning: Tuning) -> None:
        """Start untaught."""
        self.members = tuple(recipe.members)
        self.regression = Regression(
            recipe.inputs, recipe.regressions, ridge=recipe.ridge, half_life=tuning.memory_days * 24
        )
        self.hedge = Hedge(
            np.array(list(recipe.members.values())), rate=recipe.blend_rate * tuning.blend_rate
        )
        self.conformal = Conformal(rate=recipe.band_rate * tuning.band_rate)
        widths = [1, 1, 1, 1, len(self.members), recipe.regressions, recipe.inputs, len(LEVELS)]
        self._columns = np.cumsum(widths)
        self.ledger = Ledger(len(TARGETS), sum(widths))

    def forecast(self, features: Features, opinions: Opinions, keep: Ints | None) -> Verdict:
        """Blend and calibrate. With `keep`, the issue slots, the forecasts are learned from."""
        corrected = opinions.anchors + self.regression.predict(opinions.inputs)
        members = np.concatenate([opinions.given, corrected], -1)
        change = np.where(np.isfinite(opinions.anchors[..., 0]), self.hedge.blend(members), np.nan)
        spread = self.conformal.stretch(opinions.spread)
        changes = (change[..., None] + spread) * features.scale[..., None]
        if keep is not None:
            # A slow sensor that never reports just after the hour says nothing about the quarter
            # of an hour in which it does.
            taught = change.copy()
            taught[..., 0][features.scale[..., 0] < _SILENT * features.scale[..., 1]] = np.nan
            frame = np.broadcast_arrays(
                features.now[..., None], features.lattice.step[..., None], features.scale, taught
            )
            entries = [np.stack(frame, -1), members, opinions.anchors, opinions.inputs, changes]
            self.ledger.write(keep, np.concatenate(entries, -1, dtype=np.float32))
        return Verdict(change, spread, changes)

    def learn(self, lesson: Lesson) -> None:
        """Score the forecasts that a lesson answers, as they were issued."""
        now, step, scale, change, members, anchors, inputs, changes = np.split(
            self.ledger.read(lesson), self._columns[:-1], -1
        )
        truth = np.where(np.isnan(change), np.nan, lesson.truth[..., None] - now)
        if np.isnan(truth).all():
            return
        # Huber weights make the squared loss act like the absolute one that is scored.
        huber = _HUBER / np.maximum(np.abs(truth / scale - change), _HUBER)
        self.regression.learn(
            filled(inputs), filled(truth / scale - anchors), filled(huber[..., 0])
        )
        self.hedge.learn(members * scale, (change * scale)[..., 0], truth[..., 0])
        readings = np.where(lesson.averaged[..., None], np.nan, truth)
        self.conformal.learn(_beyond(readings, step, changes))


def _beyond(truth: Floats, step: Floats, quantiles: Floats) -> Floats:
    """Return the share of each outcome that lies beyond each quantile, away from the median.

    A reading stands for anything within half a step of it. Counting it as a point would let a
    coarse sensor's band shrink to nothing.
    """
    return (0.5 + SIDES * (truth - quantiles) / step).clip(0, 1)


def as_readings(lattice: Lattice, changes: Floats) -> Floats:
    """Turn quantiles of the change into values that the sensor could report.

    The low and the high take in the present reading and the whole curve.
    """
    now, step = lattice.now[..., None, None], lattice.step[..., None, None]
    readings = lattice.nearest(now + changes - _INWARD * SIDES * step)
    median = readings[..., MEDIAN, None]
    readings = np.where(SIDES * (readings - median) > 0, readings, median)
    curve = readings[:, :, :LOW]
    for head, extreme in ((LOW, np.minimum), (HIGH, np.maximum)):
        reached = extreme(extreme.reduce(curve, 2), now[:, :, 0])
        readings[:, :, head] = extreme(readings[:, :, head], reached)
    return possible(readings)
