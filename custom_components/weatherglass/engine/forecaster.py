"""The one path from raw rows to nowcasts: live, in a replay and in the backtest."""

import numpy as np

from .nowcast.forecasts import Forecasts
from .nowcast.ledger import LESSON_HOURS
from .nowcast.model import Nowcast
from .nowcast.prior import Prior
from .nowcast.timeline import Timeline
from .nowcast.tuning import Tuning
from .scoring.track_record import TrackRecord
from .series.doubt import Doubt
from .series.grid import MEMORY, Grid
from .series.quantities import HOUR, TARGETS, Site
from .series.rows import Rows
from .state import Stateful

_LESSON = LESSON_HOURS * HOUR


class Forecaster(Stateful):
    """A place's model. How rows are split over calls makes no difference to it."""

    STATE = ("grid", "timeline", "nowcast")

    def __init__(self, site: Site, prior: Prior, tuning: Tuning) -> None:
        """Start from the prior, with no reading."""
        self.grid = Grid(site)
        self.timeline = Timeline()
        self.nowcast = Nowcast(site, prior, tuning)
        self.provider_doubt: Doubt | None = None
        self._latest: Forecasts | None = None

    @property
    def last(self) -> int:
        """Return the slot up to which rows have been taken."""
        return self.grid.last

    def advance(self, rows: Rows, until: int, record: TrackRecord) -> list[Forecasts]:
        """Take the rows with `last < slot <= until`, and return the forecasts of whole UTC hours.

        Those forecasts also go to `record`, which scores them as they mature.
        """
        rows = rows.between(self.last, until).thinned()
        issued: list[Forecasts] = []
        while self.last < until:
            self.grid.skip_silence(rows, until, MEMORY)
            # A block starts at a lesson at the earliest and ends before the next one.
            end = min(until, ((self.last + 1) // _LESSON + 1) * _LESSON - 1)
            if forecasts := self._take(rows.between(self.last, end), end, record):
                issued.append(forecasts)
        return issued

    def forecast(self) -> Forecasts:
        """Forecast from the last slot."""
        if self._latest and self._latest.issued.tolist() == [self.last]:
            return self._latest
        views = self.timeline.view(self.last)[None]
        return self.nowcast.forecast(self.grid.window, np.array([self.last]), views, keep=False)

    def _take(self, rows: Rows, end: int, record: TrackRecord) -> Forecasts | None:
        first = self.last + 1
        window = self.grid.advance(rows.reports, end)
        if first % _LESSON == 0:
            self.nowcast.learn(window, first)
        hours = np.arange(first + -first % HOUR, end + 1, HOUR)
        live = hours[np.isfinite(window.values[: len(TARGETS), window.index(hours)]).any(0)]
        views = self.timeline.advance(rows.issues, live)
        forecasts = self.nowcast.forecast(window, live, views, keep=True) if len(live) else None
        if forecasts:
            record.add(forecasts)
            self._latest = forecasts
        if len(hours):
            record.settle(window, int(hours[-1]))
        return forecasts
