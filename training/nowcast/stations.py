"""Real records as screened five-minute readings."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.grid import MEMORY, screened
from custom_components.weatherglass.engine.series.quantities import Flags, Floats, Site
from training.catalogue import Listing, listings


@dataclass(frozen=True, eq=False)
class Record:
    """Readings by (channel, slot), from the slot `first` on."""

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


def load_stations(data: Path) -> tuple[list[Record], set[str]]:
    """Read the training records, and name those whose licence is unconfirmed."""
    listed = [listing for listing in listings(data) if not listing.daily_means]
    return list(map(_load, listed)), {listing.name for listing in listed if not listing.licensed}


def _load(listing: Listing) -> Record:
    rows = listing.read()
    first, values = rows.span[0], screened(rows, listing.site, AIR_AND_INPUTS).values[:, MEMORY:]
    reported = np.zeros(values.shape[1], bool)
    reported[rows.reports["slot"][rows.reports["series"] == AIR_TEMPERATURE.key] - first] = True
    return Record(listing.name, listing.site, first, values, reported, listing.interval)
