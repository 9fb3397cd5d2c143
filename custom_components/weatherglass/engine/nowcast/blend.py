"""Members in, calibrated quantiles out: forecast, keep as issued, and learn from the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..learning import Conformal, Hedge, Ridge
from ..series.quantities import HOUR, Floats, Ints
from ..state import Stateful
from .features import Features
from .forecasts import possible
from .heads import HIGH, LEVELS, LOW, MEDIAN, SIDES
from .lattice import Lattice
from .lessons import HEAD_SET, Lesson, hourly_ledger
from .tuning import Tuning

_ERROR_HALF_LIFE = 14 * 24
_HUBER = 0.3
_SILENT = 0.12
_INWARD = 0.4
"""In steps. Rounded to the nearest step, a coarse sensor's band would hold too many outcomes."""


@dataclass(frozen=True, kw_only=True)
class BlendSpec:
    """What a blend is made of."""

    members: Mapping[str, float]
    """Starting weights: of the given members first, then of the regressions."""
    regressions: int
    inputs: int
    ridge: float
    blend_rate: float
    band_rate: float


@dataclass(frozen=True, kw_only=True)
class BlendInput:
    """A blend's input, by (issue, target, head, ...). Changes are in units of the head's scale."""

    members: Floats
    """By member: ready-made forecasts."""
    anchors: Floats
    """By regression: the forecast that it corrects."""
    inputs: Floats
    spread: Floats
    """By level: each quantile less the median, before calibration."""


@dataclass(frozen=True)
class BlendOutput:
    """A blend's output, by (issue, target, head, ...)."""

    change: Floats
    spread: Floats
    changes: Floats
    """By level: the calibrated quantiles of the change, in the target's unit."""


class Blend(Stateful):
    """Regressions, Hedge and conformal calibration for every target and head."""

    STATE = ("regression", "hedge", "conformal", "ledger")

    def __init__(self, spec: BlendSpec, tuning: Tuning) -> None:
        """Start untaught."""
        self.members = tuple(spec.members)
        self.regression = Ridge(
            HEAD_SET,
            spec.inputs,
            spec.regressions,
            ridge=spec.ridge,
            half_life=tuning.memory_days * 24,
        )
        self.hedge = Hedge(
            HEAD_SET,
            np.array(list(spec.members.values())),
            rate=spec.blend_rate * tuning.blend_rate,
            half_life=_ERROR_HALF_LIFE,
        )
        self.conformal = Conformal(HEAD_SET, LEVELS, rate=spec.band_rate * tuning.band_rate)
        self.ledger = hourly_ledger(
            HEAD_SET.series,
            now=None,
            step=None,
            scale=None,
            change=None,
            members=len(self.members),
            anchors=spec.regressions,
            inputs=spec.inputs,
            changes=len(LEVELS),
        )

    def forecast(self, features: Features, given: BlendInput, keep: Ints | None) -> BlendOutput:
        """Blend and calibrate. With `keep`, the issue slots, the forecasts are learned from."""
        corrected = given.anchors + self.regression.predict(given.inputs)
        members = np.concatenate([given.members, corrected], -1)
        change = np.where(np.isfinite(given.anchors[..., 0]), self.hedge.predict(members), np.nan)
        spread = self.conformal.predict(given.spread)
        changes = (change[..., None] + spread) * features.scale[..., None]
        if keep is not None:
            # A slow sensor that never reports just after the hour says nothing about the quarter
            # of an hour in which it does.
            taught = change.copy()
            taught[..., 0][features.scale[..., 0] < _SILENT * features.scale[..., 1]] = np.nan
            self.ledger.write(
                keep // HOUR,
                now=features.now[..., None],
                step=features.lattice.step[..., None],
                scale=features.scale,
                change=taught,
                members=members,
                anchors=given.anchors,
                inputs=given.inputs,
                changes=changes,
            )
        return BlendOutput(change, spread, changes)

    def learn(self, lesson: Lesson) -> None:
        """Score the forecasts that a lesson answers, as they were issued."""
        issued = self.ledger.read(lesson.hours)
        scale, change = issued["scale"], issued["change"]
        truth = np.where(np.isnan(change), np.nan, lesson.truth - issued["now"])
        if np.isnan(truth).all():
            return
        scaled = truth / scale
        # Huber weights make the squared loss act like the absolute one that is scored.
        huber = _HUBER / np.maximum(np.abs(scaled - change), _HUBER)
        self.regression.learn(issued["inputs"], scaled[..., None] - issued["anchors"], huber)
        self.hedge.learn(issued["members"] * scale[..., None], change * scale, truth)
        readings = np.where(lesson.averaged, np.nan, truth)[..., None]
        self.conformal.learn(_beyond(readings, issued["step"][..., None], issued["changes"]))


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
