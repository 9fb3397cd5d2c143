"""Ten years through one forecaster."""

from collections.abc import Iterator
import gc
import tracemalloc

import numpy as np

from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY

from .figures import Figure
from .places import NOW, Life, load_weights


def ten_years() -> Iterator[Figure]:
    """Check, year by year, that figures stay finite, bands hold and memory stays flat."""
    life, misses, held, broken = Life.of(3650, linked=False), [], [], 0
    tracemalloc.start()
    settings = life.settings
    forecaster = Forecaster(settings.site, settings.series, load_weights().prior, settings.tuning)
    for year in range(-9, 1):
        record, end = TrackRecord(0.9), NOW + 365 * year * SLOTS_PER_DAY
        for until in range(end - 360 * SLOTS_PER_DAY, end + 1, 5 * SLOTS_PER_DAY):
            parts = forecaster.advance(life.rows, until, record)
            broken += sum(int(np.sum(~np.isfinite(part.quantiles))) for part in parts)
        scores = [score for target in AIR for score in record.scores(target).values()]
        misses.append(100 * abs(float(np.mean([score.coverage for score in scores])) - 0.9))
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    yield Figure("figures that are not finite, in ten years", broken, "", 0)
    yield Figure("coverage's distance from 90 %, in the worst year", max(misses), "points", 3)
    yield Figure("memory after ten years, over that after one", held[-1] / held[0], "", 1.05)
