"""Hand a place's snapshots to its entities."""

from typing import override

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.update_coordinator import DataUpdateCoordinator

from .const import DOMAIN, LOGGER
from .engine import MOISTURE, Place, Quantity, Settings, Snapshot
from .present.news import async_announce
from .runtime.runner import Runner

type WeatherglassConfigEntry = ConfigEntry[WeatherglassCoordinator]


class WeatherglassCoordinator(DataUpdateCoordinator[Snapshot]):
    """Is pushed to by the runner, which steps the place whether or not any entity listens."""

    config_entry: WeatherglassConfigEntry

    def __init__(
        self, hass: HomeAssistant, entry: WeatherglassConfigEntry, settings: Settings, place: Place
    ) -> None:
        """Take a place that has not been loaded."""
        super().__init__(hass, LOGGER, config_entry=entry, name=f"{DOMAIN} {entry.title}")
        self.settings = settings
        self.runner = Runner(hass, entry, settings, place, self)
        self.data = self.runner.snapshot

    def wanted(self) -> set[Quantity]:
        """Return the derived quantities that have an entity; all, before any entity is there."""
        contexts = set(self.async_contexts())
        return MOISTURE.keys() & (contexts or MOISTURE)

    @callback
    def async_announce(self, snapshot: Snapshot) -> None:
        """Announce the watches' news."""
        for key, watch in snapshot.watches.items():
            for news in watch.news:
                async_announce(self.hass, self.config_entry, key, news, watch.risk)

    @override
    async def _async_update_data(self) -> Snapshot:
        await self.runner.async_step()
        return self.runner.snapshot
