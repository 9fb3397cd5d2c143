"""What is normal on each day of the year."""

from dataclasses import dataclass

import numpy as np

from ..series.slots import Floats, Ints
from ..state import Stateful
from .air_rows import AIR_KINDS, TEMPERATURE_ROW
from .days import Field
from .horizons import retention
from .restlessness import Restlessness
from .seasons import (
    SPREAD_TERMS,
    TERMS,
    SeasonalPrior,
    cycle_strengths,
    harmonics,
    season_strength,
    year_share,
)

_BINS = 365
_BASIS = harmonics((np.arange(_BINS) + 0.5) / _BINS)
_PRODUCTS = (_BASIS[:, :, None] * _BASIS[:, None, :]).reshape(_BINS, -1)
_HALF_LIFE = 8 * 365
_DAYS_PER_SPELL = 8
"""Anomalies come in spells, so this many days tell as much as one independent value."""
OWN_SEASONS_FROM, _OWN_SEASONS_BY = 30, 180
_PRIOR_VARIANCE_DAYS, _PRIOR_VARIANCE_FADES = 10, 60
_SPREAD_PRIOR_DAYS = 100
_LEAST_VARIANCE, _LEAST_SHARE = 0.05**2, 0.25


@dataclass(frozen=True)
class Normals:
    """The climate by (target, day), in °C, % or hPa."""

    value: Floats
    scale: Floats
    """The standard deviation of a day about `value`, with the doubt about `value` itself."""
    below: Floats
    above: Floats
    """How far the day's low and its high usually are from its mean."""


class Climatology(Stateful):
    """Annual harmonics, by ridge regression toward the seasonal cycle of similar places.

    The coefficients are `c0 + (XᵀX / n + P)⁻¹ Xᵀ(y - X c0) / n`, where `c0` and `P` are the
    prior's mean and precision, and `n` is the variance of a day times the length of a spell.
    The level has no prior, so that one model serves a freezer and a desert.
    """

    STATE = ("days", "sums", "coefficients", "covariance", "variance", "spreads", "restlessness")

    def __init__(self, latitude: float, prior: SeasonalPrior) -> None:
        """Start from the prior."""
        self._latitude, self._prior = latitude, prior
        self._precision = np.zeros((len(AIR_KINDS), TERMS, TERMS))
        self._precision[:, 1:, 1:] = np.linalg.inv(prior.covariance)
        self._shapes = np.zeros((3, len(AIR_KINDS), SPREAD_TERMS))
        self._shapes[0] = season_strength(latitude) * prior.variance_cycle
        self._shapes[..., 0] = 1
        self._seasonal = np.maximum(self._shapes @ _BASIS[:, :SPREAD_TERMS].T, _LEAST_SHARE)
        self.restlessness = Restlessness(season_strength(latitude))
        self.days = np.zeros(len(AIR_KINDS), int)
        self.sums = np.zeros((5, len(AIR_KINDS), _BINS))
        """By time of year: days, and their means, squared means, `below` and `above`."""
        self.coefficients = np.zeros((len(AIR_KINDS), TERMS))
        self.covariance = np.zeros((len(AIR_KINDS), TERMS, TERMS))
        self.variance = prior.variance.astype(float)
        self.spreads = np.zeros((3, len(AIR_KINDS), SPREAD_TERMS))
        """Coefficients of the variance, `below` and `above`."""

    @property
    def year_seen(self) -> Floats:
        """Return the share of the year's five-day periods in which each target has a day."""
        return self.sums[0].reshape(len(AIR_KINDS), -1, 5).any(2).mean(1)

    def learn(self, day: int, summary: Floats) -> None:
        """Take a day's summary (target, field), and fit again."""
        mean, low, high = summary[:, [Field.MEAN, Field.LOW, Field.HIGH]].T
        if not (known := np.isfinite(mean)).any():
            return
        self.days += known
        self.sums *= retention(known, _HALF_LIFE)[:, None]
        time_of_year = int(year_share(np.array(day), self._latitude) * _BINS)
        self.sums[:, known, time_of_year] += np.array(
            [known, mean, mean**2, mean - low, high - mean]
        )[:, known]
        usual = self._prior.restlessness * self._seasonal[0, TEMPERATURE_ROW, time_of_year] ** 0.5
        self.restlessness.learn(day, float(mean[TEMPERATURE_ROW]), float(usual))
        gram = (self.sums[0] @ _PRODUCTS).reshape(-1, TERMS, TERMS)
        gram[self.days == 0, 0, 0] = 1
        self._fit_mean(gram)
        self._fit_spreads(gram[:, :SPREAD_TERMS, :SPREAD_TERMS])

    def shift(self, shifts: Floats) -> None:
        """Move each target's past to a new level."""
        count, total, squares = self.sums[:3]
        by = shifts[:, None]
        squares += by * (2 * total + by * count)
        total += by * count
        self.coefficients[:, 0] += shifts
        self.restlessness.temperature += float(shifts[TEMPERATURE_ROW])

    def normals(self, days: Ints) -> Normals:
        """Return the climate of these days."""
        basis = harmonics(year_share(days, self._latitude))
        cycles = self.spreads @ basis[:, :SPREAD_TERMS].T
        variance, below, above = np.maximum(cycles, _LEAST_SHARE * self.spreads[..., :1])
        doubt = (basis @ self.covariance * basis).sum(2)
        scale = np.sqrt(np.maximum(variance + doubt, _LEAST_VARIANCE))
        return Normals(self.coefficients @ basis.T, scale, below, above)

    def _fit_mean(self, gram: Floats) -> None:
        count, total = self.sums[:2]
        strengths = cycle_strengths(self._latitude, self.restlessness.share)
        cycle = strengths[:, None] * self._prior.cycle
        # Seasons that are stronger than usual are less certain in proportion.
        precision = self._precision / strengths.clip(1)[:, None, None] ** 2
        noise = (self.days.clip(1, _DAYS_PER_SPELL) * self.variance)[:, None, None]
        unexplained = ((total - count * (cycle @ _BASIS.T)) @ _BASIS)[..., None]
        # A few weeks cannot tell a warm spell from a season, so at first only the level moves.
        freedom = (self.days - OWN_SEASONS_FROM) / (_OWN_SEASONS_BY - OWN_SEASONS_FROM)
        penalty = noise * precision / freedom.clip(1e-6, 1)[:, None, None]
        self.coefficients = cycle + np.linalg.solve(gram + penalty, unexplained)[..., 0]
        self.covariance = np.linalg.inv(gram / noise + precision)

    def _fit_spreads(self, gram: Floats) -> None:
        """Fit each spread as its annual mean times a cycle, which is shrunk toward the prior's."""
        count, total, squares, below, above = self.sums
        normal = self.coefficients @ _BASIS.T
        totals = np.array([squares - 2 * normal * total + count * normal**2, below, above])
        expected = count * self._seasonal
        level = totals.sum(2) / np.maximum(expected.sum(2), _LEAST_SHARE)
        unexplained = (totals - level[..., None] * expected) @ _BASIS[:, :SPREAD_TERMS]
        ridge = gram + _SPREAD_PRIOR_DAYS * np.eye(SPREAD_TERMS)
        departure = np.linalg.solve(ridge, unexplained[..., None])[..., 0]
        borrowed = _PRIOR_VARIANCE_DAYS * np.exp(-self.days / _PRIOR_VARIANCE_FADES)
        level[0] += (self._prior.variance - level[0]) * borrowed / (borrowed + self.days)
        self.variance = np.maximum(level[0], _LEAST_VARIANCE)
        self.spreads = level[..., None] * self._shapes + departure
