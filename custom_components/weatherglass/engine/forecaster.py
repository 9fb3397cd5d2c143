"""The one path from raw rows to nowcasts: live, in a replay and in the backtest."""

from collections.abc import Iterator

import numpy as np

from .intake import Intake, Stretch
from .nowcast.forecasts import Forecasts
from .nowcast.holds import HeldCourse
from .nowcast.hourly_model import Nowcast
from .nowcast.lessons import LESSON_SLOTS
from .nowcast.prior import Prior
from .nowcast.timeline import Timeline
from .nowcast.tuning import Tuning
from .questions.plans import Plan
from .questions.start_time import StartTime, start_time
from .scoring.track_record import TrackRecord
from .series.doubt import Doubt
from .series.grid import Grid
from .series.kinds import Series
from .series.rows import Rows
from .series.slots import SLOTS_PER_HOUR, Site
from .state import Stateful


class Forecaster(Stateful):
    """A place's intake and nowcast. How rows are split over calls makes no difference to them."""

    STATE = ("intake", "timeline", "nowcast")

    def __init__(
        self, site: Site, series: tuple[Series, ...], prior: Prior, tuning: Tuning
    ) -> None:
        """Start from the prior, with no reading."""
        self.intake = Intake(site, series)
        self.timeline = Timeline()
        self.nowcast = Nowcast(site, series, prior, tuning)
        self._latest: Forecasts | None = None

    @property
    def grid(self) -> Grid:
        """Return the screened readings."""
        return self.intake.grid

    @property
    def last(self) -> int:
        """Return the slot up to which rows have been taken."""
        return self.grid.last

    @property
    def provider_doubt(self) -> Doubt | None:
        """Return why the provider is not believed, if it is sending."""
        return self.intake.provider.doubt(self.last)

    def advance(self, rows: Rows, until: int, track_record: TrackRecord) -> list[Forecasts]:
        """Take the rows with `last < slot <= until`, and return the forecasts of whole UTC hours.

        Those forecasts also go to `track_record`, which scores them as they mature.
        """
        issued = (self.take(stretch, track_record) for stretch in self.screen(rows, until))
        return [forecasts for forecasts in issued if forecasts]

    def screen(self, rows: Rows, until: int) -> Iterator[Stretch]:
        """Screen rows into stretches for `take`, which can learn only at the start of one."""
        return self.intake.advance(rows, until, period=LESSON_SLOTS)

    def forecast(self, plan: Plan = ()) -> Forecasts:
        """Forecast from the last slot, with the setpoints that are expected or else planned."""
        # The grid may have a guess for a series that the whole hour's forecast had to leave out.
        latest = self._latest if self._latest and np.isfinite(self._latest.now).all() else None
        if not plan and latest and latest.issued.tolist() == [self.last]:
            return latest
        views = self.timeline.view(self.last)[None]
        issued = np.array([self.last])
        return self.nowcast.forecast(self.grid.window, issued, views, keep=False, plan=plan)

    @property
    def has_thermostat(self) -> bool:
        """Tell whether a setpoint has ever been on, without which a plan changes nothing."""
        thermostat = self.nowcast.thermostat
        return thermostat is not None and bool(thermostat.modes(self.grid.window).any())

    def start_time(self, temperature: float, slot: int, confidence: float) -> StartTime | None:
        """Tell when to start to have a temperature by a slot, or None if there is no answer yet.

        Raise `ValueError` if the slot is past, or more than 48 hours ahead.
        """
        if (thermostat := self.nowcast.thermostat) is None:
            return None
        window, view = self.grid.window, self.timeline.view(self.last)
        return start_time(thermostat, window, view, temperature, slot, confidence)

    def held_course(self) -> HeldCourse | None:
        """Return what the room will do if a setpoint that breaks the habits stays."""
        thermostat, view = self.nowcast.thermostat, self.timeline.view(self.last)
        return thermostat.held_course(self.grid.window, view) if thermostat else None

    def take(self, stretch: Stretch, track_record: TrackRecord) -> Forecasts | None:
        """Learn if a lesson is due, and forecast from each whole hour that has a reading."""
        first, window = stretch.first, stretch.window
        if first % LESSON_SLOTS == 0:
            self.nowcast.learn(window, first, self.timeline.view(first))
        hours = np.arange(first + -first % SLOTS_PER_HOUR, window.last + 1, SLOTS_PER_HOUR)
        live = hours[np.isfinite(window.values[:, window.index(hours)][self.nowcast.rows]).any(0)]
        views = self.timeline.advance(stretch.rows.issues, live)
        forecasts = self.nowcast.forecast(window, live, views, keep=True) if len(live) else None
        if forecasts:
            track_record.add(forecasts, self.nowcast.targets)
            self._latest = forecasts
        if len(hours):
            track_record.settle(window, int(hours[-1]))
        return forecasts
