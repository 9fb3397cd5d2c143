"""All that feeds a place: its sensors, its watches' walls and its provider."""

from collections.abc import Callable, Collection
from functools import partial
import math

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..const import (
    CONF_OUTDOOR_TEMPERATURE,
    CONF_TEMPERATURE,
    CONF_THERMOSTAT,
    CONF_WALL_TEMPERATURE,
    CONF_WEATHER,
    DOMAIN,
)
from ..engine import Inputs, Link, Origin, Quantity, Role, Rows, Series, slot_of
from .inbox import Delivery, Inbox
from .provider_feed import Issue, ProviderFeed
from .sources import Source, sources_of


class Feeds:
    """Collects what comes in between steps. Turning it into rows is left to the executor."""

    def __init__(
        self, hass: HomeAssistant, entry: ConfigEntry, on_reading: Callable[[Source], None]
    ) -> None:
        """Take a callback for each report of a sensor that holds a number."""
        self._hass = hass
        self._entry = entry
        self._on_reading = on_reading
        self.sources = sources_of(entry.data)
        self.walls = {
            key: Source.in_field(CONF_WALL_TEMPERATURE, watch.data[CONF_WALL_TEMPERATURE])
            for key, watch in entry.subentries.items()
            if CONF_WALL_TEMPERATURE in watch.data
        }
        self._weather = entry.data.get(CONF_WEATHER) or _weather_outside(hass, entry)
        self.provider = ProviderFeed(hass, entry, self._weather)
        self._inbox = Inbox(hass, self._async_on_report)
        self._wall_inboxes = {key: Inbox(hass, lambda _: None) for key in self.walls}

    @callback
    def async_start(self) -> None:
        """Listen for as long as the entry is loaded."""
        self._inbox.async_listen(self._entry, self.sources)
        for key, inbox in self._wall_inboxes.items():
            inbox.async_listen(self._entry, [self.walls[key]])
            self._recall(inbox, self.walls[key], fresh=False)
        self.provider.async_start()

    @property
    def links(self) -> dict[str, Link]:
        """Return the sources by role. One that is renamed keeps its ID in the registry."""
        registry, links = er.async_get(self._hass), {}
        for source in self.sources:
            known = registry.async_get(source.entity_id)
            names = (source.entity_id, known.id) if known else (source.entity_id,)
            links[source.role] = Link(names, source.series)
        return links

    def recall(self, fresh: Collection[str]) -> None:
        """Take every source's present state as a report.

        Unless its role is `fresh` it keeps its own time, so that no reload revives a silent sensor.
        """
        for source in self.sources:
            holds_until_changed = source.kind.is_setting or source.kind.adds_up
            self._recall(self._inbox, source, fresh=holds_until_changed or source.role in fresh)

    def end_unlinked(self, held: Collection[Series], *, provider_speaks: bool) -> None:
        """End the values that still hold, of sources that the place no longer has."""
        linked = {series for source in self.sources for series in source.series}
        for series in held:
            if series.role is Role.INPUT and series not in linked:
                unlinked = Source(series.key, "", (series,), series.kind.unit)
                self._inbox.add(unlinked, dt_util.utcnow().timestamp(), None)
        if provider_speaks and not self._weather:
            self.provider.withdraw()

    def take_reports(self, until: int) -> Callable[[], Rows]:
        """Hand over the sensors' reports of the slots that have ended."""
        return partial(self._rows, self._inbox.take(until), [])

    def take(self, until: int, derived: Collection[Quantity] = ()) -> Inputs:
        """Hand over all that a step needs."""
        return Inputs(
            now=dt_util.utcnow(),
            ended=partial(self._rows, self._inbox.take(until), self.provider.take(until)),
            open_slot=partial(self._rows, self._inbox.peek(), self.provider.peek()),
            # A wall has no history, so its latest report need not wait for the slot to end.
            walls={
                key: partial(self._rows, inbox.take(until + 1), [])
                for key, inbox in self._wall_inboxes.items()
            },
            derived=derived,
        )

    @callback
    def _async_on_report(self, source: Source) -> None:
        state = self._hass.states.get(source.entity_id)
        if state and not math.isnan(source.read(self._hass, state.state, state.attributes)[0]):
            self._on_reading(source)

    def _recall(self, inbox: Inbox, source: Source, *, fresh: bool) -> None:
        state, at = self._hass.states.get(source.entity_id), dt_util.utcnow().timestamp()
        inbox.recall(source, state.last_reported_timestamp if state and not fresh else at, state)

    def _rows(self, delivery: Delivery, issues: list[Issue]) -> Rows:
        latest = {slot_of(issued): forecast.rows(issued) for issued, forecast in issues}
        return Rows.join([delivery.rows(self._hass, Origin.LIVE), *latest.values()])


def _weather_outside(hass: HomeAssistant, entry: ConfigEntry) -> str | None:
    """Return the weather entity of the place that forecasts a heated room's outdoor sensor."""
    if CONF_THERMOSTAT not in entry.data or not (
        sensor := entry.data.get(CONF_OUTDOOR_TEMPERATURE)
    ):
        return None
    for place in hass.config_entries.async_entries(DOMAIN, include_disabled=False):
        if place.data.get(CONF_TEMPERATURE) == sensor:
            unique_id = f"{place.entry_id}_weather"
            return er.async_get(hass).async_get_entity_id(Platform.WEATHER, DOMAIN, unique_id)
    return None
