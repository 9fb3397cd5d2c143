"""Members in, calibrated quantiles out: forecast, keep as issued, and learn from the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..quantities import TARGETS, Channel, Floats, Ints
from ..state import Stateful
from .conformal import Conformal
from .features import Features
from .gappy import filled
from .heads import HIGH, LEVELS, LOW
from .hedge import Hedge
from .ledger import Ledger, Lesson
from .rls import Regression
from .tuning import Tuning

K: dict[str, float] = dict(huber=0.3, snap=1, snapq=0.0)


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
    band_eagerness: float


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
    quantiles: Floats
    """By level, in the target's unit."""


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
        self.conformal = Conformal(
            rate=recipe.band_rate * tuning.band_rate, eagerness=recipe.band_eagerness
        )
        widths = [1, 1, 1, len(self.members), recipe.regressions, recipe.inputs, len(LEVELS)]
        self._columns = np.cumsum(widths)
        self.ledger = Ledger(len(TARGETS), sum(widths))

    def forecast(self, features: Features, opinions: Opinions, keep: Ints | None) -> Verdict:
        """Blend and calibrate. With `keep`, the issue slots, the forecasts are learned from."""
        corrected = opinions.anchors + self.regression.predict(opinions.inputs)
        members = np.concatenate([opinions.given, corrected], -1)
        change = np.where(np.isfinite(opinions.anchors[..., 0]), self.hedge.blend(members), np.nan)
        spread = self.conformal.stretch(opinions.spread)
        quantiles = _as_readings(features, change[..., None] + spread)
        if keep is not None:
            now = np.broadcast_to(features.now[..., None], change.shape)
            frame = np.stack([now, features.scale, change], -1)
            entries = [frame, members, opinions.anchors, opinions.inputs, quantiles]
            self.ledger.write(keep, np.concatenate(entries, -1, dtype=np.float32))
        return Verdict(change, spread, quantiles)

    def learn(self, lesson: Lesson) -> None:
        """Score the forecasts that a lesson answers, as they were issued."""
        now, scale, change, members, anchors, inputs, quantiles = np.split(
            self.ledger.read(lesson), self._columns[:-1], -1
        )
        truth = np.where(np.isnan(change), np.nan, lesson.truth[..., None] - now)
        if np.isnan(truth).all():
            return
        # Huber weights make the squared loss act like the absolute one that is scored.
        huber = K["huber"] / np.maximum(np.abs(truth / scale - change), K["huber"])
        self.regression.learn(
            filled(inputs), filled(truth / scale - anchors), filled(huber[..., 0])
        )
        self.hedge.learn(members * scale, (change * scale)[..., 0], truth[..., 0])
        self.conformal.learn(quantiles, np.where(lesson.averaged, np.nan, lesson.truth))


def _as_readings(features: Features, changes: Floats) -> Floats:
    """Turn scaled quantiles into values that the sensor could report."""
    changes = changes * features.scale[..., None]
    step = np.maximum(features.step, 0.01)[..., None]
    if K["snap"]:
        changes = np.rint(changes / step + K["snapq"] * np.sign(LEVELS - 0.5)) * step
    low, high, path = changes[:, :, LOW], changes[:, :, HIGH], changes[:, :, :LOW]
    np.minimum(low, path.min(2), out=low)
    np.maximum(high, path.max(2), out=high)
    readings = (features.now[..., None, None] + changes).round(2)
    readings[:, Channel.HUMIDITY] = readings[:, Channel.HUMIDITY].clip(0, 100)
    return readings
