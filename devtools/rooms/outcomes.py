"""Forecasts beside what came."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.series.slots import Flags, Floats


@dataclass(frozen=True)
class Outcomes:
    """By (issue, hours ahead from 1)."""

    bands: Floats
    """By [value, lower, upper]."""
    now: Floats
    truth: Floats
    """NaN where it is not scored."""

    @classmethod
    def joined(cls, parts: Sequence[Outcomes]) -> Outcomes:
        """Put issues together."""
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))

    def only(self, issues: slice | Flags = slice(None), hours: slice = slice(None)) -> Outcomes:
        """Return some issues and hours."""
        return Outcomes(self.bands[issues, hours], self.now[issues], self.truth[issues, hours])

    @property
    def error(self) -> float:
        """Return the mean absolute error."""
        return self._mean(np.abs(self.bands[..., 0] - self.truth))

    @property
    def persistence_error(self) -> float:
        """Return that of expecting no change."""
        return self._mean(np.abs(self.now - self.truth))

    @property
    def coverage(self) -> float:
        """Return the share of outcomes in the band."""
        lower, upper = self.bands[..., 1] - 1e-4, self.bands[..., 2] + 1e-4
        return self._mean(1.0 * ((lower <= self.truth) & (self.truth <= upper)))

    @property
    def width(self) -> float:
        """Return the band's mean width."""
        return self._mean(self.bands[..., 2] - self.bands[..., 1])

    def _mean(self, values: Floats) -> float:
        return float(values[np.isfinite(self.truth + self.bands[..., 0])].mean())
