"""Diagnostics."""

from dataclasses import asdict
from typing import Any

from homeassistant.components.diagnostics import async_redact_data
from homeassistant.const import CONF_LATITUDE, CONF_LONGITUDE, CONF_TIME_ZONE
from homeassistant.core import HomeAssistant

from .coordinator import WeatherglassConfigEntry
from .engine import Place, time_of
from .present.scorecard import async_scorecard

TO_REDACT = {CONF_LATITUDE, CONF_LONGITUDE, CONF_TIME_ZONE}


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: WeatherglassConfigEntry
) -> dict[str, Any]:
    """Describe a place, without its location."""
    coordinator = entry.runtime_data
    site, snapshot = coordinator.settings.site, coordinator.data
    span = await coordinator.runner.async_ask(Place.span)
    diagnostics = {
        "sources": dict(entry.data),
        "options": dict(entry.options),
        "watches": [dict(subentry.data) for subentry in entry.subentries.values()],
        "site": {
            CONF_LATITUDE: site.latitude,
            CONF_LONGITUDE: site.longitude,
            CONF_TIME_ZONE: str(site.time_zone),
        },
        "status": snapshot.status.value,
        "stale": [target.key for target in snapshot.stale],
        "doubts": {series.key: asdict(doubt) for series, doubt in snapshot.doubts.items()},
        "provider_doubt": snapshot.provider_doubt and asdict(snapshot.provider_doubt),
        "progress": snapshot.progress,
        "history": span and [time_of(slot).isoformat() for slot in span],
        "scorecard": await async_scorecard(coordinator),
    }
    return async_redact_data(diagnostics, TO_REDACT)
