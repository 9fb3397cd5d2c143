"""Weatherglass forecasts a home's own temperature, humidity and pressure sensors."""

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .bundle import async_get_weights
from .const import DOMAIN
from .coordinator import WeatherglassConfigEntry, WeatherglassCoordinator
from .engine.place import Place
from .ingest.health import async_follow_renames
from .present.card import async_setup_card
from .runtime.repairs import Issues
from .runtime.settings import settings_of, watches_of
from .runtime.storage import PlaceStore
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.SENSOR, Platform.WEATHER, Platform.BINARY_SENSOR]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what all places share."""
    async_setup_services(hass)
    await async_setup_card(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> bool:
    """Set up a place."""
    settings, weights = settings_of(hass, entry), await async_get_weights(hass)
    place = await hass.async_add_executor_job(Place, settings, weights, watches_of(entry))
    entry.runtime_data = coordinator = WeatherglassCoordinator(hass, entry, place)

    @callback
    def reload_if_moved(_: Event) -> None:
        if settings_of(hass, entry).site != settings.site:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, reload_if_moved))
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    async_follow_renames(hass, entry)
    await coordinator.keeper.async_load()
    await coordinator.async_start()
    # Entities are written in the order added, and an alarm must find its probability up to date.
    for platform in PLATFORMS:
        await hass.config_entries.async_forward_entry_setups(entry, [platform])
    return True


async def async_unload_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> bool:
    """Unload a place, and save it."""
    if unloaded := await hass.config_entries.async_unload_platforms(entry, PLATFORMS):
        await entry.runtime_data.async_stop()
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> None:
    """Delete a place's files and repairs."""
    await PlaceStore(hass, entry).async_remove()
    Issues(hass, entry).clear_all()


async def _async_reload(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
