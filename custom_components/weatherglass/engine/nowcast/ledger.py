"""Hourly forecasts kept as issued until their outcomes are known."""

from dataclasses import dataclass

import numpy as np

from ..series.grid import Window
from ..series.quantities import HOUR, Flags, Floats, Ints
from ..state import Stateful
from .heads import LEADS, MATURITY, outcomes

LESSON_HOURS = 6
"""Learners are updated at every sixth UTC hour, however the rows arrive."""

_HOURS_KEPT = 24 + LESSON_HOURS
_WAIT = -(-MATURITY // HOUR)
_HEADS = np.arange(len(MATURITY))[:, None]
_NEEDS_READINGS = (MATURITY < 6 * HOUR) | (_HEADS[:, 0] >= len(LEADS))

EVIDENCE = np.maximum(MATURITY / HOUR, 1) ** -0.5
"""By head: an outcome's worth, given how much of it the neighbouring hours' forecasts share."""

_position = np.append(np.log(LEADS + HOUR / 2), [10, 20])
NEIGHBOURS = np.exp(-0.5 * ((_position[:, None] - _position) / 0.25) ** 2)
"""By (head, head): how far one head's lessons apply to another. Rows add up to 1."""
NEIGHBOURS[NEIGHBOURS < 1e-3] = 0
NEIGHBOURS /= NEIGHBOURS.sum(1, keepdims=True)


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

        return after(_WAIT), after(np.full_like(_WAIT, 24))


class Ledger(Stateful):
    """One quantity of the last day's forecasts, by (target, head, ...)."""

    STATE = ("hours", "entries")

    def __init__(self, targets: int, *shape: int) -> None:
        """Start empty."""
        self.hours = np.zeros(_HOURS_KEPT, int)
        self.entries = np.zeros((targets, len(MATURITY), _HOURS_KEPT, *shape), np.float32)

    def write(self, issued: Ints, entries: Floats) -> None:
        """Keep entries by (issue, target, head, ...) for these whole hours."""
        hours = issued // HOUR
        self.hours[hours % _HOURS_KEPT] = hours
        self.entries[:, :, hours % _HOURS_KEPT] = np.moveaxis(entries, 0, 2)

    def read(self, lesson: Lesson) -> Floats:
        """Return a lesson's entries by (target, head, sample, ...); NaN where none was written."""
        places = lesson.hours % _HOURS_KEPT
        entries = self.entries[:, _HEADS, places].astype(np.float64)
        entries[:, self.hours[places] != lesson.hours] = np.nan
        return entries
