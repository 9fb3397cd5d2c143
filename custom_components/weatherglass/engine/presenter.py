"""Put a step's results together."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime

import numpy as np

from .air import sky
from .air.derived import Quantity, quantities_from
from .curves import clock_slots
from .day_extremes import with_nowcast
from .forecaster import Forecaster
from .model import Model, Settings
from .outlook import Outlook
from .outlook.days import date_of, day_of
from .prediction import Prediction
from .questions.watch import WatchResult
from .scoring.scorecard import Scorecard
from .scoring.track_record import TrackRecord
from .series.air import SETPOINTS
from .series.doubt import Doubt
from .series.slots import SLOTS_PER_HOUR
from .snapshot import QuantityForecast, Snapshot, Status
from .totals import with_totals

_HOURS_TO_LEARN = 72
"""A place is ready once so many day-ahead forecasts have been checked against readings."""


class Presenter:
    """Makes snapshots. The slow parts, scores and the outlook, are made every four local hours."""

    def __init__(self, settings: Settings) -> None:
        """Start with nothing made."""
        self._settings = settings
        self._curves = [one for one in quantities_from(settings.targets) if one.has_curve]
        self._edition = 0
        self._last: Snapshot | None = None
        self._slow: tuple[object, Scorecard, Outlook | None] | None = None

    def start_over(self) -> None:
        """Note that the model has changed by more than a step."""
        self._edition += 1
        self._slow = None

    def outlook(self, model: Model, confidence: float) -> Outlook | None:
        """Return the last snapshot's outlook at another confidence."""
        assert self._last is not None
        assert self._last.prediction is not None
        totals = model.totals.of(self._last.prediction, confidence)
        return self._brought_up_to_date(
            model.outlook(confidence), replace(self._last, totals=totals)
        )

    def snapshot(
        self,
        prediction: Prediction,
        issued_at: datetime,
        *,
        forecaster: Forecaster,
        model: Model,
        record: TrackRecord,
        watches: Mapping[str, WatchResult],
        unread_walls: Mapping[str, Doubt | None],
        derived: Collection[Quantity],
    ) -> Snapshot:
        """Read a prediction, the forecaster that made it, and the model that this is or copies."""
        site, targets = self._settings.site, self._settings.targets
        confidence, nowcast = self._settings.confidence, model.forecaster.nowcast
        stale = prediction.lacks(targets)
        # The outlook also moves when a sensor comes back at another level, and with the setpoints.
        period = int(site.local(prediction.forecasts.issued)[0]) // (4 * SLOTS_PER_HOUR)
        occasion = period, stale, [prediction.readings(one)[-1].tobytes() for one in SETPOINTS]
        if self._slow is None or self._slow[0] != occasion:
            scorecard = Scorecard.of(targets, record, model.replayed, nowcast)
            self._slow = occasion, scorecard, model.outlook(confidence)

        learned = nowcast.days_ahead_checked
        working = Status.READY if learned >= _HOURS_TO_LEARN else Status.LEARNING
        snapshot = Snapshot(
            slot=model.last,
            issued_at=issued_at,
            status=Status.STALE if stale else working,
            stale=stale,
            progress=min(100, 100 * learned // _HOURS_TO_LEARN),
            prediction=prediction,
            forecasts={
                quantity: QuantityForecast.of(prediction, quantity, confidence, issued_at, site)
                for quantity in self._curves
                if (quantity.target or quantity in derived) and not prediction.lacks(quantity.needs)
            },
            totals=model.totals.of(prediction, confidence),
            watches=watches,
            held=forecaster.grid.held,
            doubts=forecaster.grid.doubts,
            provider_doubt=forecaster.provider_doubt,
            unread_walls=unread_walls,
            sky=self._sky(prediction),
            scorecard=self._slow[1],
            edition=self._edition,
        )
        self._last = replace(snapshot, outlook=self._brought_up_to_date(self._slow[2], snapshot))
        return self._last

    def _sky(self, prediction: Prediction) -> list[str]:
        site = self._settings.site
        if site.indoor:
            return []
        return sky.conditions(prediction, np.append(0, clock_slots(prediction.issued, site)), site)

    def _brought_up_to_date(self, outlook: Outlook | None, snapshot: Snapshot) -> Outlook | None:
        assert snapshot.prediction is not None
        if outlook is None:
            return None
        site, now = self._settings.site, snapshot.issued_at
        outlook = with_nowcast(outlook, snapshot.prediction, snapshot.forecasts, now, site)
        today = date_of(day_of(snapshot.prediction.issued, site.time_zone))
        return with_totals(outlook, snapshot.totals, today)
