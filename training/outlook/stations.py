"""Real records as daily summaries, made by the engine's own diary."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.outlook.days import day_of, first_slot
from custom_components.weatherglass.engine.outlook.summaries import Day, summarised_days
from custom_components.weatherglass.engine.series.quantities import (
    HOUR,
    SLOT_SECONDS,
    TARGETS,
    Site,
)
from custom_components.weatherglass.engine.series.rows import Origin, Rows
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
    for listing in listings(data):
        site, zone, rows = listing.site, listing.site.time_zone, listing.read()
        if listing.daily_means:
            reports = rows.reports[["slot", "channel", "value"]].tolist()
            days = flat_days = _spread(site, [(day_of(s, zone), c, v) for s, c, v in reports])
        else:
            days = _days(site, rows)
            flat_days = _spread(site, [(d.number, t, d.means[t]) for d in days for t in TARGETS])
        stations.append(Station(listing.name, site, listing.licensed, days, flat_days))
    return stations


def _days(site: Site, rows: Rows) -> list[Day]:
    return summarised_days(rows, site, rows.span[1] + HOUR)


def _spread(site: Site, means: Sequence[tuple[int, int, float]]) -> list[Day]:
    """Summarise (day, channel, mean), reported on each half hour of its day."""
    reports = [
        (slot * SLOT_SECONDS, channel, mean)
        for day, channel, mean in means
        for slot in range(
            first_slot(day, site.time_zone) + HOUR // 2, first_slot(day + 1, site.time_zone), HOUR
        )
    ]
    times, channels, values = np.array(reports).T
    return _days(site, Rows.of_reports(times, channels, values, Origin.IMPORTED))
