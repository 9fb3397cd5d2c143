"""What the forecast view draws."""

from typing import Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import HomeAssistant
import numpy as np

from ...const import CONF_QUANTITY, CONF_WALL_TEMPERATURE
from ...engine import (
    SLOT_SECONDS,
    Doubt,
    Point,
    Prediction,
    Quantity,
    QuantityForecast,
    Series,
    WatchResult,
    provider_at,
    time_of,
)
from ..responses import percent, show_event
from ..units import Unit
from .chart_rows import band_row, line


def show_forecast(
    forecast: QuantityForecast, prediction: Prediction, target: Series, unit: Unit
) -> dict[str, Any]:
    """Describe the next 24 hours, on the same clock hours as the forecast sensor."""
    now = Point(time_of(prediction.issued), forecast.now, forecast.now, forecast.now)
    curve = [now, *forecast.hourly]
    slots = np.array([round(point.time.timestamp()) // SLOT_SECONDS for point in curve])

    def on_the_hour(extreme: Point) -> Point:
        nearest = min(forecast.hourly, key=lambda point: abs(point.time - extreme.time))
        return extreme._replace(time=nearest.time)

    return {
        "curve": [band_row(point, unit) for point in curve],
        "provider": line(slots, provider_at(prediction, target, slots - prediction.issued), unit),
        **{name: band_row(on_the_hour(point), unit) for name, point in forecast.extremes.items()},
    }


def last_reading(prediction: Prediction, target: Series) -> int | None:
    """Return the last time, within a month, at which a target had a reading."""
    ago = np.flatnonzero(np.isfinite(prediction.readings(target)[::-1]))
    return (prediction.issued - int(ago[0])) * SLOT_SECONDS if len(ago) else None


def show_doubt(doubt: Doubt, unit: Unit) -> dict[str, Any]:
    """Describe what a sensor is sending that is not believed."""
    return {"value": unit.show(doubt.value), "since": doubt.since * SLOT_SECONDS}


def show_watch(hass: HomeAssistant, watch: ConfigSubentry, result: WatchResult) -> dict[str, Any]:
    """Describe a watch. One that lacks its readings has no probability."""
    quantity, event = Quantity(watch.data[CONF_QUANTITY]), show_event(hass, watch.data)
    risk = result.risk
    # A dew point, or the humidity at a wall, has no place on the axis of a sensor's readings.
    on_axis = quantity.target is not None and CONF_WALL_TEMPERATURE not in watch.data
    return {
        "name": watch.title,
        "target": quantity.needs[-1].key,
        "direction": event["direction"],
        "threshold": event["threshold"] if on_axis else None,
        "probability": risk and percent(risk.probability),
        "happening": bool(risk and risk.happening),
        "alarm": bool(risk and result.raised),
    }
