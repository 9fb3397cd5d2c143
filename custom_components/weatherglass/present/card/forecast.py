"""What the forecast view draws."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...engine import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    DayTotals,
    Doubt,
    Ints,
    Point,
    Prediction,
    Quantity,
    QuantityForecast,
    Series,
    Site,
    extremes_within,
    nights,
    provider_at,
    time_of,
)
from ..units import Unit
from .chart_rows import Row, band, band_row, line
from .scale import scale_of_totals


def show_forecast(
    forecast: QuantityForecast,
    prediction: Prediction,
    target: Series,
    confidence: float,
    unit: Unit,
) -> dict[str, Any]:
    """Describe the hours ahead, on the same clock hours as the forecast sensor."""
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


def show_totals(totals: DayTotals, unit: Unit) -> dict[str, Any]:
    """Describe what a rate or a meter adds up to today and tomorrow."""
    return {
        **scale_of_totals([total.upper for total in totals.days.values()], unit),
        "so_far": unit.show(totals.so_far),
        **{day: band(total, unit) for day, total in totals.days.items()},
    }


def last_day(target: Series, issued: int, site: Site) -> Ints:
    """Return how many slots ago each figure of the last day is. An amount has one a clock hour."""
    ago = np.arange(SLOTS_PER_DAY, -1, -1)
    if not target.kind.adds_up:
        return ago
    hours: Ints = ago[site.local(issued - ago) % SLOTS_PER_HOUR == 0]
    return hours[hours <= SLOTS_PER_DAY - SLOTS_PER_HOUR]


def show_nights(issued: int, site: Site) -> list[list[int]]:
    """Return each sunset and sunrise, from a day before the issue to two days after it."""
    sunrises: dict[int, int] = {}
    for sunset, sunrise in [*nights(issued, site), *nights(issued + 2 * SLOTS_PER_DAY, site)]:
        # A night may be cut in two where the first span ends.
        began = next((start for start, end in sunrises.items() if end == sunset), sunset)
        sunrises[began] = sunrise
    return [[slot * SLOT_SECONDS for slot in night] for night in sunrises.items()]
