"""The daily step: score what is due, learn from it, and forecast again."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..learning import Hedge
from ..series.air import AIR
from ..series.kinds import Series
from ..series.slots import Floats, Site
from ..state import Stateful
from .air_rows import AIR_KINDS, air_among
from .anomaly_forecast import AnomalyForecast, Member
from .anomaly_members import AdaptedGate, CorrectedNetwork, DampedPersistence
from .calibration import Calibration
from .climatology import Climatology
from .horizons import HEAD_SET, HEADS, HORIZONS
from .provider_days import ProviderDays
from .results import OutlookScore
from .summaries import Day
from .verification import VERIFIED_CONFIDENCE, Verification
from .weights import OutlookWeights
from .windows import RecentDays

_FIRST_WEIGHTS = {
    Member.CLIMATOLOGY: 0.01,
    Member.DAMPED_PERSISTENCE: 0.04,
    Member.NETWORK: 0.075,
    Member.REGRESSION: 0.375,
    Member.PROVIDER: 0.5,
}
_BLEND_RATE = 0.15
_ERROR_HALF_LIFE = 365
_LARGEST_LESSON = 6
"""In standard deviations: a sensor that is moved must not outweigh years of weather."""


class DailyModel(Stateful):
    """Forecasts daily means from daily summaries. It must be given the days in order."""

    STATE = (
        *("day", "last_recorded", "climatology", "recent", "ledger", "verification"),
        *("damped", "gate", "regression", "provider", "hedge", "calibration"),
    )

    def __init__(self, site: Site, weights: OutlookWeights, series: Sequence[Series] = AIR) -> None:
        """Start from what was learned beforehand."""
        self.targets = air_among(series)
        self._network = weights.network
        self.day = 0
        self.last_recorded = np.zeros(len(AIR_KINDS), int)
        self.climatology = Climatology(site.latitude, weights.prior(indoor=site.indoor))
        self.recent = RecentDays(site)
        self.ledger = AnomalyForecast.ledger()
        self.verification = Verification()
        self.damped = DampedPersistence()
        self.gate = AdaptedGate(weights.network.log_tau)
        self.regression = CorrectedNetwork()
        self.provider = ProviderDays(site)
        weights_by_member = np.array([_FIRST_WEIGHTS[member] for member in Member])
        self.hedge = Hedge(
            HEAD_SET, weights_by_member, rate=_BLEND_RATE, half_life=_ERROR_HALF_LIFE
        )
        self.calibration = Calibration()

    @property
    def has_a_day(self) -> bool:
        """Tell whether any target has had a day with enough readings."""
        return bool(self.climatology.days.any())

    @property
    def latest(self) -> AnomalyForecast:
        """Return the latest forecast. Its `normal` is NaN for a target that has no day yet."""
        return AnomalyForecast.read(self.ledger, np.full_like(HORIZONS, self.day))

    def step(self, day: Day) -> None:
        """Take a day that has ended, and issue the next forecast."""
        self.day = day.number
        if day.shifts.any():
            self.shift(day.shifts)
            # A day that two sensors shared is nobody's truth.
            day = replace(day, summary=np.where(day.shifts[:, None] == 0, day.summary, np.nan))
        self.last_recorded[np.isfinite(day.means)] = self.day
        self._learn(AnomalyForecast.read(self.ledger, self.day - HORIZONS), day.means)
        self.climatology.learn(self.day, day.summary)
        self.recent.append(day.summary)
        self.ledger.write(np.array([self.day]), **vars(self._forecast()))

    def shift(self, shifts: Floats) -> None:
        """Move the past and the pending forecasts to the level of new sensors."""
        for part in (self.climatology, self.recent, self.provider):
            part.shift(shifts)
        self.ledger.shift("normal", shifts)

    def scorecard(self) -> tuple[OutlookScore, ...]:
        """Return the scores of each head that has had an outcome, with the weights now in use."""
        return self.verification.scores(self.targets, self.hedge.shares(self.latest.members))

    def _learn(self, due: AnomalyForecast, means: Floats) -> None:
        outcome = (means[:, None] - due.normal) / due.scale
        self.verification.learn(due, outcome)
        self.provider.learn(means)
        outcome = outcome.clip(-_LARGEST_LESSON, _LARGEST_LESSON)
        self.regression.learn(self.day, due, outcome)
        for learner in (self.damped, self.gate, self.calibration):
            learner.learn(due, outcome)
        self.hedge.learn(due.members[:, :, None], due.value[..., None], outcome[..., None])

    def _forecast(self) -> AnomalyForecast:
        normals = self.climatology.normals(self.day + HORIZONS)
        windows = self.recent.windows(self.day, self.climatology)
        # After a gap, the window ends earlier and the same days lie further ahead.
        horizons = HORIZONS + windows.ages[:, None]
        ungated, log_variance = np.where(
            windows.lengths[:, None] > 0,
            self._network.forecast(windows.steps, windows.lengths, horizons),
            0,
        )
        log_variance = self.calibration.steady(log_variance, windows.ages[:, None] == 0)
        network = self.gate.forecast(ungated, horizons)
        persistence = self.damped.persistence(windows)
        members = np.stack(
            [
                np.zeros(HEADS),
                self.damped.forecast(persistence),
                network,
                self.regression.forecast(self.day, windows, network),
                (self.provider.forecast(self.day, normals) - normals.value) / normals.scale,
            ],
            axis=-1,
        )
        value, spread = self.hedge.predict(members), self.calibration.spread(log_variance)
        lower, upper = value + spread * self.calibration.band(VERIFIED_CONFIDENCE)
        return AnomalyForecast(
            normal=np.where(self.climatology.days[:, None] > 0, normals.value, np.nan),
            scale=normals.scale,
            persistence=persistence,
            ungated=self.gate.forecast(ungated, windows.ages[:, None]),
            log_variance=log_variance,
            value=value,
            spread=spread,
            lower=lower,
            upper=upper,
            members=members,
        )
