"""Everything that can be forecast or watched: a series, its total, or what follows from air."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from ..series.air import AIR, AIR_HUMIDITY, AIR_PRESSURE, AIR_TEMPERATURE
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_HOUR, Floats
from . import physics

TENDENCY = 3 * SLOTS_PER_HOUR


@dataclass(frozen=True)
class Quantity:
    """Those of air are known by their key alone, and are the same in every place."""

    key: str
    """It is stored, in watches."""
    sensor: Series | None = None
    """The series, if it is not of air."""
    is_total: bool = False
    """Whether it is what that series adds up to over the time in question."""

    TEMPERATURE: ClassVar[Quantity]
    HUMIDITY: ClassVar[Quantity]
    PRESSURE: ClassVar[Quantity]
    DEW_POINT: ClassVar[Quantity]
    ABSOLUTE_HUMIDITY: ClassVar[Quantity]
    """In g/m³."""
    VAPOUR_PRESSURE_DEFICIT: ClassVar[Quantity]
    """In kPa."""
    PRESSURE_CHANGE: ClassVar[Quantity]
    """Over the three hours before."""

    @classmethod
    def of(cls, series: Series) -> Self:
        """Return what a series measures."""
        return cls(series.key, None if series in AIR else series)

    @classmethod
    def total_of(cls, series: Series) -> Self:
        """Return the total of a rate or a meter."""
        return cls(f"{series.key}_total", series, is_total=True)

    @cached_property
    def target(self) -> Series | None:
        """Return the series that measures it directly, if one does."""
        if self.sensor:
            return None if self.is_total else self.sensor
        return next((series for series in AIR if series.key == self.key), None)

    @cached_property
    def needs(self) -> tuple[Series, ...]:
        """Return the targets that it is computed from."""
        if self in MOISTURE:
            return AIR_TEMPERATURE, AIR_HUMIDITY
        return (self.sensor or self.target or AIR_PRESSURE,)

    @property
    def is_amount(self) -> bool:
        """Tell whether it is a rate's or a meter's figure for an hour."""
        return self.target is not None and self.target.kind.adds_up

    @property
    def has_curve(self) -> bool:
        """Tell whether it can be read at any time ahead."""
        return self.target is not None or self in MOISTURE


Quantity.TEMPERATURE = Quantity("temperature")
Quantity.HUMIDITY = Quantity("humidity")
Quantity.PRESSURE = Quantity("pressure")
Quantity.DEW_POINT = Quantity("dew_point")
Quantity.ABSOLUTE_HUMIDITY = Quantity("absolute_humidity")
Quantity.VAPOUR_PRESSURE_DEFICIT = Quantity("vapour_pressure_deficit")
Quantity.PRESSURE_CHANGE = Quantity("pressure_change")

MOISTURE: Mapping[Quantity, Callable[[Floats, Floats], Floats]] = {
    Quantity.DEW_POINT: physics.dew_point,
    Quantity.ABSOLUTE_HUMIDITY: physics.absolute_humidity,
    Quantity.VAPOUR_PRESSURE_DEFICIT: physics.vapour_pressure_deficit,
}
OF_AIR = (*map(Quantity.of, AIR), *MOISTURE, Quantity.PRESSURE_CHANGE)


def quantities_from(targets: Collection[Series]) -> list[Quantity]:
    """Return all that can be asked of a place with these targets."""
    quantities = [one for one in OF_AIR if all(target in targets for target in one.needs)]
    for target in targets:
        if target not in AIR:
            quantities.append(Quantity.of(target))
        if target.kind.adds_up:
            quantities.append(Quantity.total_of(target))
    return quantities


def derive(quantity: Quantity, series: Callable[[Series], Floats], wall: float | None) -> Floats:
    """Compute a quantity from five-minute series. Humidity may be that at a `wall`, in °C."""
    if quantity in MOISTURE:
        return MOISTURE[quantity](*map(series, quantity.needs))
    values = series(quantity.needs[0])
    if quantity == Quantity.PRESSURE_CHANGE:
        change = np.full_like(values, np.nan)
        change[..., TENDENCY:] = values[..., TENDENCY:] - values[..., :-TENDENCY]
        return change
    if quantity == Quantity.HUMIDITY and wall is not None:
        temperature = series(AIR_TEMPERATURE)
        return physics.humidity_after(temperature, values, wall - temperature)
    return values
