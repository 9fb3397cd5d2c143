"""Turn a rate's readings into its mean over the hour up to each slot."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..gap_statistics import mean
from ..state import Stateful
from .slots import SLOTS_PER_HOUR, Flags, Floats


class HourlyMean(Stateful):
    """A reading stands for the slot that it closes, so an hour is the last twelve readings."""

    STATE = ("readings",)

    def __init__(self) -> None:
        """Start with no reading."""
        self.readings: Floats = np.full(SLOTS_PER_HOUR, np.nan)

    def estimate(self) -> float:
        """Guess at the last hour's mean, if there are readings again after a gap."""
        return math.nan if math.isnan(self.readings[-1]) else float(mean(self.readings))

    def advance(self, readings: Floats, averaged: Flags) -> Floats:
        """Take the next slots' readings, of which some may be hourly means already."""
        held = np.concatenate([self.readings, readings])
        self.readings = held[-SLOTS_PER_HOUR:]
        means = sliding_window_view(held[1:], SLOTS_PER_HOUR).mean(1)
        return np.where(averaged | np.isnan(readings), readings, means)
