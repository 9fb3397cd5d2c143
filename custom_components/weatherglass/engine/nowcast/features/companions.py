"""Find the series that say something about a place's air."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from ...series.kinds import HUMIDITY, PRESSURE, TEMPERATURE, Role, Series, first_of
from ...series.slots import Floats


@dataclass(frozen=True)
class Companions:
    """Rows in a place's list of series, or None where it has no such series.

    The place's own air is its first forecast series of each of these kinds. A temperature that is
    only an input is the outdoor one.
    """

    temperature: int | None
    humidity: int | None
    pressure: int | None
    outdoor_temperature: int | None
    dew_point: int | None
    """It is derived from temperature and humidity, as one more row after the place's own."""

    @classmethod
    def of(cls, series: Sequence[Series]) -> Self:
        """Look each up by its kind."""
        temperature, humidity = first_of(series, TEMPERATURE), first_of(series, HUMIDITY)
        return cls(
            temperature=temperature,
            humidity=humidity,
            pressure=first_of(series, PRESSURE),
            outdoor_temperature=first_of(series, TEMPERATURE, Role.INPUT),
            dew_point=None if None in (temperature, humidity) else len(series),
        )

    @property
    def air(self) -> list[int]:
        """Return the rows of the place's own air."""
        return [row for row in (self.temperature, self.humidity, self.pressure) if row is not None]


def row_of(values: Floats, row: int | None) -> Floats:
    """Take one series from values by (issue, series, ...), keeping the axis; NaN if absent."""
    return np.full_like(values[:, :1], np.nan) if row is None else values[:, row : row + 1]
