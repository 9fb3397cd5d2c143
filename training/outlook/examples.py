"""Windows and what followed them, measured against the climatology known at the time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.outlook.air_rows import AIR_KINDS
from custom_components.weatherglass.engine.outlook.climatology import Climatology
from custom_components.weatherglass.engine.outlook.horizons import HORIZONS, LONGEST
from custom_components.weatherglass.engine.outlook.seasons import SeasonalPrior
from custom_components.weatherglass.engine.outlook.summaries import Day
from custom_components.weatherglass.engine.outlook.windows import RecentDays
from custom_components.weatherglass.engine.series.slots import Floats, Ints, Site

from .stations import Station

_YOUNG_DAYS, _YOUNG_EVERY = 60, 200
_LARGEST = 6


@dataclass(frozen=True)
class Examples:
    """Arrays by (example, target). An outcome is NaN where it is missing."""

    steps: Floats
    lengths: Ints
    outcomes: Floats


def make_examples(
    stations: Sequence[Station], outdoor: SeasonalPrior, indoor: SeasonalPrior
) -> Examples:
    """Replay each station whole, as daily means, and as many young records."""
    examples: list[tuple[Floats, Ints, Floats]] = []
    for station in stations:
        site, prior = station.site, indoor if station.site.indoor else outdoor
        for days in (station.days, station.flat_days):
            examples += _replay(site, prior, days, len(days))
        for start in range(_YOUNG_EVERY, len(station.days), _YOUNG_EVERY):
            examples += _replay(site, prior, station.days[start:], _YOUNG_DAYS)
    return Examples(*map(np.array, zip(*examples, strict=True)))


def _replay(
    site: Site, prior: SeasonalPrior, days: Sequence[Day], count: int
) -> Iterator[tuple[Floats, Ints, Floats]]:
    climatology, recent = Climatology(site.latitude, prior), RecentDays(site)
    means = np.vstack([[day.means for day in days], np.full((LONGEST, len(AIR_KINDS)), np.nan)]).T
    for index, day in enumerate(days[:count]):
        climatology.learn(day.number, day.summary)
        recent.append(day.summary)
        if (known := np.isfinite(day.means)).any():
            windows = recent.windows(day.number, climatology)
            normals = climatology.normals(day.number + HORIZONS)
            outcomes = (means[:, index + HORIZONS] - normals.value) / normals.scale
            outcomes = np.where(known[:, None], outcomes.clip(-_LARGEST, _LARGEST), np.nan)
            yield windows.steps.astype(np.float32), windows.lengths, outcomes.astype(np.float32)
