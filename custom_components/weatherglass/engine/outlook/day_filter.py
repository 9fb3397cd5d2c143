"""Follow a series' level, seasons, week and anomaly from one figure a day."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..gap_statistics import filled
from ..series.kinds import TYPICAL_LAG_HOURS, Kind
from ..series.slots import Floats, Ints
from ..state import Stateful
from .horizons import retention
from .hypotheses import ANOMALY, LEVEL, PARTS, SPELL, hypotheses, terms

_TEMPER, _FIT_HALF_LIFE = 0.7, 365
"""No hypothesis is exactly right, so a day tells them apart a little less than it seems to."""
_LARGEST_STEP, _LARGEST_SURPRISE = 2, 4
"""In standard deviations: what one freak day may do to the parts, and to the size of errors."""
_USUAL_HALF_LIFE, _RECENT_HALF_LIFE = 365, 12
_RECENT_FADES = 30
"""In days ahead: how long a calm or a restless time is expected to last."""
_GUESS_DAYS, _GUESS_HALF_LIFE, _GUESS_SHARE = 2, 3, 0.25
_SETTLING_DAYS = 7
_PRECISION = 1e-5
"""As a share of the level: issued forecasts are kept to seven digits."""


@dataclass(frozen=True)
class Expected:
    """By (series, day). NaN for a series that has had no day."""

    normal: Floats
    value: Floats
    deviation: Floats
    """The standard deviation of the day about `value`, with the doubt about unseen seasons."""


class DayFilter(Stateful):
    """A Kalman filter for each series and hypothesis, weighted by its likelihood (Magill, 1965).

    The filters have no unit. The size of a series' errors is estimated beside them.
    """

    STATE = ("days", "parts", "covariance", "fit", "guess", "squares", "counts")

    def __init__(self, kinds: Sequence[Kind]) -> None:
        """Start with no day."""
        self._model = hypotheses(solar=False)
        self._kept_jointly = self._model.kept[:, :, None] * self._model.kept[:, None]
        self._renewed = self._model.renewed[:, :, None] * np.eye(PARTS)
        self._kinds = kinds
        self._ordinary = np.array([[_typical_change(kind, hours=1)] for kind in kinds])
        self._finest = np.array([[10.0**-kind.decimals] for kind in kinds])
        shape = len(kinds), len(self._model.noise)
        self.days = np.zeros(len(kinds), int)
        self.parts = np.zeros((*shape, PARTS))
        self.covariance = np.array([hypotheses(solar=kind.solar).covariance for kind in kinds])
        self.fit = np.zeros(shape)
        """The log-likelihood."""
        self.guess = np.ones(len(kinds))
        """At the variance, until there are errors to go by."""
        self.squares = np.zeros((2, *shape))
        self.counts = np.zeros((2, len(kinds), 1))
        """Sums of squared errors and of days, with a long memory and with a short one."""

    @property
    def tau_days(self) -> Floats:
        """Return the time in which each series' spells fade to 1/e."""
        return self._weights @ (-1 / np.log(self._model.kept[:, SPELL]))

    def learn(self, day: int, rates: Floats) -> None:
        """Move on by a day, and take its figure for each series, or NaN."""
        self.parts *= self._model.kept
        self.covariance = self.covariance * self._kept_jointly + self._renewed
        known = np.isfinite(rates)
        for row in np.flatnonzero(known & (self.days == 0)):
            self.parts[row, :, LEVEL] = rates[row]
            self.guess[row] = _guessed_deviation(self._kinds[row], float(rates[row])) ** 2

        weights = terms(np.array([day]))[0]
        shared = self.covariance @ weights
        doubt = shared @ weights + self._model.noise
        error = filled(rates[:, None] - self.parts @ weights)
        deviation = np.sqrt(doubt * self._variances.max(0))
        gain = shared * (known[:, None] / doubt)[..., None]
        self.parts += gain * self._bounded(error, _LARGEST_STEP * deviation)[..., None]
        self.covariance -= gain[..., None] * shared[..., None, :]
        self._judge(known & (self.days > 0), error, doubt, _LARGEST_SURPRISE * deviation)
        self.days += known

    def shift(self, shifts: Floats) -> None:
        """Move each series to a new level."""
        self.parts[..., LEVEL] += shifts[:, None]

    def normal(self, day: int) -> Floats:
        """Return each series' level, season and weekday for a day; NaN if it has had no day."""
        weights = terms(np.array([day]))[0]
        weights[ANOMALY] = 0
        return np.where(self.days > 0, (self._weights * (self.parts @ weights)).sum(1), np.nan)

    def expect(self, today: int, horizons: Ints) -> Expected:
        """Forecast the days so far after the last one taken."""
        model, weights = self._model, self._weights[..., None]
        kept = model.kept[:, None] ** horizons[:, None]
        counting = terms(today + horizons) * kept
        contributions = counting * self.parts[:, :, None]
        values, anomalies = contributions.sum(-1), contributions[..., ANOMALY].sum(-1)
        value = (weights * values).sum(1)

        # What comes anew on the way: the anomaly returns to its full variance, and the level walks.
        full = model.covariance.diagonal(axis1=1, axis2=2)[:, None]
        to_come = (full * (1 - kept**2)).sum(-1) + model.renewed[:, LEVEL, None] * horizons
        doubt = (counting @ self.covariance * counting).sum(-1) + to_come + model.noise[:, None]
        usual, recent = self._variances[..., None]
        variance = doubt * usual * (recent / usual) ** np.exp(-horizons / _RECENT_FADES)
        disagreement = (values - value[:, None]) ** 2
        deviation = np.sqrt((weights * (variance + disagreement)).sum(1))
        normal = value - (weights * anomalies).sum(1)
        return Expected(*np.where(self.days[:, None] > 0, [normal, value, deviation], np.nan))

    @property
    def _weights(self) -> Floats:
        likelihood = np.exp(self.fit - self.fit.max(1, keepdims=True))
        return likelihood / likelihood.sum(1, keepdims=True)

    @property
    def _variances(self) -> Floats:
        """Return the usual and the recent unit of variance, by (memory, series, hypothesis)."""
        borrowed = _GUESS_DAYS * 0.5 ** (np.minimum(self.days, 999)[:, None] / _GUESS_HALF_LIFE)
        variances = (self.squares + borrowed * self.guess[:, None]) / (self.counts + borrowed)
        least = np.maximum(self._finest, _PRECISION * np.abs(self.parts[..., LEVEL]))
        return np.maximum(variances, least**2)

    def _bounded(self, error: Floats, limit: Floats) -> Floats:
        """Cut a freak down to size. What is ordinary for the kind is none, even after a rest."""
        settled = self.days[:, None] >= _SETTLING_DAYS
        limit = np.where(settled, np.maximum(limit, self._ordinary), np.inf)
        return error.clip(-limit, limit)

    def _judge(self, tested: Floats, error: Floats, doubt: Floats, limit: Floats) -> None:
        """Score each hypothesis by Student's t (five degrees of freedom), and size its errors."""
        tested = tested[:, None]
        variance = doubt * self._variances[0]
        likelihood = -np.log(variance) / 2 - 3 * np.log1p(error**2 / variance / 5)
        self.fit = retention(tested, _FIT_HALF_LIFE) * self.fit + tested * _TEMPER * likelihood
        kept = np.array([retention(tested, life) for life in (_USUAL_HALF_LIFE, _RECENT_HALF_LIFE)])
        self.squares = kept * self.squares + tested * self._bounded(error, limit) ** 2 / doubt
        self.counts = kept * self.counts + tested


def _typical_change(kind: Kind, *, hours: int) -> float:
    return kind.typical_change.outdoor[TYPICAL_LAG_HOURS.index(hours)]


def _guessed_deviation(kind: Kind, first: float) -> float:
    """Guess how much days differ. What counts from zero, such as a load, varies with its size."""
    if kind.lowest == 0 or kind.seldom_negative:
        return max(_GUESS_SHARE * abs(first), _typical_change(kind, hours=1) / 2)
    return _typical_change(kind, hours=24)
