"""Series as the card takes them: rows that start with a time in seconds, with null for a gap."""

import math

from ...engine import SLOT_SECONDS, DayOutlook, Floats, Ints, Point, Prediction, Series, Total
from ..units import Unit

type Row = list[float | None]


def band(point: Point | DayOutlook | Total, unit: Unit) -> list[float]:
    """Return the value, and the lower and the upper end of its band."""
    return [unit.show(point.value), *unit.show_bounds(point).values()]


def band_row(point: Point, unit: Unit) -> Row:
    """Return a point of a forecast."""
    return [round(point.time.timestamp()), *band(point, unit)]


def line(slots: Ints, values: Floats, unit: Unit) -> list[Row]:
    """Return a value for each slot."""
    return [
        [slot * SLOT_SECONDS, None if math.isnan(value) else unit.show(value)]
        for slot, value in zip(slots.tolist(), values.tolist(), strict=True)
    ]


def measured(prediction: Prediction, target: Series, ago: Ints, unit: Unit) -> list[Row]:
    """Return the readings of so many slots before the issue."""
    return line(prediction.issued - ago, prediction.readings(target)[-1 - ago], unit)
