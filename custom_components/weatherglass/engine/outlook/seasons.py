"""Annual harmonics, and what is known of them before a place has a history."""

from dataclasses import dataclass

import numpy as np

from ..air.physics import YEAR_DAYS
from ..series.slots import Floats, Ints
from .air_rows import AIR_KINDS, TEMPERATURE_ROW

HARMONICS = 3
TERMS = 1 + 2 * HARMONICS
SPREAD_TERMS = 5
"""Spreads are noisier than means, so they take only a constant and two harmonics."""

_FULL_SEASONS_LATITUDE = 45
_ELASTICITY = 0.75
"""The training stations suggest 1, but few of them have calm days and strong seasons."""


@dataclass(frozen=True)
class SeasonalPrior:
    """The seasonal cycles of other places of one placement. The first axis is the target."""

    cycle: Floats
    """Coefficients (target, term) at full strength; the constant is 0."""
    covariance: Floats
    """Of those coefficients between places, without the constant."""
    variance: Floats
    """Of a day's anomaly."""
    variance_cycle: Floats
    """Coefficients of that variance as a share of its annual mean, less 1."""
    restlessness: Floats
    """One figure: how far the mean temperature moves from day to day at full strength."""


def season_strength(latitude: float) -> float:
    """Return how strong seasons are: 0 at the equator, 1 from 45° on."""
    return min(abs(latitude) / _FULL_SEASONS_LATITUDE, 1)


def cycle_strengths(latitude: float, restlessness: float) -> Floats:
    """Return the strength of each target's seasons, given restlessness as a share of the prior's.

    What evens out the temperature from day to day, be it the sea or a wall, evens out its year too.
    """
    strengths = np.full(len(AIR_KINDS), season_strength(latitude), float)
    strengths[TEMPERATURE_ROW] **= 1 - _ELASTICITY
    strengths[TEMPERATURE_ROW] *= restlessness**_ELASTICITY
    return strengths


def year_share(days: Ints, latitude: float) -> Floats:
    """Return the time of year from 0 to 1, half a year on in the south: 0 is always winter."""
    return (days / YEAR_DAYS + (latitude < 0) / 2) % 1


def harmonics(share: Floats) -> Floats:
    """Return (time, term): 1, then cos and sin of `2πk * share` for k = 1 to `HARMONICS`."""
    angles = 2 * np.pi * share[:, None] * np.arange(1, HARMONICS + 1)
    basis = np.ones((len(share), TERMS))
    basis[:, 1::2], basis[:, 2::2] = np.cos(angles), np.sin(angles)
    return basis
