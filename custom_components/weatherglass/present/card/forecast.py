"""What the forecast view draws."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigSubentry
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
    extremes_within,
    provider_at,
    time_of,
)
from ..quantities import Quantities
from ..responses import percent
from ..units import Unit
from ..watches import show_event
from .chart_rows import Row, band_row, line


def show_forecast(
    forecast: QuantityForecast,
    prediction: Prediction,
    target: Series,
    confidence: float,
    unit: Unit,
) -> dict[str, Any]:
    """Describe the next 24 hours, on the same clock hours as the forecast sensor."""
    now = Point(time_of(prediction.issued), forecast.now, forecast.now, forecast.now)
    curve = [now, *forecast.hourly]
    slots = np.array([round(point.time.timestamp()) // SLOT_SECONDS for point in curve])

    def on_the_hour(extremes: Mapping[str, Point]) -> dict[str, Row]:
        rows = {}
        for name, extreme in extremes.items():
            nearest = min(forecast.hourly, key=lambda point: abs(point.time - extreme.time))
            rows[name] = band_row(extreme._replace(time=nearest.time), unit)
        return rows

    return {
        "curve": [band_row(point, unit) for point in curve],
        "provider": line(slots, provider_at(prediction, target, slots - prediction.issued), unit),
        **on_the_hour(forecast.extremes),
        "sooner": on_the_hour(_sooner_extreme(forecast, prediction, target, confidence)),
    }


def _sooner_extreme(
    forecast: QuantityForecast, prediction: Prediction, target: Series, confidence: float
) -> dict[str, Point]:
    """Return the low before the high that comes first, or the high before the low, if any.

    Just after midnight, the lowest of 24 hours may be tomorrow night's. Tonight's is still to come.
    """
    if not forecast.extremes:
        return {}
    first, last = sorted(forecast.extremes, key=lambda name: forecast.extremes[name].time)
    now = time_of(prediction.issued)
    window = int((forecast.extremes[first].time - now).total_seconds()) // SLOT_SECONDS
    sooner = extremes_within(prediction, Quantity.of(target), confidence, window)[last]
    return {last: sooner} if now < sooner.time < forecast.extremes[first].time else {}


def last_reading(prediction: Prediction, target: Series) -> int | None:
    """Return the last time, within a month, at which a target had a reading."""
    ago = np.flatnonzero(np.isfinite(prediction.readings(target)[::-1]))
    return (prediction.issued - int(ago[0])) * SLOT_SECONDS if len(ago) else None


def show_doubt(doubt: Doubt, unit: Unit) -> dict[str, Any]:
    """Describe what a sensor is sending that is not believed."""
    return {"value": unit.show(doubt.value), "since": doubt.since * SLOT_SECONDS}


def show_watch(
    quantities: Quantities, watch: ConfigSubentry, result: WatchResult
) -> dict[str, Any]:
    """Describe a watch. One that lacks its readings has no probability."""
    quantity, event = (
        quantities.known[watch.data[CONF_QUANTITY]],
        show_event(quantities, watch.data),
    )
    risk = result.risk
    # A dew point, or the humidity at a wall, has no place on the axis of a sensor's readings.
    on_axis = quantity.target is not None and CONF_WALL_TEMPERATURE not in watch.data
    return {
        "name": watch.title,
        "target": quantity.needs[-1].key,
        "direction": event["direction"],
        "threshold": event.get("threshold") if on_axis else None,
        "probability": risk and percent(risk.probability),
        "happening": bool(risk and risk.happening),
        "alarm": bool(risk and result.raised),
    }
