"""Announce a watch's news, to its event entity and to automations."""

from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import ATTR_DEVICE_ID, ATTR_ENTITY_ID, CONF_TYPE, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalTypeFormat

from ..const import ALARM, CONF_QUANTITY, DOMAIN, EVENT_WATCH
from ..engine import News, Risk
from .quantities import Quantities
from .responses import show_event

SIGNAL_NEWS: SignalTypeFormat[News, dict[str, Any]] = SignalTypeFormat(f"{DOMAIN}_news_{{}}")
"""By the watch's subentry ID."""

_ABOUT_AN_OPEN_OCCASION = (News.EXPECTED, News.STARTED, News.SEES_AGAIN)


@callback
def async_announce(
    hass: HomeAssistant, entry: ConfigEntry, key: str, news: News, risk: Risk | None
) -> None:
    """Announce news of the watch that has this subentry ID, with its risk as it is now."""
    if (watch := entry.subentries.get(key)) is None:
        return
    quantities = Quantities(hass, entry.data)
    data: dict[str, Any] = dict.fromkeys(("probability", "expected_at", "extreme", "happening"))
    if risk and news in _ABOUT_AN_OPEN_OCCASION:
        unit = quantities.unit(quantities.known[watch.data[CONF_QUANTITY]])
        data = {
            "probability": round(100 * risk.probability),
            "expected_at": risk.expected_at and risk.expected_at.isoformat(),
            "extreme": unit.show(risk.extreme),
            "happening": risk.happening,
        }
    data |= show_event(quantities, watch.data)
    async_dispatcher_send(hass, SIGNAL_NEWS.format(key), news, data)

    devices = dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)
    device_id = next((device.id for device in devices if (DOMAIN, key) in device.identifiers), None)
    alarm = er.async_get(hass).async_get_entity_id(Platform.BINARY_SENSOR, DOMAIN, f"{key}_{ALARM}")
    hass.bus.async_fire(
        EVENT_WATCH,
        {ATTR_DEVICE_ID: device_id, ATTR_ENTITY_ID: alarm, CONF_TYPE: news.value, **data},
    )
