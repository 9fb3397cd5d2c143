"""Collect the sources' changes and reports between steps."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import repeat
import math

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import (
    Event,
    EventStateChangedData,
    EventStateReportedData,
    HomeAssistant,
    State,
    callback,
)
from homeassistant.helpers.event import (
    async_track_state_change_event,
    async_track_state_report_event,
)
from homeassistant.util import dt as dt_util

from ..engine import SLOTS_PER_DAY, Origin, Rows, Series, slot_of
from .sources import Source

type Sighting = tuple[Source, float, State | None]
"""A source's state, or its absence, at a time."""


class Inbox:
    """Keeps each source's last two states of every slot, so a fast sensor costs no more."""

    def __init__(self, hass: HomeAssistant, on_report: Callable[[Source], None]) -> None:
        """Start empty."""
        self._hass = hass
        self._on_report = on_report
        self._slots: dict[tuple[int, Source], deque[Sighting]] = {}

    @callback
    def async_listen(self, entry: ConfigEntry, sources: Iterable[Source]) -> None:
        """Follow sources for as long as the entry is loaded."""
        for source in sources:
            listener = partial(self._async_on_event, source)
            for track in (async_track_state_change_event, async_track_state_report_event):
                entry.async_on_unload(track(self._hass, source.entity_id, listener))

    @callback
    def _async_on_event(
        self, source: Source, event: Event[EventStateChangedData] | Event[EventStateReportedData]
    ) -> None:
        self.add(source, dt_util.utcnow().timestamp(), event.data["new_state"])
        self._on_report(source)

    def add(self, source: Source, timestamp: float, state: State | None) -> None:
        """Take a report."""
        kept = self._slots.setdefault((slot_of(timestamp), source), deque(maxlen=2))
        kept.append((source, timestamp, state))

    def recall(self, source: Source, timestamp: float, state: State | None) -> None:
        """Take a state that may have been seen before, so that a spike cannot confirm itself."""
        if (slot_of(timestamp), source) not in self._slots:
            self.add(source, timestamp, state)

    def take(self, until: int) -> list[Sighting]:
        """Hand over the slots that have ended, and drop what a clock that ran ahead has left."""
        taken = [seen for (slot, _), kept in self._slots.items() if slot <= until for seen in kept]
        self._slots = {
            key: kept for key, kept in self._slots.items() if 0 < key[0] - until <= SLOTS_PER_DAY
        }
        return taken

    def peek(self) -> list[Sighting]:
        """Return what is waiting."""
        return [seen for kept in self._slots.values() for seen in kept]


def rows_of(hass: HomeAssistant, sightings: Sequence[Sighting], origin: Origin) -> Rows:
    """Convert states to rows. Run it in the executor."""
    reports = defaultdict[Series, list[tuple[float, float]]](list)
    for source, timestamp, state in sightings:
        values = source.read(hass, state.state, state.attributes) if state else repeat(math.nan)
        for series, value in zip(source.series, values, strict=False):
            reports[series].append((timestamp, value))
    parts = []
    for series, timed in reports.items():
        times, readings = zip(*timed, strict=True)
        parts.append(Rows.of_reports(times, series, readings, origin))
    return Rows.join(parts)
