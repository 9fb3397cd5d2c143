"""The outlook of one place."""

from collections.abc import Sequence
import copy
from dataclasses import replace
from datetime import date

import numpy as np

from ..intake import Stretch
from ..series.kinds import Series
from ..series.slots import Site
from ..series.window import Window
from ..state import Stateful
from .daily_model import DailyModel
from .horizons import HORIZONS, LONGEST
from .other_sensors import OtherSensors, others_among
from .presentation import present
from .results import Outlook, OutlookScore
from .summaries import DaySummariser, last_24_hours
from .verification import VERIFIED_CONFIDENCE
from .weights import OutlookWeights


class DailyForecaster(Stateful):
    """Takes screened rows, live or replayed, and issues an outlook at each local midnight."""

    STATE = ("days", "model", "others")

    def __init__(self, site: Site, series: Sequence[Series], weights: OutlookWeights) -> None:
        """Start with no day."""
        self.days = DaySummariser(site)
        self.model = DailyModel(site, weights, series)
        self._has_air = not set(series).isdisjoint(self.model.targets)
        others = others_among(series)
        self.others = OtherSensors(site, others) if others else None

    def take(self, stretch: Stretch) -> list[Outlook]:
        """Return the outlook issued for each day that ended, from the first recorded day on.

        These hold the verified horizons only, with 90 % bands; `outlook` gives every day.
        """
        of_air = self._take_air(stretch) if self._has_air else []
        return _joined(of_air + (self.others.take(stretch) if self.others else []))

    def _take_air(self, stretch: Stretch) -> list[Outlook]:
        issued = []
        for midnight, day in self.days.take(stretch):
            self.model.provider.take(stretch.rows.between(0, midnight).issues)
            self.model.step(day)
            if self.model.has_a_day:
                issued.append(present(self.model, HORIZONS, VERIFIED_CONFIDENCE, day.means))
        self.model.provider.take(stretch.rows.issues)
        return issued

    def outlook(self, confidence: float, window: Window) -> Outlook | None:
        """Return the latest outlook for days 1 to 180, or None until a day has been recorded.

        `window` holds the readings up to now, which give today's departure from the normal.
        """
        others = self.others.outlook(confidence, window) if self.others else None
        both = self._air_outlook(confidence, window), others
        return next(iter(_joined([outlook for outlook in both if outlook])), None)

    def _air_outlook(self, confidence: float, window: Window) -> Outlook | None:
        model = self.model
        if not model.has_a_day:
            return None
        if self.days.shifts.any():
            # The model itself moves to a new sensor's level only when the day ends.
            model = copy.deepcopy(model)
            model.shift(self.days.shifts)
        return present(model, np.arange(1, LONGEST + 1), confidence, last_24_hours(window))

    def scorecard(self) -> tuple[OutlookScore, ...]:
        """Return the scores of each target and horizon that has had an outcome."""
        return self.model.scorecard() + (self.others.scorecard() if self.others else ())


def _joined(outlooks: list[Outlook]) -> list[Outlook]:
    """Make one outlook of those that were issued on the same day."""
    by_date: dict[date, Outlook] = {}
    for outlook in outlooks:
        earlier = by_date.get(outlook.issued, outlook)
        by_date[outlook.issued] = replace(outlook, targets={**earlier.targets, **outlook.targets})
    return [by_date[issued] for issued in sorted(by_date)]
