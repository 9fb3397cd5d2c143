"""Hand a place's snapshots to its entities."""

from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import CoreState, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from .const import DOMAIN, LOGGER
from .engine import MOISTURE, Place, Quantity, Settings, Snapshot
from .present.news import async_announce
from .present.quantities import Quantities
from .runtime.runner import Runner

type WeatherglassConfigEntry = ConfigEntry[WeatherglassCoordinator]

_AUTOMATIONS_SECONDS = 10
"""Automations attach their triggers just after Home Assistant has started."""


class WeatherglassCoordinator(DataUpdateCoordinator[Snapshot]):
    """Is pushed to by the runner, which steps the place whether or not any entity listens."""

    config_entry: WeatherglassConfigEntry

    def __init__(
        self, hass: HomeAssistant, entry: WeatherglassConfigEntry, settings: Settings, place: Place
    ) -> None:
        """Take a place that has not been loaded."""
        super().__init__(hass, LOGGER, config_entry=entry, name=f"{DOMAIN} {entry.title}")
        self.settings = settings
        self.quantities = Quantities(hass, entry.data)
        self.runner = Runner(hass, entry, settings, place, self)
        self.data = self.runner.snapshot
        self._is_heard = False

    def wanted(self) -> set[Quantity]:
        """Return the derived quantities that have an entity; all, before any entity is there."""
        contexts = set(self.async_contexts())
        return MOISTURE.keys() & (contexts or MOISTURE)

    @callback
    def async_begin_announcing(self) -> None:
        """Let news out, now that the entities are there, as soon as the automations are too."""
        on_unload = self.config_entry.async_on_unload

        @callback
        def begin(_: object = None) -> None:
            self._is_heard = True
            if self.data.has_news:
                self.runner.async_step_soon()

        @callback
        def wait_for_automations(_: HomeAssistant) -> None:
            on_unload(async_call_later(self.hass, _AUTOMATIONS_SECONDS, begin))

        if self.hass.state is CoreState.running:
            begin()
        else:
            on_unload(async_at_started(self.hass, wait_for_automations))

    @callback
    def async_announce(self, snapshot: Snapshot) -> bool:
        """Announce the watches' news if anybody can hear it yet, and tell whether they can."""
        if not self._is_heard:
            return False
        for key, watch in snapshot.watches.items():
            for news in watch.news:
                async_announce(self.hass, self.config_entry, key, news, watch)
        return True

    @override
    async def _async_update_data(self) -> Snapshot:
        await self.runner.async_step()
        return self.runner.snapshot
