"""Switch the heating off for two days, with no warning, and score the ordinary forecast."""

from collections.abc import Sequence

import numpy as np

from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.nowcast.heads import CURVE, LEADS
from custom_components.weatherglass.engine.nowcast.prior import Prior
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY

from .homes import LEARNING_DAYS, SERIES, Homes
from .outcomes import Outcomes
from .weather import Weather


def switched_off(weathers: Sequence[Weather], seed: int, prior: Prior) -> list[Outcomes]:
    """Return, by room, each whole hour's forecasts of the hours until the two days end."""
    homes = Homes(weathers, seed)
    time_of_day = np.random.default_rng([seed, 2]).integers(SLOTS_PER_DAY, size=len(weathers))
    starts = LEARNING_DAYS * SLOTS_PER_DAY + time_of_day
    ends = starts + 2 * SLOTS_PER_DAY
    for slot in range(ends.max() + 1):
        homes.step(np.where(slot < starts, homes.timetable(), np.nan))

    results = []
    for room, weather in enumerate(weathers):
        forecaster, record = Forecaster(weather.site, SERIES, prior, Tuning()), TrackRecord(0.9)
        rows, first = homes.rows(room), int(weather.slots[0])
        forecaster.advance(rows, first + int(starts[room]) - 1, record)
        parts = forecaster.advance(rows, first + int(ends[room]), record)
        issued = np.concatenate([part.issued for part in parts])[:, None] - first
        valid, readings = issued + LEADS[1:], homes.readings[room]
        results.append(
            Outcomes(
                bands=np.concatenate([part.bands(0.9)[:, 0, CURVE[1:]] for part in parts]),
                now=readings[issued],
                truth=np.where(valid <= ends[room], readings[valid.clip(max=ends[room])], np.nan),
            )
        )
    return results
