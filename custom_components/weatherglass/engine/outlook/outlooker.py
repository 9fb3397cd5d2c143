"""The outlook of one place."""

import copy

import numpy as np

from ..series.quantities import Site
from ..series.rows import Rows
from ..state import Stateful
from .diary import Diary
from .horizons import HORIZONS, LONGEST
from .model import DailyModel
from .presentation import present
from .results import Outlook, OutlookScore
from .verification import VERIFIED_CONFIDENCE
from .weights import OutlookWeights


class Outlooker(Stateful):
    """Takes raw rows, live or replayed, and issues an outlook at each local midnight."""

    STATE = ("diary", "model")

    def __init__(self, site: Site, weights: OutlookWeights) -> None:
        """Start with no record."""
        self.diary = Diary(site)
        self.model = DailyModel(site, weights)

    @property
    def last(self) -> int:
        """Return the slot up to which rows have been taken."""
        return self.diary.last

    def advance(self, rows: Rows, until: int) -> list[Outlook]:
        """Take the rows with `last < slot <= until`.

        Return the outlook issued for each day that ended, from the first recorded day on. These
        hold the verified horizons only, with 90 % bands; `outlook` gives every day.
        """
        after, issued = self.last, []
        for day in self.diary.advance(rows, until):
            self.model.provider.take(rows.between(after, self.last).issues)
            self.model.step(day)
            if self.model.has_record:
                issued.append(present(self.model, HORIZONS, VERIFIED_CONFIDENCE, day.means))
        if len(rows.issues):
            self.model.provider.take(rows.between(after, until).issues)
        return issued

    def outlook(self, confidence: float) -> Outlook | None:
        """Return the latest outlook for days 1 to 180, or None until a day has been recorded.

        This screens the reports that are waiting, so it must not run alongside `advance`.
        """
        if not self.model.has_record:
            return None
        horizons = np.arange(1, LONGEST + 1)
        last_24_hours, model = self.diary.last_24_hours(), self.model
        if self.diary.shifts.any():
            # The model itself moves to a new sensor's level only when the day ends.
            model = copy.deepcopy(model)
            model.shift(self.diary.shifts)
        return present(model, horizons, confidence, last_24_hours)

    def scorecard(self) -> tuple[OutlookScore, ...]:
        """Return the record of each target and horizon that has had an outcome."""
        return self.model.scorecard()
