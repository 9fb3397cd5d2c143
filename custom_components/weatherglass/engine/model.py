"""All that is learned from a place's history. It is a cache: history can make it again."""

from collections.abc import Mapping
from dataclasses import dataclass
import hashlib
from typing import Any, Self

from .forecaster import Forecaster
from .history import FULL_DETAIL, History
from .nowcast.prior import Prior
from .nowcast.tuning import Tuning
from .outlook import DailyForecaster, Outlook, OutlookWeights, with_held_setpoint
from .questions.surprise import Expectations
from .scoring.track_record import TrackRecord
from .series.kinds import Role, Series
from .series.rows import Rows
from .series.slots import SLOTS_PER_DAY, Site
from .state import DamagedError, Stateful
from .totals import Totals

_NOWCAST_STRIDE = 4 * SLOTS_PER_DAY
_OUTLOOK_STRIDE = 31 * SLOTS_PER_DAY


@dataclass(frozen=True)
class Weights:
    """What was learned beforehand."""

    prior: Prior
    outlook: OutlookWeights
    code: str
    """A digest of the engine's source, which defines the features and the members."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A place's set-up."""

    site: Site
    series: tuple[Series, ...]
    confidence: float
    tuning: Tuning

    @property
    def targets(self) -> tuple[Series, ...]:
        """Return the series that are forecast."""
        return tuple(series for series in self.series if series.role is Role.FORECAST)


class Model(Stateful):
    """The nowcast, the days' totals, the outlook, and the scores of what they replayed."""

    STATE = ("forecaster", "totals", "expectations", "daily")

    def __init__(self, settings: Settings, weights: Weights, revision: int | None) -> None:
        """Start from the prior, to learn this revision of history; None marks a stopgap."""
        self.revision = revision
        self._site = settings.site
        self.forecaster = Forecaster(settings.site, settings.series, weights.prior, settings.tuning)
        self.totals = Totals(settings.site, settings.targets)
        self.daily = DailyForecaster(settings.site, settings.series, weights.outlook)
        self.expectations = Expectations(settings.site, settings.targets)
        self.replayed = TrackRecord(settings.confidence)
        shaping = settings.site, settings.series, settings.tuning, revision
        made_of = weights.prior.digest, weights.outlook.digest, weights.code
        self._fingerprint = hashlib.sha256(repr((shaping, made_of)).encode()).hexdigest()

    @property
    def last(self) -> int:
        """Return the slot up to which rows have been taken."""
        return self.forecaster.last

    def advance(self, rows: Rows, until: int, track_record: TrackRecord) -> None:
        """Screen rows once, and give them to the nowcast and to the outlook."""
        for stretch in self.forecaster.screen(rows, until):
            forecasts = self.forecaster.take(stretch, track_record)
            if forecasts:
                self.expectations.add(forecasts)
            self.totals.take(stretch, forecasts, track_record)
            self.daily.take(stretch)

    def outlook(self, confidence: float) -> Outlook | None:
        """Return the latest outlook, or None until a day has been recorded."""
        window = self.forecaster.grid.window
        outlook = self.daily.outlook(confidence, window)
        if outlook and (course := self.forecaster.held_course()):
            return with_held_setpoint(outlook, course, window, self._site)
        return outlook

    def replay_some(self, history: History, until: int, *, since: int = 0) -> bool:
        """Take a short stretch of history, oldest first, and tell whether `until` is reached.

        The nowcast forgets within months, so it skips what is older than the five-minute rows.
        """
        start = max(self.last, since)
        upcoming = next(history.between(start, until), None)
        start = upcoming.span[0] - 1 if upcoming else until
        detail = until - FULL_DETAIL
        end = min(until, max(start + _NOWCAST_STRIDE, min(start + _OUTLOOK_STRIDE, detail)))
        rows = Rows.join(history.between(start, end))
        for stretch in self.forecaster.intake.advance(rows, min(end, detail)):
            self.daily.take(stretch)
        self.advance(rows, end, self.replayed)
        return end == until

    def checkpoint(self) -> dict[str, Any]:
        """Return the stored form."""
        return {
            "fingerprint": self._fingerprint,
            "state": self.dump(),
            "replayed": self.replayed.dump(),
        }

    def resumed(self, checkpoint: Mapping[str, Any]) -> Self | None:
        """Take on a checkpoint, or return None if it is damaged or was made from something else."""
        try:
            if checkpoint["fingerprint"] != self._fingerprint:
                return None
            self.restore(checkpoint["state"])
            self.replayed.restore(checkpoint["replayed"])
        except DamagedError, KeyError, TypeError:
            return None
        return self
