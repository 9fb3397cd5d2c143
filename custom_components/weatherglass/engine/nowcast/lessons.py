"""When the nowcast learns, from which outcomes, and what each of them counts for."""

from dataclasses import dataclass

import numpy as np

from ..learning import HeadSet, Ledger
from ..series.grid import Window
from ..series.quantities import HOUR, TARGETS, Flags, Floats, Ints
from .heads import LEADS, MATURITY, outcomes

LESSON_HOURS = 6
"""Learners are updated at every sixth UTC hour, however the rows arrive."""

_WAIT = -(-MATURITY // HOUR)
"""By head: the whole hours until its outcome is known."""
_WAIT_FOR_PATHS = np.full_like(_WAIT, _WAIT.max())
_HOURS_KEPT = _WAIT.max() + LESSON_HOURS
_HEADS = np.arange(len(MATURITY))[:, None]
_NEEDS_READINGS = (MATURITY < 6 * HOUR) | (_HEADS[:, 0] >= len(LEADS))


def _sharing() -> Floats:
    """Let heads at nearly the same lead learn from each other; the low and the high stand apart."""
    position = np.append(np.log(LEADS + HOUR / 2), [10, 20])
    likeness = np.exp(-0.5 * ((position[:, None] - position) / 0.25) ** 2)
    likeness[likeness < 1e-3] = 0
    return likeness / likeness.sum(1, keepdims=True)


HEAD_SET = HeadSet(
    series=len(TARGETS), evidence=np.maximum(MATURITY / HOUR, 1) ** -0.5, sharing=_sharing()
)


@dataclass(frozen=True)
class Lesson:
    """The outcomes that became known since the last lesson, by (target, head, sample)."""

    hours: Ints
    """By (head, sample): the hour of issue."""
    truth: Floats
    """NaN where there is nothing to learn."""
    averaged: Flags
    """Where the truth is an hourly mean, which is too smooth to teach a band."""

    @classmethod
    def at(cls, window: Window, slot: int) -> tuple[Lesson, Lesson]:
        """Collect each head's newest outcomes, and the whole paths that have become known."""
        first = slot // HOUR - _HOURS_KEPT + 1
        truth, averaged = outcomes(window, np.arange(first, slot // HOUR) * HOUR)
        truth[averaged & _NEEDS_READINGS] = np.nan

        def after(wait: Ints) -> Lesson:
            hours = slot // HOUR - wait[:, None] - np.arange(LESSON_HOURS)
            picked = np.s_[:, _HEADS, hours - first]
            return cls(hours, truth.transpose(1, 2, 0)[picked], averaged.transpose(1, 2, 0)[picked])

        return after(_WAIT), after(_WAIT_FOR_PATHS)


def hourly_ledger(series: int, *, paths: bool = False, **columns: int | None) -> Ledger:
    """Return a ledger by hour of issue, deep enough for lessons or for those of whole `paths`."""
    return Ledger(series, (_WAIT_FOR_PATHS if paths else _WAIT) + LESSON_HOURS, columns)
