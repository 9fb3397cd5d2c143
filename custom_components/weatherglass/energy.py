"""A solar place as a forecast in the Energy dashboard."""

from collections import defaultdict
from datetime import datetime, timedelta

from homeassistant.components.energy.types import SolarForecastType
from homeassistant.config_entries import ConfigEntryState
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .coordinator import WeatherglassConfigEntry
from .engine import Place, Quantity, Series, Summary, slot_of

_HOUR = timedelta(hours=1)
_WATT_HOURS = {Summary.METER: 1000, Summary.RATE: 1}
"""In an hour's figure."""


async def async_get_solar_forecast(
    hass: HomeAssistant, config_entry_id: str
) -> SolarForecastType | None:
    """Return Wh by the start of each hour: 48 ahead, and today's as last forecast."""
    entry: WeatherglassConfigEntry | None = hass.config_entries.async_get_entry(config_entry_id)
    if entry is None or entry.state is not ConfigEntryState.LOADED:
        return None
    snapshot, roofs = entry.runtime_data.data, _roofs(entry)
    # The sum of some of the roofs would pass for that of all.
    if not roofs or any(Quantity.of(roof) not in snapshot.forecasts for roof in roofs):
        return None
    as_issued = await entry.runtime_data.runner.async_ask(Place.as_issued)
    midnight = slot_of(dt_util.start_of_local_day().timestamp())
    by_start: dict[datetime, float] = defaultdict(float)
    for roof in roofs:
        live, replayed = as_issued.due(roof, 1, midnight + 1, snapshot.slot)
        # Those are of whole UTC hours, which in some time zones are no hours on the clock.
        past = [point for point in (*live, *replayed) if not dt_util.as_local(point.time).minute]
        ahead = snapshot.forecasts[Quantity.of(roof)].hourly
        for end, value in {point.time: point.value for point in (*past, *ahead)}.items():
            by_start[end - _HOUR] += value * _WATT_HOURS[roof.kind.summary]
    return {"wh_hours": {start.isoformat(): round(by_start[start]) for start in sorted(by_start)}}


def _roofs(entry: WeatherglassConfigEntry) -> list[Series]:
    """Return the solar meters if there are any, since power sensors measure the same again."""
    solar = [t for t in entry.runtime_data.settings.targets if t.kind.solar and t.kind.adds_up]
    return [roof for roof in solar if roof.kind.summary is Summary.METER] or solar
