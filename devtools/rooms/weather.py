"""Real winter weather for simulated rooms."""

import csv
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
import gzip
from pathlib import Path
from typing import Self

import numpy as np

from custom_components.weatherglass.engine.series.rows import PROVIDER_HOURS, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
    slot_of,
)

_STATIONS = {
    "aspen": (39.2, -106.9),
    "boston": (42.4, -71.0),
    "bozeman": (45.8, -111.2),
    "charlotte": (35.2, -80.9),
    "eugene": (44.1, -123.2),
    "houlton-maine": (46.1, -67.8),
}
"""Those of the training records that have a winter, wind and clouds."""
_COLUMNS = ("temperature", "wind_speed", "cloud_cover")


@dataclass(frozen=True)
class Weather:
    """By slot, from a local midnight on. The clock is UTC, and the longitude keeps noon at noon."""

    site: Site
    slots: Ints
    temperature: Floats
    wind: Floats
    cloud: Floats

    @classmethod
    def drawn(cls, data: Path, days: int, rng: np.random.Generator) -> Self:
        """Take a station and a stretch of a winter at random."""
        station = str(rng.choice(list(_STATIONS)))
        latitude, longitude = _STATIONS[station]
        first = slot_of(datetime(int(rng.integers(2017, 2020)), 11, 15, tzinfo=UTC).timestamp())
        slots = first + SLOTS_PER_DAY * rng.integers(70) + np.arange(days * SLOTS_PER_DAY)
        times = (slots - longitude / 360 * SLOTS_PER_DAY) * SLOT_SECONDS
        columns = _read(data / "train" / f"outdoor-{station}.csv.gz")
        site = Site(latitude=latitude, longitude=0, time_zone=UTC, indoor=True)
        return cls(site, slots, *(np.interp(times, *column) for column in columns))

    def issues(self, rng: np.random.Generator) -> Rows:
        """Return a provider's forecasts, which are off by 1.5 °C after a day, every six hours."""
        issues = []
        for slot in self.slots[:: 6 * SLOTS_PER_HOUR].tolist():
            hours = slot + SLOTS_PER_HOUR * np.arange(PROVIDER_HOURS)
            drift = rng.normal(size=(2, len(hours))).cumsum(1)
            values = np.full((len(hours), 4), np.nan)
            values[:, 0] = np.interp(hours, self.slots, self.temperature) + 0.3 * drift[0]
            values[:, 3] = (np.interp(hours, self.slots, self.cloud) + 6 * drift[1]).clip(0, 100)
            issues.append(Rows.of_issue(slot * SLOT_SECONDS, hours * float(SLOT_SECONDS), values))
        return Rows.join(issues)


@cache
def _read(path: Path) -> list[Floats]:
    """Return the times and the values of each column."""
    with gzip.open(path, "rt") as file:
        rows = list(csv.DictReader(file))
    return [
        np.array(
            [
                (datetime.fromisoformat(row["time"]).timestamp(), float(row[name]))
                for row in rows
                if row[name] not in ("", "unavailable")
            ]
        ).T
        for name in _COLUMNS
    ]
