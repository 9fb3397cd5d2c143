"""A config entry in the engine's terms."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry, ConfigSubentry
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..const import (
    ABOVE,
    BELOW,
    CONF_CONFIDENCE,
    CONF_DIRECTION,
    CONF_DURATION,
    CONF_PLACEMENT,
    CONF_PROBABILITY,
    CONF_QUANTITY,
    CONF_SENSITIVITY,
    CONF_THERMOSTAT,
    CONF_THRESHOLD,
    CONF_TUNING,
    CONF_WALL_TEMPERATURE,
    CONF_WINDOW,
    DEFAULT_CONFIDENCE,
    EITHER,
    INDOOR,
    SUBENTRY_WATCH,
)
from ..engine import (
    ACTION,
    AIR,
    AIR_AND_INPUTS,
    SLOTS_PER_HOUR,
    Direction,
    Event,
    Quantity,
    Role,
    Sensitivity,
    Series,
    Settings,
    Site,
    SurpriseWatch,
    Tuning,
    Watch,
    quantities_from,
)
from ..ingest.added import added_sensors, ever_added
from ..ingest.sources import sources_of

_DIRECTIONS = {ABOVE: Direction.UP, BELOW: Direction.DOWN, EITHER: Direction.BOTH}


def settings_of(hass: HomeAssistant, entry: ConfigEntry) -> Settings:
    """Return a place's set-up."""
    registry = er.async_get(hass)
    devices = defaultdict(list)
    for source in sources_of(entry.data):
        known = registry.async_get(source.entity_id)
        if known and known.device_id and not source.kind.is_setting:
            devices[known.device_id].append(source.role)
    return Settings(
        site=Site(
            latitude=round(hass.config.latitude, 1),
            longitude=round(hass.config.longitude, 1),
            time_zone=dt_util.get_default_time_zone(),
            indoor=entry.data[CONF_PLACEMENT] == INDOOR,
            shared_devices=tuple(tuple(group) for group in devices.values() if len(group) > 1),
            may_have_thermostat=CONF_THERMOSTAT in entry.data,
        ),
        # An input that is not linked may have a past, or a last value that has to be ended.
        series=(
            *targets_of(entry.data),
            *(s for s in AIR_AND_INPUTS if s.role is Role.INPUT),
            ACTION,
        ),
        confidence=entry.options.get(CONF_CONFIDENCE, DEFAULT_CONFIDENCE) / 100,
        tuning=Tuning(**{k: float(v) for k, v in entry.options.get(CONF_TUNING, {}).items()}),
    )


def targets_of(data: Mapping[str, Any]) -> list[Series]:
    """Return the series that a place forecasts."""
    air = (series for series in AIR if series.key in data)
    return [*air, *(sensor.series for sensor in added_sensors(data))]


def known_quantities(data: Mapping[str, Any]) -> dict[str, Quantity]:
    """Return all that a watch may name, by key, whether or not its sensor is still there."""
    added = [sensor.series for sensor in ever_added(data)]
    return {quantity.key: quantity for quantity in quantities_from([*AIR, *added])}


def watch_subentries(entry: ConfigEntry) -> list[ConfigSubentry]:
    """Return a place's watches as they are configured."""
    return [sub for sub in entry.subentries.values() if sub.subentry_type == SUBENTRY_WATCH]


def event_of(quantity: Quantity, data: Mapping[str, Any]) -> Event:
    """Read an event whose threshold is in the engine's unit, and whose times are in hours."""
    return Event(
        quantity=quantity,
        above=data[CONF_DIRECTION] == ABOVE,
        threshold=data[CONF_THRESHOLD],
        window=round(data[CONF_WINDOW] * SLOTS_PER_HOUR),
        duration=round(data[CONF_DURATION] * SLOTS_PER_HOUR),
    )


def is_for_the_unexpected(watch: Mapping[str, Any]) -> bool:
    """Tell such a watch's data from that of a watch with a threshold."""
    return CONF_SENSITIVITY in watch


def watches_of(entry: ConfigEntry) -> dict[str, Watch | SurpriseWatch]:
    """Return a place's watches by subentry ID."""
    known = known_quantities(entry.data)
    return {
        sub.subentry_id: _watch_of(known[sub.data[CONF_QUANTITY]], sub.data)
        for sub in watch_subentries(entry)
    }


def _watch_of(quantity: Quantity, data: Mapping[str, Any]) -> Watch | SurpriseWatch:
    if is_for_the_unexpected(data):
        return SurpriseWatch(
            series=quantity.needs[0],
            direction=_DIRECTIONS[data[CONF_DIRECTION]],
            sensitivity=Sensitivity(data[CONF_SENSITIVITY]),
        )
    return Watch(
        event=event_of(quantity, data),
        probability=data[CONF_PROBABILITY] / 100,
        wall=data.get(CONF_WALL_TEMPERATURE),
    )
