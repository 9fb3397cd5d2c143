"""Put a calibrated band around a median, and learn from how often it is missed."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..learning import Conformal
from ..series.slots import SLOTS_PER_HOUR, Flags, Floats, Ints
from ..state import Stateful
from .features import Features
from .heads import LEVELS, SIDES
from .lessons import Lesson, head_set, hourly_ledger

_RATE = 0.0005
_SILENT = 0.12
_HAIR = 0.02
"""In units of a head's scale."""
_LOWER, _UPPER = np.searchsorted(LEVELS, (0.05, 0.95))


@dataclass(frozen=True, kw_only=True)
class Frame:
    """What a change is measured against, by (issue, target, head), in the target's unit."""

    now: Floats
    scale: Floats
    step: Floats
    """The sensor's resolution."""
    least: Floats
    most: Floats
    """The range of changes that are possible."""
    telling: Flags
    """Whether the outcome will say anything about the forecast."""

    @classmethod
    def of(cls, features: Features) -> Self:
        """Take all targets and heads."""
        now, scale = features.now[..., None], features.scale
        telling = np.ones(scale.shape, bool)
        # A slow sensor that never reports just after the hour says nothing about the quarter of an
        # hour in which it does.
        telling[..., 0] = scale[..., 0] >= _SILENT * scale[..., 1]
        return cls(
            now=np.broadcast_to(now, scale.shape),
            scale=scale,
            step=np.broadcast_to(features.lattice.step[..., None], scale.shape),
            least=features.lowest - now,
            most=features.highest - now,
            telling=telling,
        )

    def part(self, targets: list[int] | slice, heads: slice) -> Self:
        """Return some targets and heads."""
        return type(self)(**{name: array[:, targets, heads] for name, array in vars(self).items()})


class Bands(Stateful):
    """Conformal calibration of some heads, with the quantiles as they were issued."""

    STATE = ("conformal", "ledger")

    def __init__(self, series: int, heads: slice, rate: float) -> None:
        """Start by believing the spread that is given. `rate` is a multiple of the usual one."""
        self.conformal = Conformal(head_set(series, heads), LEVELS, rate=_RATE * rate)
        self.ledger = hourly_ledger(series, heads, step=None, weight=None, changes=len(LEVELS))

    def around(self, median: Floats, spread: Floats, frame: Frame, keep: Ints | None) -> Floats:
        """Take a median and a spread in units of the scale to quantiles in the target's unit.

        With `keep`, the issue slots, they will be learned from.
        """
        changes = (median[..., None] + self.conformal.predict(spread)) * frame.scale[..., None]
        # A sensor that is not due to report will most likely still show its present reading.
        unchanged = ~frame.telling[..., None] & (SIDES * changes < 0)
        changes = np.where(unchanged, 0, changes)
        # A dark room reads exactly zero, which a band that ends a hair above it would always miss.
        least = frame.least[..., None]
        is_near = (SIDES < 0) & (changes - least < _HAIR * frame.scale[..., None])
        changes = np.where(is_near, np.minimum(changes, least), changes)
        if keep is not None:
            # A quantile that rests on a limit, such as no sun, says nothing about the band's width.
            room = np.minimum(changes - least, frame.most[..., None] - changes)
            is_free = (room > frame.step[..., None] / 2) | (SIDES == 0)
            telling = np.where(is_free & frame.telling[..., None], changes, np.nan)
            # A miss by a hair at dawn must not widen the band at noon, so narrow bands count less.
            weight = np.minimum(spread[..., _UPPER] - spread[..., _LOWER], 1)
            hours = keep // SLOTS_PER_HOUR
            self.ledger.write(hours, step=frame.step, weight=weight, changes=telling)
        return changes

    def learn(self, lesson: Lesson) -> None:
        """Count the share of each outcome that lies beyond each quantile, away from the median.

        A reading stands for anything within half a step of it. Counting it as a point would let a
        coarse sensor's band shrink to nothing.
        """
        issued = self.ledger.read(lesson.hours)
        truth = np.where(lesson.averaged, np.nan, lesson.change)[..., None]
        steps_beyond = SIDES * (truth - issued["changes"]) / issued["step"][..., None]
        self.conformal.learn((0.5 + steps_beyond).clip(0, 1), issued["weight"][..., None])
