"""The real records under `train/` and `sensors/train/`."""

import csv
from dataclasses import dataclass
from datetime import datetime
import gzip
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.series.kinds import KINDS, Kind
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
    slot_of,
)
from training.catalogue import Listing, listings

from .stations import Record, load_station


@dataclass(frozen=True, eq=False)
class Sensor:
    """One series by slot. For a meter, it is the amount an hour at which it counted in the slot."""

    name: str
    kind: Kind
    site: Site
    first: int
    values: Floats
    interval: int
    """The usual number of slots between reports."""


@dataclass(frozen=True)
class Records:
    """Records of a place's air, and of one other sensor."""

    air: list[Record]
    sensors: list[Sensor]
    unlicensed: set[str]

    @classmethod
    def load(cls, data: Path) -> Records:
        """Read all that `sites.json` lists for training, but for daily means."""
        records = cls([], [], set())
        for listing in listings(data, "train/", "sensors/train/"):
            if listing.daily_means:
                continue
            with gzip.open(listing.path, "rt", encoding="utf-8") as file:
                heading = next(csv.reader(file))[1]
            if heading == "temperature":
                records.air.append(load_station(listing))
            else:
                records.sensors.append(_load_sensor(listing, KINDS[heading.split()[0]]))
            if not listing.licensed:
                records.unlicensed.add(listing.name)
        return records

    @property
    def names(self) -> set[str]:
        """Return every record's name."""
        return {record.name for record in self.air} | {sensor.name for sensor in self.sensors}

    def only(self, names: set[str]) -> Records:
        """Return the records with these names."""
        air = [record for record in self.air if record.name in names]
        sensors = [sensor for sensor in self.sensors if sensor.name in names]
        return Records(air, sensors, self.unlicensed & names)


def _load_sensor(listing: Listing, kind: Kind) -> Sensor:
    with gzip.open(listing.path, "rt", encoding="utf-8") as file:
        rows = [row for row in csv.reader(file) if row[1]][1:]
    slots = np.array([slot_of(datetime.fromisoformat(row[0]).timestamp()) for row in rows])
    reports = np.array([float(row[1].replace("unavailable", "nan")) for row in rows])
    spread = _rates if kind.adds_up else _readings
    values = spread(slots, reports, longest_wait=max(SLOTS_PER_HOUR, listing.interval))
    values = values.clip(kind.lowest, kind.highest).astype(np.float32)
    return Sensor(listing.name, kind, listing.site, int(slots[0]), values, listing.interval)


def _readings(slots: Ints, reports: Floats, longest_wait: int) -> Floats:
    """Hold each report until the next, or until it is stale."""
    grid = np.arange(slots[0], slots[-1] + 1)
    last = np.searchsorted(slots, grid, "right") - 1
    return np.where(grid - slots[last] <= longest_wait, reports[last], np.nan)


def _rates(slots: Ints, totals: Floats, longest_wait: int) -> Floats:
    """Share out what a meter counted over the slots since its report before."""
    waits, amounts = np.diff(slots), np.diff(totals)
    rates = np.where((waits <= longest_wait) & (amounts >= 0), amounts, np.nan)
    return np.append(np.nan, np.repeat(rates * SLOTS_PER_HOUR / np.maximum(waits, 1), waits))
