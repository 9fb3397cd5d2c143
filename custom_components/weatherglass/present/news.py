"""Announce a watch's news, to its event entity and to automations."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, CONF_TYPE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalTypeFormat

from ..const import ALARM, DOMAIN, EVENT_WATCH
from ..engine import News, SurpriseResult, WatchResult
from ..runtime.settings import is_for_the_unexpected
from .quantities import Quantities
from .watches import show_event, show_risk, show_surprise, unit_of_watch

SIGNAL_NEWS: SignalTypeFormat[News, dict[str, Any]] = SignalTypeFormat(f"{DOMAIN}_news_{{}}")
"""By the watch's subentry ID."""

_ABOUT_AN_OPEN_OCCASION = (News.EXPECTED, News.STARTED, News.SEES_AGAIN)


@callback
def async_announce(
    hass: HomeAssistant, entry: ConfigEntry, key: str, news: News, result: WatchResult | None
) -> None:
    """Announce news of the watch that has this subentry ID, with its result as it is now."""
    if (watch := entry.subentries.get(key)) is None:
        return
    quantities = Quantities(hass, entry.data)
    unit, told = unit_of_watch(quantities, watch.data), news in _ABOUT_AN_OPEN_OCCASION
    if is_for_the_unexpected(watch.data):
        data = show_surprise(
            result.surprise if told and isinstance(result, SurpriseResult) else None, unit
        )
    else:
        data = show_risk(result.risk if told and result else None, unit)
    data |= show_event(quantities, watch.data)
    async_dispatcher_send(hass, SIGNAL_NEWS.format(key), news, data)

    devices = dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
    device_id = next((device.id for device in devices if (DOMAIN, key) in device.identifiers), None)
    alarm = er.async_get(hass).async_get_entity_id(Platform.BINARY_SENSOR, DOMAIN, f"{key}_{ALARM}")
    hass.bus.async_fire(
        EVENT_WATCH,
        {ATTR_DEVICE_ID: device_id, ATTR_ENTITY_ID: alarm, CONF_TYPE: news.value, **data},
    )
