"""When the nowcast learns, from which outcomes, and what each of them counts for."""

from dataclasses import dataclass

import numpy as np

from ..learning import HeadSet, Ledger
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, Ints
from ..series.window import Window
from .heads import HEADS, IS_LEAD, LOW, MATURITY, outcomes

LESSON_HOURS = 6
"""Learners are updated at every sixth UTC hour, however the rows arrive."""
LESSON_SLOTS = LESSON_HOURS * SLOTS_PER_HOUR

_WAIT = -(-MATURITY // SLOTS_PER_HOUR)
"""By head: the whole hours until its outcome is known."""
_WAIT_FOR_PATHS = np.full(LOW, SLOTS_PER_DAY // SLOTS_PER_HOUR)
_HOURS_KEPT = _WAIT.max() + LESSON_HOURS
_NEEDS_READINGS = (MATURITY < 6 * SLOTS_PER_HOUR) | ~IS_LEAD


@dataclass(frozen=True)
class Lesson:
    """The outcomes that became known since the last lesson, by (target, head, sample)."""

    hours: Ints
    """By (head, sample): the hour of issue."""
    change: Floats
    """From the reading at the issue. NaN where there is nothing to learn."""
    averaged: Flags
    """Where the outcome is an hourly mean, which is too smooth to teach a band."""

    @classmethod
    def at(cls, window: Window, slot: int) -> tuple[Lesson, Lesson]:
        """Collect each head's newest outcomes, and the first days that have become known whole."""
        first = slot // SLOTS_PER_HOUR - _HOURS_KEPT + 1
        issued = np.arange(first, slot // SLOTS_PER_HOUR) * SLOTS_PER_HOUR
        truth, averaged = outcomes(window, issued)
        change = truth - window.values[:, window.index(issued)].T[..., None]
        change[averaged & _NEEDS_READINGS] = np.nan

        def after(wait: Ints) -> Lesson:
            hours = slot // SLOTS_PER_HOUR - wait[:, None] - np.arange(LESSON_HOURS)
            picked = np.s_[:, HEADS[: len(wait), None], hours - first]
            by_head = change.transpose(1, 2, 0), averaged.transpose(1, 2, 0)
            return cls(hours, by_head[0][picked], by_head[1][picked])

        return after(_WAIT), after(_WAIT_FOR_PATHS)

    def of_targets(self, targets: list[int]) -> Lesson:
        """Return the part about some targets."""
        return Lesson(self.hours, self.change[targets], self.averaged[targets])

    def of_heads(self, heads: slice) -> Lesson:
        """Return the part about some heads."""
        return Lesson(self.hours[heads], self.change[:, heads], self.averaged[:, heads])


def head_set(series: int, heads: slice) -> HeadSet:
    """Let heads at nearly the same lead learn from each other. A day's summaries stand apart."""
    position = np.where(IS_LEAD, np.log(MATURITY + SLOTS_PER_HOUR / 2), 10 * HEADS)[heads]
    likeness = np.exp(-0.5 * ((position[:, None] - position) / 0.25) ** 2)
    likeness[likeness < 1e-3] = 0
    return HeadSet(
        series=series,
        evidence=np.maximum(MATURITY[heads] / SLOTS_PER_HOUR, 1) ** -0.5,
        sharing=likeness / likeness.sum(1, keepdims=True),
    )


def hourly_ledger(
    series: int, heads: slice, *, rough: bool = False, **columns: int | None
) -> Ledger:
    """Return a ledger by hour of issue that is deep enough for these heads' lessons."""
    return Ledger(series, _WAIT[heads] + LESSON_HOURS, columns, rough=rough)


def path_ledger(series: int, **columns: int | None) -> Ledger:
    """Return one for the first day's leads, that keeps them until the whole day is known."""
    return Ledger(series, _WAIT_FOR_PATHS + LESSON_HOURS, columns)
