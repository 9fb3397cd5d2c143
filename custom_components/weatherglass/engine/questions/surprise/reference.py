"""The forecast that a surprise has left. It is frozen, since later ones follow the reading."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
import math
from typing import Any, Self

import numpy as np

from ...gap_statistics import filled
from ...nowcast.scenarios import KNOTS
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, time_of
from . import setpoints
from .deviations import Check
from .recent_past import Past

_CORRECTION_LASTS = 3 * SLOTS_PER_HOUR
"""The time constant with which what the check expected gives way to the forecast."""
_WHOLE_NUMBERS = ("sign", "issued", "origin", "announced", "quiet")
_NUMBERS = ("correction", "furthest", "peak")
_CURVES = ("medians", "lower", "upper")


@dataclass(frozen=True, kw_only=True)
class Surprise:
    """A reading, beside what had been expected for now with its 90 % band."""

    since: datetime
    """When the reading was last as expected, as far as the check that noticed can tell."""
    above: bool
    reading: float
    expected: float
    lower: float
    upper: float


@dataclass
class Reference:
    """An open surprise. Times are slots, and the fields are stored."""

    sign: int
    issued: int
    origin: int
    announced: int
    medians: list[float]
    lower: list[float]
    upper: list[float]
    """By knot of the forecast: the median, and how far the band reaches from it."""
    correction: float
    """What the check expected at the announcement, less the median."""
    furthest: float
    """The most extreme reading so far."""
    peak: float = 0
    """The highest score so far."""
    quiet: int = 0
    """For how many slots in sight it has looked over."""

    @classmethod
    def frozen(cls, past: Past, check: Check, expected: float) -> Self:
        """Take the last forecast from before the check's origin."""
        origin = past.now - check.span
        issued = origin - origin % SLOTS_PER_HOUR
        changes, lower, upper = filled(past.expectations.curve(past.series, issued)).T
        start, reading = past.readings(np.array([issued, past.now])).tolist()
        medians = (expected if math.isnan(start) else start) + changes
        return cls(
            sign=check.sign,
            issued=issued,
            origin=origin,
            announced=past.now,
            medians=medians.round(4).tolist(),
            lower=(lower - changes).round(4).tolist(),
            upper=(upper - changes).round(4).tolist(),
            correction=expected - float(np.interp(past.now - issued, KNOTS, medians)),
            furthest=reading,
        )

    @classmethod
    def restored(cls, stored: Mapping[str, Any]) -> Self:
        """Take the stored form."""
        fields: dict[str, Any] = {name: int(stored[name]) for name in _WHOLE_NUMBERS}
        fields |= {name: float(stored[name]) for name in _NUMBERS}
        for name in _CURVES:
            fields[name] = np.array(stored[name], float).reshape(len(KNOTS)).tolist()
        return cls(**fields)

    def shift(self, slots: int) -> None:
        """Move with a clock that was set."""
        self.issued += slots
        self.origin += slots
        self.announced += slots

    def compare(self, past: Past, reading: float) -> Surprise:
        """Hold the present reading against it."""
        kind, age = past.series.kind, max(past.now - self.announced, 0)
        expected = float(np.interp(past.now - self.issued, KNOTS, self.medians))
        expected += self.correction * math.exp(-age / _CORRECTION_LASTS)
        # The correction knew the reading at the origin, so the band opens from there.
        reach = [np.interp(past.now - self.origin, KNOTS, end) for end in (self.lower, self.upper)]
        band = (expected + np.array([0, *reach])).clip(kind.lowest, kind.highest)
        expected, lower, upper = band.round(kind.decimals).tolist()
        return Surprise(
            since=time_of(self.origin),
            above=self.sign > 0,
            reading=round(reading, kind.decimals),
            expected=expected,
            lower=lower,
            upper=upper,
        )

    def is_back(self, past: Past, reading: float) -> bool:
        """Follow the reading, and tell whether it is no longer beyond the band."""
        goes_further = self.sign * (reading - self.furthest) > 0
        if goes_further:
            self.furthest = reading
        # With the heating turned off for an open window, the room will not come back by itself.
        if setpoints.moved(past, self.origin, self.sign) and not goes_further:
            return True
        surprise = self.compare(past, reading)
        if surprise.above:
            return surprise.reading <= surprise.upper
        return surprise.reading >= surprise.lower

    def has_lapsed(self, past: Past) -> bool:
        """Tell whether the forecast has run out, or was about another sensor."""
        return past.now > self.issued + SLOTS_PER_DAY or past.level_from > self.origin
