"""Everything that can be forecast or watched, as a function of a place's air."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..series.air import AIR, AIR_HUMIDITY, AIR_PRESSURE, AIR_TEMPERATURE
from ..series.kinds import Series
from ..series.quantities import SLOTS_PER_HOUR, Floats
from . import physics

TENDENCY = 3 * SLOTS_PER_HOUR


class Quantity(StrEnum):
    """In °C, % and hPa; absolute humidity in g/m³ and vapour pressure deficit in kPa."""

    TEMPERATURE = "temperature"
    HUMIDITY = "humidity"
    PRESSURE = "pressure"
    DEW_POINT = "dew_point"
    ABSOLUTE_HUMIDITY = "absolute_humidity"
    VAPOUR_PRESSURE_DEFICIT = "vapour_pressure_deficit"
    PRESSURE_CHANGE = "pressure_change"
    """Over the three hours before."""

    @cached_property
    def target(self) -> Series | None:
        """Return the series that measures it directly, if one does."""
        return next((series for series in AIR if series.key == self.value), None)

    @cached_property
    def needs(self) -> tuple[Series, ...]:
        """Return the targets that it is computed from."""
        if self in MOISTURE:
            return AIR_TEMPERATURE, AIR_HUMIDITY
        return (AIR_PRESSURE if self.target is None else self.target,)


MOISTURE: Mapping[Quantity, Callable[[Floats, Floats], Floats]] = {
    Quantity.DEW_POINT: physics.dew_point,
    Quantity.ABSOLUTE_HUMIDITY: physics.absolute_humidity,
    Quantity.VAPOUR_PRESSURE_DEFICIT: physics.vapour_pressure_deficit,
}
CURVES = tuple(quantity for quantity in Quantity if quantity is not Quantity.PRESSURE_CHANGE)
"""The quantities that have forecast curves."""


def derive(quantity: Quantity, series: Callable[[Series], Floats], wall: float | None) -> Floats:
    """Compute a quantity from five-minute series. Humidity may be that at a `wall`, in °C."""
    if quantity in MOISTURE:
        return MOISTURE[quantity](*map(series, quantity.needs))
    values = series(quantity.needs[0])
    if quantity is Quantity.PRESSURE_CHANGE:
        change = np.full_like(values, np.nan)
        change[..., TENDENCY:] = values[..., TENDENCY:] - values[..., :-TENDENCY]
        return change
    if quantity is Quantity.HUMIDITY and wall is not None:
        temperature = series(AIR_TEMPERATURE)
        return physics.humidity_after(temperature, values, wall - temperature)
    return values
