"""Estimate the days' totals, calibrate their bands on site, and have them scored."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ..gap_statistics import filled, mean
from ..intake import Stretch
from ..learning import Conformal, HeadSet, Ledger
from ..nowcast.forecasts import Forecasts
from ..nowcast.heads import LEVELS, SCORES, SIDES
from ..nowcast.lessons import LESSON_HOURS, LESSON_SLOTS
from ..outlook.days import day_of, first_slot
from ..prediction import Prediction
from ..scoring.track_record import DAYS, TrackRecord
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site
from ..series.window import Window
from ..state import Stateful
from .coming import Coming, knot_weights

_HEADS = np.arange(len(DAYS) * 24)
"""The whole hours from a forecast's issue to the end of the day in question."""
_RATE = 0.008
"""On training meters, less left bands further from their promise, and more made them wider."""
_SHARED_HOURS = 6
"""Forecasts of a day that are issued about this close together teach each other's bands."""
_STAND_IN_DAYS = 7
"""An hour that was not measured counts as the same hour did on so many days before."""


class Total(NamedTuple):
    """A day's mean and its band."""

    value: float
    lower: float
    upper: float


@dataclass(frozen=True)
class DayTotals:
    """One series' totals."""

    so_far: float
    """Of today's clock hours that have ended."""
    days: Mapping[str, Total]
    """`today` and `tomorrow`."""


class Totals(Stateful):
    """Serves those of a place's targets that add up."""

    STATE = ("conformal", "ledger", "day")

    def __init__(self, site: Site, targets: Sequence[Series]) -> None:
        """Start by believing the nowcast's spread."""
        self._zone = site.time_zone
        self._rows = [row for row, target in enumerate(targets) if target.kind.adds_up]
        self._series = [targets[row] for row in self._rows]
        self.conformal = Conformal(_head_set(len(self._series)), LEVELS, rate=_RATE)
        depths = np.full(len(DAYS), len(_HEADS) + 2 * LESSON_HOURS)
        self.ledger = Ledger(len(self._series), depths, {"quantiles": len(LEVELS)})
        self.day = 0
        """The local day whose total is the next to become known."""

    def take(self, stretch: Stretch, forecasts: Forecasts | None, record: TrackRecord) -> None:
        """Take a stretch and its forecasts of whole hours. It learns when the nowcast does."""
        if not self._series:
            return
        if stretch.first % LESSON_SLOTS == 0:
            today = day_of(stretch.first, self._zone)
            if today == self.day + 1:
                self._close_day(stretch.window, record)
            self.day = today
        if forecasts:
            means, quantiles = self._estimate(forecasts, stretch.window)
            self.ledger.write(forecasts.issued // SLOTS_PER_HOUR, quantiles=quantiles)
            bands = _bands(means, quantiles, record.confidence)
            record.add_days(forecasts.issued, self._series, bands)

    def of(self, prediction: Prediction, confidence: float) -> dict[Series, DayTotals]:
        """Return the totals of the series that have a forecast."""
        if not self._series:
            return {}
        so_far = self._measured(prediction.window, prediction.issued).tolist()
        bands = _bands(*self._estimate(prediction.forecasts, prediction.window), confidence)
        return {
            series: DayTotals(measured, dict(zip(DAYS, map(Total._make, days), strict=True)))
            for series, measured, days in zip(self._series, so_far, bands[0].tolist(), strict=True)
            if not prediction.lacks((series,))
        }

    def _estimate(self, forecasts: Forecasts, window: Window) -> tuple[Floats, Floats]:
        """Return means by (issue, series, day), and quantiles by (issue, series, day, level)."""
        measured = np.zeros((len(forecasts.issued), len(self._series), len(DAYS)))
        weights, heads = [], []
        for issue, slot in enumerate(forecasts.issued.tolist()):
            measured[issue, :, 0] = self._measured(window, slot)
            today = day_of(slot, self._zone)
            days = [self._hours_of(today + ahead) - slot for ahead in range(len(DAYS))]
            weights.append([knot_weights(int(hours[0]), len(hours)) for hours in days])
            heads.append([min((hours[-1] - 1) // SLOTS_PER_HOUR, _HEADS[-1]) for hours in days])

        coming = Coming.of(forecasts, self._rows, np.array(weights))
        stretch = np.exp(self.conformal.log_stretch[:, heads]).swapaxes(0, 1)
        quantiles = coming.median[..., None] + np.sort(coming.spread * stretch, -1)
        quantiles = np.maximum(quantiles, coming.least[..., None])
        return measured + coming.mean, measured[..., None] + quantiles

    def _close_day(self, window: Window, record: TrackRecord) -> None:
        """Learn from the day that has ended, and score it, if its every hour was measured."""
        truth = self._outcome(window, self.day)
        for ahead, name in enumerate(DAYS):
            issued_on = self.day - ahead
            span = first_slot(issued_on, self._zone), first_slot(issued_on + 1, self._zone)
            record.settle_day(self._series, name, span, truth, self._outcome(window, issued_on - 1))

        eve, start, end = (first_slot(self.day + days, self._zone) for days in (-1, 0, 1))
        hours = (end - 1) // SLOTS_PER_HOUR - _HEADS
        issued = hours * SLOTS_PER_HOUR
        both = self.ledger.read(np.tile(hours, (len(DAYS), 1)))["quantiles"]
        quantiles = np.where(issued[:, None] >= start, both[:, 0], both[:, 1])
        # With nothing left to come, as after sunset, there was no band to miss.
        is_open = (np.ptp(quantiles, axis=-1) > 0) & (issued >= eve)
        missed = np.heaviside(SIDES * (truth[:, None, None] - quantiles), 0.5)
        self.conformal.learn(np.where(is_open[..., None], missed, np.nan)[:, :, None])

    def _outcome(self, window: Window, day: int) -> Floats:
        columns = window.index(self._hours_of(day))
        return np.array([window.values_of(one)[columns].sum(dtype=float) for one in self._series])

    def _measured(self, window: Window, slot: int) -> Floats:
        """Return each series' total over the clock hours that have ended on a slot's day."""
        hours = self._hours_of(day_of(slot, self._zone))
        earlier = SLOTS_PER_DAY * np.arange(_STAND_IN_DAYS + 1)
        columns = window.index(hours[hours <= slot])[:, None] - earlier
        days = np.array([window.values_of(one)[columns] for one in self._series], float)
        return filled(np.where(np.isnan(days[..., 0]), mean(days), days[..., 0])).sum(-1)

    def _hours_of(self, day: int) -> Ints:
        """Return the slots at which a local day's clock hours end."""
        start, end = (first_slot(one, self._zone) for one in (day, day + 1))
        return np.arange(start + SLOTS_PER_HOUR, end + 1, SLOTS_PER_HOUR)


def _bands(means: Floats, quantiles: Floats, confidence: float) -> Floats:
    """Return (..., [mean, lower, upper])."""
    score = NormalDist().inv_cdf((1 + confidence) / 2)
    weights = [np.interp([-score, score], SCORES, level) for level in np.eye(len(LEVELS))]
    lower, upper = np.moveaxis(quantiles @ np.array(weights), -1, 0)
    return np.stack([means, np.minimum(lower, means), np.maximum(upper, means)], -1)


def _head_set(series: int) -> HeadSet:
    likeness = np.exp(-0.5 * ((_HEADS[:, None] - _HEADS) / _SHARED_HOURS) ** 2)
    # All of a day's forecasts meet the same outcome, so together they count as one.
    sharing = likeness / likeness.sum(1, keepdims=True)
    return HeadSet(series=series, evidence=np.ones(len(_HEADS)), sharing=sharing)
