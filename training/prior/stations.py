"""Real records as screened five-minute readings."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.grid import MEMORY, screened
from custom_components.weatherglass.engine.series.slots import Flags, Floats, Site
from training.catalogue import Listing


class Row(IntEnum):
    """Where each series of `AIR_AND_INPUTS` lies in a record's values."""

    TEMPERATURE = 0
    HUMIDITY = 1
    PRESSURE = 2
    OUTDOOR_TEMPERATURE = 3
    HEATING_SETPOINT = 4
    COOLING_SETPOINT = 5


@dataclass(frozen=True, eq=False)
class Record:
    """Readings by (row, slot), from the slot `first` on."""

    name: str
    site: Site
    first: int
    values: Floats
    reported: Flags
    """By slot: where a temperature report arrived."""
    interval: int
    """The usual number of slots between reports."""

    @property
    def length(self) -> int:
        """Return the number of slots."""
        return self.values.shape[1]

    def part(self, start: int, length: int) -> Record:
        """Return a copy of some of the slots."""
        kept = slice(start, start + length)
        values, reported = self.values[:, kept].copy(), self.reported[kept]
        return Record(self.name, self.site, self.first + start, values, reported, self.interval)


def load_station(listing: Listing) -> Record:
    """Read and screen a record of a place's air."""
    rows = listing.read()
    first, values = rows.span[0], screened(rows, listing.site, AIR_AND_INPUTS).values[:, MEMORY:]
    reported = np.zeros(values.shape[1], bool)
    reported[rows.reports["slot"][rows.reports["series"] == AIR_TEMPERATURE.key] - first] = True
    return Record(listing.name, listing.site, first, values, reported, listing.interval)
