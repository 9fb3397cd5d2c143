"""All that the card shows of a place, in the home's units. `card/src/payload.ts` has its types."""

from collections.abc import Iterable
from typing import Any

from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant

from ...coordinator import WeatherglassConfigEntry
from ...engine import SLOT_SECONDS, AsIssued, Place, Quantity, Series, Settings, Snapshot
from ...runtime.settings import watch_subentries
from ..quantities import Quantities
from ..responses import percent
from .chart_rows import measured
from .forecast import last_day, last_reading, show_doubt, show_forecast, show_nights, show_totals
from .outlook import show_outlook
from .scale import scale_of_readings
from .track_record import show_record
from .watches import show_watch

_FAILED = (
    ConfigEntryState.SETUP_ERROR,
    ConfigEntryState.MIGRATION_ERROR,
    ConfigEntryState.FAILED_UNLOAD,
)


async def async_payload(
    hass: HomeAssistant, entry: WeatherglassConfigEntry | None
) -> dict[str, Any]:
    """Return a place's data, or why there is none."""
    if entry is None:
        return {"state": "missing"}
    if absence := _absence(entry):
        return absence
    settings, snapshot = entry.runtime_data.settings, entry.runtime_data.data
    quantities = entry.runtime_data.quantities
    as_issued = await entry.runtime_data.runner.async_ask(Place.as_issued)
    return await hass.async_add_executor_job(
        _describe, entry, quantities, settings, snapshot, as_issued
    )


async def async_home_payload(
    hass: HomeAssistant, entries: Iterable[WeatherglassConfigEntry]
) -> dict[str, Any]:
    """Return a glance at each place, without its charts."""

    async def glance(entry: WeatherglassConfigEntry) -> dict[str, Any]:
        if absence := _absence(entry):
            return absence
        settings, snapshot = entry.runtime_data.settings, entry.runtime_data.data
        return await hass.async_add_executor_job(
            _glance, entry, entry.runtime_data.quantities, settings, snapshot
        )

    return {"state": "home", "places": [await glance(entry) for entry in entries]}


def _absence(entry: WeatherglassConfigEntry) -> dict[str, Any] | None:
    """Return why a place has nothing to show, unless it has."""
    if entry.disabled_by:
        return {"state": "disabled", "name": entry.title}
    if entry.state in _FAILED:
        return {"state": "failed", "name": entry.title}
    if entry.state is not ConfigEntryState.LOADED or entry.runtime_data.data.prediction is None:
        return {"state": "starting", "name": entry.title}
    return None


def _glance(
    entry: WeatherglassConfigEntry, quantities: Quantities, settings: Settings, snapshot: Snapshot
) -> dict[str, Any]:
    """Describe a place's forecasts and watches."""
    prediction, confidence = snapshot.prediction, settings.confidence
    assert prediction is not None

    def show_target(target: Series) -> dict[str, Any]:
        quantity = Quantity.of(target)
        unit, forecast = quantities.unit(quantity), snapshot.forecasts.get(quantity)
        doubt, totals = snapshot.doubts.get(target), snapshot.totals.get(target)
        return {
            **scale_of_readings(prediction, target, forecast, unit),
            "name": quantities.name(quantity),
            "kind": target.kind.name,
            "adds_up": target.kind.adds_up,
            "source": quantities.source(target),
            "doubt": doubt and show_doubt(doubt, unit),
            "forecast": forecast and show_forecast(forecast, prediction, target, confidence, unit),
            "totals": totals and show_totals(totals, quantities.daily_unit(target)),
        }

    return {
        "state": "running",
        "name": entry.title,
        "now": prediction.issued * SLOT_SECONDS,
        "progress": snapshot.progress,
        "targets": {target.key: show_target(target) for target in settings.targets},
        "watches": [
            show_watch(quantities, watch, snapshot.watches[watch.subentry_id])
            for watch in watch_subentries(entry)
            if watch.subentry_id in snapshot.watches
        ],
    }


def _describe(
    entry: WeatherglassConfigEntry,
    quantities: Quantities,
    settings: Settings,
    snapshot: Snapshot,
    as_issued: AsIssued,
) -> dict[str, Any]:
    """Add to a glance what the charts draw."""
    prediction, scorecard = snapshot.prediction, snapshot.scorecard
    assert prediction is not None
    assert scorecard is not None
    outlooks = snapshot.outlook.targets if snapshot.outlook else {}
    place = _glance(entry, quantities, settings, snapshot)
    for target in settings.targets:
        unit = quantities.unit(Quantity.of(target))
        ago = last_day(target, prediction.issued, settings.site)
        place["targets"][target.key] |= {
            "last_reading": last_reading(prediction, target),
            "measured": measured(prediction, target, ago, unit),
            "record": show_record(
                as_issued, prediction, scorecard.targets[target], target, quantities
            ),
            "outlook": show_outlook(outlooks[target], target, quantities.daily_unit(target))
            if target in outlooks
            else None,
        }
    return place | {
        "confidence": percent(settings.confidence),
        "nights": show_nights(prediction.issued, settings.site),
    }
