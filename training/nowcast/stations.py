"""Real records as screened five-minute readings."""

from dataclasses import dataclass
import json
from pathlib import Path
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.weatherglass.engine.grid import MEMORY, Grid
from custom_components.weatherglass.engine.quantities import Channel, Flags, Floats, Site
from custom_components.weatherglass.engine.rows import Origin
from custom_components.weatherglass.records import read_record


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
    records, unlicensed = [], set()
    for entry in json.loads((data / "sites.json").read_text()):
        if not entry["file"].startswith("train/") or entry.get("daily_means"):
            continue
        site = Site(
            latitude=entry["latitude"],
            longitude=entry["longitude"],
            time_zone=ZoneInfo(entry["time_zone"]),
            indoor=entry["placement"] == "indoor",
        )
        records.append(_load(data / entry["file"], site, round(entry["step_seconds"] / 300)))
        if "not confirmed" in entry["licence"]:
            unlicensed.add(records[-1].name)
    return records, unlicensed


def _load(path: Path, site: Site, interval: int) -> Record:
    rows = read_record(path, time_zone=site.time_zone, origin=Origin.IMPORTED, default_units=True)
    first, last = rows.span
    grid = Grid(site)
    grid.last = first - 1
    values = grid.advance(rows.reports, last).values[:, MEMORY:]
    reported = np.zeros(values.shape[1], bool)
    reported[rows.reports["slot"][rows.reports["channel"] == Channel.TEMPERATURE] - first] = True
    return Record(path.name.removesuffix(".csv.gz"), site, first, values, reported, interval)
