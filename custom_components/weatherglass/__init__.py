"""Weatherglass forecasts a home's own sensors."""

import asyncio
from functools import partial

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE, Platform
from homeassistant.core import Event, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType
from homeassistant.util.hass_dict import HassKey

from .const import DOMAIN
from .coordinator import WeatherglassConfigEntry, WeatherglassCoordinator
from .engine import News, Place
from .ingest.renames import async_follow_renames
from .present.card import async_setup_card
from .present.download import HistoryView
from .present.news import async_announce
from .runtime.bundle import async_get_weights
from .runtime.health import PASSING
from .runtime.repairs import Repairs
from .runtime.settings import settings_of, watches_of
from .runtime.storage import PlaceStore
from .runtime.worker import Worker
from .services import async_setup_services

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [Platform.SENSOR, Platform.WEATHER, Platform.BINARY_SENSOR, Platform.EVENT]
_ADDING_ENTITIES: HassKey[asyncio.Lock] = HassKey(f"{DOMAIN}.adding_entities")


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what all places share."""
    async_setup_services(hass)
    hass.http.register_view(HistoryView)
    await async_setup_card(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> bool:
    """Set up a place."""
    # First, so that a change which is made while this waits is not missed.
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    weights = await async_get_weights(hass)
    settings = settings_of(hass, entry)
    place = await Worker(hass).async_run(partial(Place, settings, weights, watches_of(entry)))
    entry.runtime_data = coordinator = WeatherglassCoordinator(hass, entry, settings, place)

    @callback
    def reload_if_moved(_: Event) -> None:
        if settings_of(hass, entry).site != settings.site:
            hass.config_entries.async_schedule_reload(entry.entry_id)

    entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, reload_if_moved))
    async_follow_renames(hass, entry)
    await coordinator.runner.async_start()
    # Many places that add their entities in the same turn of the event loop would hold it up.
    async with hass.data.setdefault(_ADDING_ENTITIES, asyncio.Lock()):
        # Entities are written in the order added, and an alarm needs its probability up to date.
        for platform in PLATFORMS:
            await hass.config_entries.async_forward_entry_setups(entry, [platform])
            await asyncio.sleep(0)
    coordinator.async_begin_announcing()
    return True


async def async_unload_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> bool:
    """Save a place, and unload it."""
    await entry.runtime_data.runner.async_stop()
    if entry.disabled_by:
        _async_announce_blindness(hass, entry)
        Repairs(hass, entry).clear_all(PASSING)
    return await hass.config_entries.async_unload_platforms(entry, PLATFORMS)


async def async_remove_entry(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> None:
    """Delete a place's files and repairs."""
    if not entry.disabled_by:
        _async_announce_blindness(hass, entry)
    await PlaceStore.async_get(hass, entry).async_remove()
    Repairs(hass, entry).clear_all()


@callback
def _async_announce_blindness(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> None:
    for key in watches_of(entry):
        async_announce(hass, entry, key, News.BLIND, None)


async def _async_reload(hass: HomeAssistant, entry: WeatherglassConfigEntry) -> None:
    hass.config_entries.async_schedule_reload(entry.entry_id)
