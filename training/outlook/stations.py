"""Real records as daily summaries, made by the engine's own diary."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.outlook.days import day_of, first_slot
from custom_components.weatherglass.engine.outlook.summaries import Day, summarised_days
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOT_SECONDS, SLOTS_PER_HOUR, Site
from training.catalogue import listings


@dataclass(frozen=True)
class Station:
    """A record, day by day."""

    name: str
    site: Site
    licensed: bool
    """Whether its licence is known to allow shipping weights that were trained on it."""
    days: Sequence[Day]
    flat_days: Sequence[Day]
    """The same record, as if nothing but each day's mean had been kept."""


def load_stations(data: Path) -> list[Station]:
    """Read the records that `sites.json` lists under `train/`."""
    stations = []
    for listing in listings(data, "train/"):
        site, zone, rows = listing.site, listing.site.time_zone, listing.read()
        if listing.daily_means:
            reports = rows.reports[["slot", "series", "value"]].tolist()
            days = flat_days = _spread(site, [(day_of(s, zone), c, v) for s, c, v in reports])
        else:
            days = _days(site, rows)
            means = [
                (d.number, s.key, mean) for d in days for s, mean in zip(AIR, d.means, strict=True)
            ]
            flat_days = _spread(site, means)
        stations.append(Station(listing.name, site, listing.licensed, days, flat_days))
    return stations


def _days(site: Site, rows: Rows) -> list[Day]:
    return summarised_days(rows, site, rows.span[1] + SLOTS_PER_HOUR)


def _spread(site: Site, means: Sequence[tuple[int, str, float]]) -> list[Day]:
    """Summarise (day, key of a series, mean), reported on each half hour of its day."""
    parts = []
    for series in AIR:
        reports = [
            (slot * SLOT_SECONDS, mean)
            for day, key, mean in means
            if key == series.key
            for slot in _half_hours(day, site)
        ]
        times, values = np.array(reports).reshape(-1, 2).T
        parts.append(Rows.of_reports(times, series, values, Origin.IMPORTED))
    return _days(site, Rows.join(parts))


def _half_hours(day: int, site: Site) -> range:
    start, end = (first_slot(day + ahead, site.time_zone) for ahead in (0, 1))
    return range(start + SLOTS_PER_HOUR // 2, end, SLOTS_PER_HOUR)
