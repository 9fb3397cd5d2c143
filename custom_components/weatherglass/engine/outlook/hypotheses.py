"""Twelve guesses at what a series is like. `DayFilter` tries them all.

Each says that a day is `level + season + weekday + spell + drift + noise`, and how large each part
is. Variances are shares of that of the noise and the spell together, so they have no unit.
"""

from dataclasses import dataclass
from itertools import product

import numpy as np

from ..series.slots import Floats, Ints
from .seasons import harmonics, year_share

SPELL, LEVEL = 0, 2
ANOMALY, SEASON, WEEK = slice(0, 2), slice(3, 7), slice(7, 14)
PARTS = WEEK.stop

_TEXTURES = ((0.25, 0.5, 1), (0.6, 0.7, 1), (0.97, 0.85, 3))
"""From a house's load to a pool: the spell's share, what a day leaves of it, the seasons' size."""
_SEASONS = (0.2, 2)
_HARMONIC_SHARES = np.array([1, 1, 0.15, 0.15])
_WEEKS = (0.01, 0.15)
_WEEKEND = 3
"""What Saturday and Sunday have in common, against what sets any one day apart."""
_SOLAR_SEASONS = 0.3
"""The sun's course explains most of a solar series' year."""
_DRIFT, _DRIFT_DAYS = 0.4, 30
_ANY_LEVEL, _LEVEL_WALK = 1e4, 1e-4


@dataclass(frozen=True)
class Hypotheses:
    """By (hypothesis, ...)."""

    covariance: Floats
    """Of the parts, before any day is seen."""
    kept: Floats
    """The share of each part that is left a day later."""
    renewed: Floats
    """The variance that each part gains in a day."""
    noise: Floats


def hypotheses(*, solar: bool) -> Hypotheses:
    """Return every combination of a texture, a size of the seasons and a size of the week."""
    combinations = list(product(_TEXTURES, _SEASONS, _WEEKS))
    covariance = np.zeros((len(combinations), PARTS, PARTS))
    kept, renewed = np.ones((len(combinations), PARTS)), np.zeros((len(combinations), PARTS))
    is_weekend = (np.arange(7) + 3) % 7 >= 5  # Day 0 was a Thursday.
    centred = np.eye(7) - 1 / 7
    weekdays = centred @ (np.eye(7) + _WEEKEND * np.outer(is_weekend, is_weekend)) @ centred
    for index, ((spell, lasting, seasonal), season, week) in enumerate(combinations):
        seasons = _HARMONIC_SHARES * season * seasonal * (_SOLAR_SEASONS if solar else 1)
        covariance[index, : WEEK.start, : WEEK.start] = np.diag(
            [spell, _DRIFT, _ANY_LEVEL, *seasons]
        )
        covariance[index, WEEK, WEEK] = 0 if solar else week * weekdays
        kept[index, ANOMALY] = lasting, np.exp(-1 / _DRIFT_DAYS)
        renewed[index, ANOMALY] = np.array([spell, _DRIFT]) * (1 - kept[index, ANOMALY] ** 2)
    renewed[:, LEVEL] = _LEVEL_WALK
    return Hypotheses(covariance, kept, renewed, 1 - covariance[:, SPELL, SPELL])


def terms(days: Ints) -> Floats:
    """Return what each part counts for on these days, by (day, part)."""
    weights = np.ones((len(days), PARTS))
    # The guesses favour no season, so the hemisphere does not matter.
    weights[:, SEASON] = harmonics(year_share(days, 0))[:, 1 : 1 + len(_HARMONIC_SHARES)]
    weights[:, WEEK] = days[:, None] % 7 == np.arange(7)
    return weights
