"""Simulated devices and a clock that can skip, for throwaway instances of Home Assistant."""

from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.typing import ConfigType

from .clock import Clock
from .entity import DOMAIN, HOME, Home
from .past import async_record_past

CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Play the scenario in the configuration folder."""
    home = hass.data[HOME] = await hass.async_add_executor_job(
        Home, hass.config.path("scenario.npz")
    )
    clock = Clock(hass)

    async def skip(call: ServiceCall) -> None:
        await clock.async_skip(call.data["steps"])

    async def record_past(call: ServiceCall) -> None:
        await async_record_past(
            hass, call.data["days"], call.data["only"], with_states=call.data["states"]
        )

    async def disturb(call: ServiceCall) -> None:
        home.devices[call.data[ATTR_ENTITY_ID]].async_disturb(
            available=call.data["available"], offset=call.data["offset"]
        )

    for action in (skip, record_past, disturb):
        hass.services.async_register(DOMAIN, action.__name__, action)
    for platform in (Platform.CLIMATE, Platform.SENSOR, Platform.WEATHER):
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True
