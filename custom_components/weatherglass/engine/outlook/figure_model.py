"""The daily step for series other than air: score what is due, learn from it, forecast again."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..learning import Conformal, Hedge, Ledger, Ridge
from ..series.kinds import Series
from ..series.slots import Floats, Ints, Site
from ..state import Stateful
from .anomaly_forecast import Member
from .anomaly_members import DampedPersistence
from .day_filter import DayFilter, Expected
from .exposure import Exposure
from .figure_forecast import GAUSSIAN, LEVELS, Columns, Prospect, as_anomaly_forecast, sized_for
from .figure_habits import Habits
from .figures import Figures
from .horizons import HEAD_SET, HORIZONS
from .results import OutlookScore
from .verification import Verification

_FIRST_WEIGHTS = {Member.CLIMATOLOGY: 0.02, Member.DAMPED_PERSISTENCE: 0.08, Member.REGRESSION: 0.9}
_BLEND_RATE, _HALF_LIFE = 0.15, 365
_RIDGE = 3
_LARGEST_LESSON = 6
_BAND_RATE = 0.002
_GROWTH_POWER, _GROWTH_DAYS = 0.7, 30


class FigureModel(Stateful):
    """Forecasts daily figures from daily figures. It must be given the days in order."""

    STATE = (
        *("day", "filter", "habits", "ledger", "verification"),
        *("damped", "closing", "hedge", "conformal"),
    )

    def __init__(self, site: Site, targets: Sequence[Series]) -> None:
        """Start with no day."""
        self.targets = tuple(targets)
        kinds = [series.kind for series in targets]
        self._exposure = Exposure(site, targets)
        self._grows = np.array([[kind.adds_up and not kind.solar] for kind in kinds])
        heads = replace(HEAD_SET, series=len(targets))
        self.day = 0
        self.filter = DayFilter(kinds)
        self.habits = Habits(kinds)
        plain = dict.fromkeys(("normal", "scale", "persistence", "filtered", "closing", "value"))
        wide = {"members": len(Member), "quantiles": len(LEVELS)}
        self.ledger = Ledger(len(targets), HORIZONS, plain | wide)
        self.verification = sized_for(Verification(), len(targets))
        self.damped = sized_for(DampedPersistence(), len(targets))
        self.closing = Ridge(heads, 1, 1, ridge=_RIDGE, half_life=_HALF_LIFE)
        weights = np.array([_FIRST_WEIGHTS.get(member, 0) for member in Member])
        self.hedge = Hedge(heads, weights, rate=_BLEND_RATE, half_life=_HALF_LIFE)
        self.conformal = Conformal(heads, LEVELS, rate=_BAND_RATE)

    @property
    def latest(self) -> Columns:
        """Return the latest forecast. It is NaN for a series that has had no day."""
        return self._issued(np.full_like(HORIZONS, self.day))

    def step(self, day: int, figures: Figures) -> Prospect:
        """Take a day that has ended, issue the next forecast, and return what it is made from."""
        self.day = day
        self._learn(self._issued(day - HORIZONS), figures.value)
        exposure = self._exposure.on(np.array([day]))[:, 0]
        self.filter.learn(day, figures.value / exposure)
        normal = self.filter.normal(day)
        self.habits.learn(day, figures, exposure, normal)
        prospect = self.prospect(HORIZONS)
        self.ledger.write(np.array([day]), **self._forecast(prospect))
        return prospect

    def shift(self, shifts: Floats) -> None:
        """Move the past and the pending forecasts to the level of new sensors."""
        self.filter.shift(shifts)
        self.ledger.shift("normal", shifts)

    def prospect(self, horizons: Ints) -> Prospect:
        """Return what the filter expects of these days."""
        days, expected = self.day + horizons, self.filter.expect(self.day, horizons)
        exposure, limits = self._exposure.on(days), self._limits(days)
        normal, value = (np.array([expected.normal, expected.value]) * exposure).clip(*limits)
        return Prospect(
            horizons=horizons,
            normal=normal,
            value=value,
            scale=expected.deviation * self._growth(expected, horizons) * exposure,
            exposure=exposure,
            limits=limits,
        )

    def departures(self, figures: Floats, day: int) -> Floats:
        """Return how far each series' figure is from the normal of a day."""
        days = np.array([day])
        normal = self.filter.normal(day)[:, None] * self._exposure.on(days)
        return figures - normal.clip(*self._limits(days))[:, 0]

    def scorecard(self) -> tuple[OutlookScore, ...]:
        """Return the scores of each head that has had an outcome, with the weights now in use."""
        return self.verification.scores(self.targets, self.hedge.shares(self.latest["members"]))

    def _limits(self, days: Ints) -> Floats:
        return self.habits.limits * self._exposure.hours(days)

    def _issued(self, days: Ints) -> Columns:
        return {name: column[:, :, 0] for name, column in self.ledger.read(days[:, None]).items()}

    def _learn(self, due: Columns, figures: Floats) -> None:
        outcome = (figures[:, None] - due["normal"]) / due["scale"]
        issued = as_anomaly_forecast(due)
        self.verification.learn(issued, outcome)
        known, beyond = np.isfinite(outcome)[..., None], outcome[..., None] - due["quantiles"]
        missed = np.where(known, beyond * GAUSSIAN > 0, np.nan)
        self.conformal.learn(missed[:, :, None])
        outcome = issued.value + (outcome - issued.value).clip(-_LARGEST_LESSON, _LARGEST_LESSON)
        self.damped.learn(issued, outcome)
        closing, error = due["closing"][..., None], (outcome - due["filtered"])[..., None]
        self.closing.learn(closing[..., None], error[..., None], (closing != 0).astype(float))
        self.hedge.learn(issued.members[:, :, None], issued.value[..., None], outcome[..., None])

    def _forecast(self, ahead: Prospect) -> Columns:
        in_scales = ahead.exposure / ahead.scale
        closing = (self.habits.closing[:, None] * in_scales).clip(-_LARGEST_LESSON, _LARGEST_LESSON)
        filtered = (ahead.value - ahead.normal) / ahead.scale
        # The filter has passed over a freak day, which must not come back in through persistence.
        persistence = (self.habits.anomaly[:, None] * in_scales).clip(
            filtered - _LARGEST_LESSON, filtered + _LARGEST_LESSON
        )
        members = np.full((*filtered.shape, len(Member)), np.nan)
        members[..., Member.CLIMATOLOGY] = 0
        members[..., Member.DAMPED_PERSISTENCE] = self.damped.forecast(persistence)
        correction = self.closing.predict(closing[..., None])[..., 0]
        members[..., Member.REGRESSION] = filtered + correction
        members = ahead.possible(members)
        value = self.hedge.predict(members)
        return {
            "normal": ahead.normal,
            "scale": ahead.scale,
            "persistence": persistence,
            "filtered": filtered,
            "closing": closing,
            "value": value,
            "members": members,
            "quantiles": ahead.possible(value[..., None] + self.conformal.predict(GAUSSIAN)),
        }

    def _growth(self, expected: Expected, horizons: Ints) -> Floats:
        """Let a total vary more in a season in which it is large, as gas does in winter.

        The next few days are left alone, since the recent errors already show their season.
        """
        usual = self.habits.size[:, None] + expected.deviation
        growth = (np.abs(expected.value) + expected.deviation) / usual
        power = _GROWTH_POWER * (1 - np.exp(-horizons / _GROWTH_DAYS))
        return np.where(self._grows, growth**power, 1)
