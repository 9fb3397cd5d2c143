"""Replay a record past watches, and branch off a faulty copy of it at each fault's start."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
import copy
from dataclasses import dataclass, field
import math

import numpy as np

from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.nowcast.prior import Prior
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.questions.occasions import News
from custom_components.weatherglass.engine.questions.surprise import (
    Expectations,
    Sensitivity,
    SurpriseWatch,
    SurpriseWatcher,
)
from custom_components.weatherglass.engine.questions.surprise.recent_past import Past
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.grid import screened
from custom_components.weatherglass.engine.series.kinds import Series, Summary
from custom_components.weatherglass.engine.series.rows import Origin, Rows, of_series
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Site,
)
from devtools.surprises.faults import Fault

_WARM_UP = 14 * SLOTS_PER_DAY


@dataclass
class Outcome:
    """How a watch did on one record."""

    days: float = 0
    alarms: int = 0
    """On the untouched record."""
    delays: dict[Fault, list[float]] = field(default_factory=lambda: defaultdict(list))
    """The slots until each fault was announced, or infinity if it missed its deadline."""


class Replay:
    """A forecaster, with the forecasts that it has issued."""

    def __init__(self, site: Site, series: tuple[Series, ...], prior: Prior) -> None:
        """Start with no reading."""
        self.forecaster = Forecaster(site, series, prior, Tuning())
        self.expectations = Expectations(site, self.forecaster.nowcast.targets)

    def advance(self, rows: Rows, until: int) -> None:
        """Take the rows up to a slot."""
        for forecasts in self.forecaster.advance(rows, until, TrackRecord(0.9)):
            self.expectations.add(forecasts)

    def watch[Key](
        self, rows: Rows, until: int, watchers: Mapping[Key, SurpriseWatcher]
    ) -> dict[Key, list[int]]:
        """Show the watchers every slot as it was known then; return when they were surprised."""
        told: dict[Key, list[int]] = {key: [] for key in watchers}
        for slot in range(self.forecaster.last + 1, until + 1):
            if slot > self.forecaster.last:
                self.advance(rows, min(slot + SLOTS_PER_HOUR - 1, until))
            window = self.forecaster.grid.window.as_known_at(slot)
            for key, watcher in watchers.items():
                past = Past(window, self.expectations, watcher.watch.series)
                told[key] += [slot] * watcher.look(past, slot).news.count(News.STARTED)
                watcher.untold = []
        return told


@dataclass(frozen=True)
class Trial:
    """A record, and the series that is watched."""

    rows: Rows
    site: Site
    series: tuple[Series, ...]
    watched: Series

    def run(self, faults: Sequence[Fault], prior: Prior) -> dict[Sensitivity, Outcome]:
        """Watch from the third week on, in the one direction of these faults."""
        first, last = Rows(self.rows.reports).span
        start = (first + _WARM_UP) // SLOTS_PER_HOUR * SLOTS_PER_HOUR
        due = self._faults_by_hour(faults, range(start + 1, last - SLOTS_PER_DAY))
        replay = Replay(self.site, self.series, prior)
        replay.advance(self.rows, start)
        watchers = {
            sensitivity: SurpriseWatcher(
                SurpriseWatch(
                    series=self.watched, direction=faults[0].direction, sensitivity=sensitivity
                )
            )
            for sensitivity in Sensitivity
        }
        outcomes = {sensitivity: Outcome() for sensitivity in Sensitivity}
        for hour in range(start, last - SLOTS_PER_HOUR, SLOTS_PER_HOUR):
            for fault, slot, shape in due[hour]:
                rows = self._with_fault(slot, shape[: fault.deadline + 1])
                branch, copies = copy.deepcopy((replay, watchers))
                told = branch.watch(rows, slot + fault.deadline, copies)
                for sensitivity, slots in told.items():
                    delay = min((at - slot for at in slots if at > slot), default=math.inf)
                    outcomes[sensitivity].delays[fault].append(delay)
            told = replay.watch(self.rows, hour + SLOTS_PER_HOUR, watchers)
            readings = replay.forecaster.grid.window.values_of(self.watched)[-SLOTS_PER_HOUR:]
            for sensitivity, slots in told.items():
                outcomes[sensitivity].alarms += len(slots)
                outcomes[sensitivity].days += np.isfinite(readings).sum() / SLOTS_PER_DAY
        return outcomes

    def _faults_by_hour(
        self, faults: Sequence[Fault], slots: range
    ) -> dict[int, list[tuple[Fault, int, Floats]]]:
        """Lay faults where the record has readings from an hour before until their deadline."""
        window, due = screened(self.rows, self.site, self.series), defaultdict(list)
        seen = np.isfinite(window.values_of(self.watched))
        for fault in faults:
            for slot, shape in fault.starts(window, self.watched, self.site, slots):
                around = slot + np.arange(-SLOTS_PER_HOUR, fault.deadline + 1)
                if seen[window.index(around)].all():
                    due[slot - slot % SLOTS_PER_HOUR].append((fault, slot, shape))
        return due

    def _with_fault(self, start: int, shape: Floats) -> Rows:
        """Return the rows around a fault. A sensor that reports on change does so at its pace."""
        own = of_series(self.rows.reports, self.watched.key)
        slots, end = own["slot"], start + len(shape) - 1
        if self.watched.kind.summary is Summary.METER:
            reported = slots[(slots > start) & (slots <= end)]
        else:
            pace = int(np.quantile(np.diff(np.unique(slots)), 0.25))
            reported = np.arange(slots[slots <= start][-1], end + 1, pace)
            reported = reported[reported > start]
        values = own["value"][np.searchsorted(slots, reported, "right") - 1]
        values = values + shape[reported - start]
        faulty = Rows.of_reports(reported * SLOT_SECONDS, self.watched, values, Origin.IMPORTED)
        reports = self.rows.between(start - SLOTS_PER_HOUR, end).reports
        kept = (reports["series"] != self.watched.key) | (reports["slot"] <= start)
        return Rows.join([Rows(reports[kept]), faulty])
