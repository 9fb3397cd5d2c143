"""The outlook of one place."""

from collections.abc import Sequence
import copy

import numpy as np

from ..intake import Stretch
from ..series.kinds import Series
from ..series.quantities import Site
from ..series.window import Window
from ..state import Stateful
from .daily_model import DailyModel
from .horizons import HORIZONS, LONGEST
from .presentation import present
from .results import Outlook, OutlookScore
from .summaries import DaySummariser, last_24_hours
from .verification import VERIFIED_CONFIDENCE
from .weights import OutlookWeights


class DailyForecaster(Stateful):
    """Takes screened rows, live or replayed, and issues an outlook at each local midnight."""

    STATE = ("days", "model")

    def __init__(self, site: Site, series: Sequence[Series], weights: OutlookWeights) -> None:
        """Start with no day."""
        self.days = DaySummariser(site)
        self.model = DailyModel(site, weights, series)
        self._has_air = not set(series).isdisjoint(self.model.targets)

    def take(self, stretch: Stretch) -> list[Outlook]:
        """Return the outlook issued for each day that ended, from the first recorded day on.

        These hold the verified horizons only, with 90 % bands; `outlook` gives every day.
        """
        if not self._has_air:
            return []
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
        return self.model.scorecard()
