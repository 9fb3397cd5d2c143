"""The one path from raw rows to nowcasts: live, in a replay and in the backtest."""

from itertools import pairwise

import numpy as np

from .nowcast.forecasts import Forecasts
from .nowcast.ledger import LESSON_HOURS
from .nowcast.model import Nowcast
from .nowcast.prior import Prior
from .nowcast.timeline import Timeline
from .nowcast.tuning import Tuning
from .scoring.track_record import TrackRecord
from .series.doubt import Doubt
from .series.grid import MEMORY, Grid, Window
from .series.provider_screen import ProviderScreen
from .series.quantities import HOUR, TARGETS, Site
from .series.rows import Rows, Table
from .state import Stateful

_LESSON = LESSON_HOURS * HOUR


class Forecaster(Stateful):
    """A place's model. How rows are split over calls makes no difference to it."""

    STATE = ("grid", "provider", "timeline", "nowcast")

    def __init__(self, site: Site, prior: Prior, tuning: Tuning) -> None:
        """Start from the prior, with no reading."""
        self.grid = Grid(site)
        self.provider = ProviderScreen(site)
        self.timeline = Timeline()
        self.nowcast = Nowcast(site, prior, tuning)
        self._screened: list[Table] = []
        self._latest: Forecasts | None = None

    @property
    def last(self) -> int:
        """Return the slot up to which rows have been taken."""
        return self.grid.last

    @property
    def provider_doubt(self) -> Doubt | None:
        """Return why the provider is not believed, if it is sending."""
        return self.provider.doubt(self.last)

    @property
    def screened_issues(self) -> Table:
        """Return the issues that the last `advance` took, with each doubted one as a withdrawal."""
        return np.concatenate([Rows().issues, *self._screened])

    def advance(self, rows: Rows, until: int, record: TrackRecord) -> list[Forecasts]:
        """Take the rows with `last < slot <= until`, and return the forecasts of whole UTC hours.

        Those forecasts also go to `record`, which scores them as they mature.
        """
        rows = rows.between(self.last, until).thinned()
        issued: list[Forecasts] = []
        self._screened = []
        while self.last < until:
            self.grid.skip_silence(rows, until, MEMORY)
            # A block starts at a lesson at the earliest and ends before the next one.
            end = min(until, ((self.last + 1) // _LESSON + 1) * _LESSON - 1)
            issued += self._take(rows.between(self.last, end), end, record)
        return issued

    def forecast(self) -> Forecasts:
        """Forecast from the last slot."""
        if self._latest and self._latest.issued.tolist() == [self.last]:
            return self._latest
        views = self.timeline.view(self.last)[None]
        return self.nowcast.forecast(self.grid.window, np.array([self.last]), views, keep=False)

    def _take(self, rows: Rows, end: int, record: TrackRecord) -> list[Forecasts]:
        after = self.last
        window = self.grid.advance(rows.reports, end, rows.marks)
        # A swap moves the past to a new level, which must not show in what was issued before it.
        cuts = sorted({after, end, *(swap.slot - 1 for swap in window.swaps)})
        issued = [
            self._issue(window.as_known_at(stop), rows.between(start, stop), start + 1, record)
            for start, stop in pairwise(cuts)
        ]
        return [forecasts for forecasts in issued if forecasts]

    def _issue(
        self, window: Window, rows: Rows, first: int, record: TrackRecord
    ) -> Forecasts | None:
        if first % _LESSON == 0:
            self.nowcast.learn(window, first)
        hours = np.arange(first + -first % HOUR, window.last + 1, HOUR)
        live = hours[np.isfinite(window.values[: len(TARGETS), window.index(hours)]).any(0)]
        self._screened.append(issues := self.provider.screened(rows.issues, window))
        views = self.timeline.advance(issues, live)
        forecasts = self.nowcast.forecast(window, live, views, keep=True) if len(live) else None
        if forecasts:
            record.add(forecasts)
            self._latest = forecasts
        if len(hours):
            record.settle(window, int(hours[-1]))
        return forecasts
