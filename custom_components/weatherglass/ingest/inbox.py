"""Collect the sources' changes and reports between steps."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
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
from .slot_figures import Figure, SlotFigures
from .sources import Source

type Sighting = tuple[Source, float, State | None]
"""A source's state, or its absence, at a time."""

_LONGEST_STRIDE = 3600
"""Steps come every five minutes. After so many seconds with none, nothing was being measured."""


@dataclass(frozen=True)
class Delivery:
    """The states of levels, and the figures of rates and meters."""

    sightings: Sequence[Sighting]
    figures: Mapping[Series, list[Figure]]

    def rows(self, hass: HomeAssistant, origin: Origin) -> Rows:
        """Convert them to rows. Run it in the executor."""
        reports = defaultdict(list, self.figures)
        for source, timestamp, state in self.sightings:
            for series, value in source.reports(hass, state).items():
                reports[series].append((timestamp, value))
        return Rows.join(
            Rows.of_reports([at for at, _ in timed], series, [value for _, value in timed], origin)
            for series, timed in reports.items()
        )


class Inbox:
    """Keeps a level's last two states of every slot, so that a fast sensor costs no more."""

    def __init__(self, hass: HomeAssistant, on_report: Callable[[Source], None]) -> None:
        """Start empty."""
        self._hass = hass
        self._on_report = on_report
        self._slots: dict[tuple[int, Source], deque[Sighting]] = {}
        self._amounts: dict[Series, SlotFigures] = {}

    @callback
    def async_listen(self, entry: ConfigEntry, sources: Iterable[Source]) -> None:
        """Follow sources for as long as the entry is loaded."""
        for source in sources:
            if source.kind.adds_up:
                figures = SlotFigures(source.kind, longest_hold=_LONGEST_STRIDE)
                self._amounts[source.series[0]] = figures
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
        if figures := self._amounts.get(source.series[0]):
            value = source.read(self._hass, state.state, state.attributes)[0] if state else math.nan
            figures.add(timestamp, value)
        else:
            kept = self._slots.setdefault((slot_of(timestamp), source), deque(maxlen=2))
            kept.append((source, timestamp, state))

    def recall(self, source: Source, timestamp: float, state: State | None) -> None:
        """Take a state that may have been seen before, so that a spike cannot confirm itself."""
        if (slot_of(timestamp), source) not in self._slots:
            self.add(source, timestamp, state)

    def take(self, until: int) -> Delivery:
        """Hand over the slots that have ended, and drop what a clock that ran ahead has left."""
        taken = [seen for (slot, _), kept in self._slots.items() if slot <= until for seen in kept]
        self._slots = {
            key: kept for key, kept in self._slots.items() if 0 < key[0] - until <= SLOTS_PER_DAY
        }
        return Delivery(taken, {series: one.take(until) for series, one in self._amounts.items()})

    def peek(self) -> Delivery:
        """Return what is waiting."""
        waiting = [seen for kept in self._slots.values() for seen in kept]
        return Delivery(waiting, {series: one.peek() for series, one in self._amounts.items()})
