"""Everything that can be forecast or watched, as a function of the three targets."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..series.quantities import HOUR, Channel, Floats
from . import physics

TENDENCY = 3 * HOUR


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
    def target(self) -> Channel | None:
        """Return the channel that measures it directly, if one does."""
        return Channel.__members__.get(self.name)

    @cached_property
    def needs(self) -> tuple[Channel, ...]:
        """Return the targets that it is computed from."""
        if self in MOISTURE:
            return Channel.TEMPERATURE, Channel.HUMIDITY
        return (Channel.PRESSURE if self.target is None else self.target,)


MOISTURE: Mapping[Quantity, Callable[[Floats, Floats], Floats]] = {
    Quantity.DEW_POINT: physics.dew_point,
    Quantity.ABSOLUTE_HUMIDITY: physics.absolute_humidity,
    Quantity.VAPOUR_PRESSURE_DEFICIT: physics.vapour_pressure_deficit,
}
CURVES = tuple(quantity for quantity in Quantity if quantity is not Quantity.PRESSURE_CHANGE)
"""The quantities that have forecast curves."""


def derive(quantity: Quantity, series: Callable[[Channel], Floats], wall: float | None) -> Floats:
    """Compute a quantity from five-minute series. Humidity may be that at a `wall`, in °C."""
    if quantity in MOISTURE:
        return MOISTURE[quantity](*map(series, quantity.needs))
    values = series(quantity.needs[0])
    if quantity is Quantity.PRESSURE_CHANGE:
        change = np.full_like(values, np.nan)
        change[..., TENDENCY:] = values[..., TENDENCY:] - values[..., :-TENDENCY]
        return change
    if quantity is Quantity.HUMIDITY and wall is not None:
        temperature = series(Channel.TEMPERATURE)
        return physics.humidity_after(temperature, values, wall - temperature)
    return values
