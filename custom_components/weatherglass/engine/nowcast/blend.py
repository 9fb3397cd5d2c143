"""Members in, calibrated quantiles out: forecast, keep as issued, and learn from the outcome."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..learning import Hedge, Ridge
from ..series.slots import SLOTS_PER_HOUR, Floats, Ints
from ..state import Stateful
from .bands import Bands, Frame
from .heads import FIRST_DAY
from .lessons import Lesson, head_set, hourly_ledger
from .tuning import Tuning

_ERROR_HALF_LIFE = 14 * 24
_HUBER = 0.3


@dataclass(frozen=True, kw_only=True)
class BlendSpec:
    """What a blend is made of."""

    members: Mapping[str, float]
    """Starting weights: of the given members first, then of the regressions."""
    regressions: int
    ridge: float
    blend_rate: float
    heads: slice = FIRST_DAY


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
    """The median, in units of the head's scale."""
    changes: Floats
    """By level: the calibrated quantiles of the change, in the target's unit."""


class Blend(Stateful):
    """Regressions, Hedge and calibration for some targets, at each of some heads."""

    STATE = ("regression", "hedge", "bands", "ledger", "inputs")

    def __init__(self, spec: BlendSpec, targets: int, inputs: int, tuning: Tuning) -> None:
        """Start untaught, for so many targets, and so many inputs to the regressions."""
        heads = head_set(targets, spec.heads)
        self.members = tuple(spec.members)
        self.regression = Ridge(
            heads, inputs, spec.regressions, ridge=spec.ridge, half_life=tuning.memory_days * 24
        )
        self.hedge = Hedge(
            heads,
            np.array(list(spec.members.values())),
            rate=spec.blend_rate * tuning.blend_rate,
            half_life=_ERROR_HALF_LIFE,
        )
        self.bands = Bands(targets, spec.heads, tuning.band_rate)
        self.ledger = hourly_ledger(
            targets,
            spec.heads,
            scale=None,
            change=None,
            members=len(self.members),
            anchors=spec.regressions,
        )
        self.inputs = hourly_ledger(targets, spec.heads, rough=True, inputs=inputs)

    def forecast(self, frame: Frame, given: BlendInput, keep: Ints | None) -> BlendOutput:
        """Blend and calibrate. With `keep`, the issue slots, the forecasts are learned from."""
        corrected = given.anchors + self.regression.predict(given.inputs)
        members = np.concatenate([given.members, corrected], -1)
        change = np.where(np.isfinite(given.anchors[..., 0]), self.hedge.predict(members), np.nan)
        if keep is not None:
            is_open = frame.least < frame.most
            self.ledger.write(
                keep // SLOTS_PER_HOUR,
                scale=frame.scale,
                change=np.where(frame.telling & is_open, change, np.nan),
                members=members,
                anchors=given.anchors,
            )
            self.inputs.write(keep // SLOTS_PER_HOUR, inputs=given.inputs)
        return BlendOutput(change, self.bands.around(change, given.spread, frame, keep))

    def learn(self, lesson: Lesson) -> None:
        """Score the forecasts that a lesson answers, as they were issued."""
        issued = self.ledger.read(lesson.hours)
        scale, change = issued["scale"], issued["change"]
        if np.isnan(scale).all():
            return
        truth = np.where(np.isnan(change), np.nan, lesson.change)
        scaled, inputs = truth / scale, self.inputs.read(lesson.hours)["inputs"]
        # Huber weights make the squared loss act like the absolute one that is scored.
        huber = _HUBER / np.maximum(np.abs(scaled - change), _HUBER)
        self.regression.learn(inputs, scaled[..., None] - issued["anchors"], huber)
        self.hedge.learn(issued["members"] * scale[..., None], change * scale, truth)
        self.bands.learn(lesson)


def gather(shape: tuple[int, ...], *parts: Floats) -> Floats:
    """Join inputs by (issue, target, head, input), broadcast to `shape`, with zero in the gaps."""
    inputs = np.concatenate(
        [np.broadcast_to(part, (*shape, part.shape[-1])) for part in parts], -1, dtype=np.float32
    )
    inputs[np.isnan(inputs)] = 0
    return inputs
