"""Small tools for the tests of the nowcast."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np

from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.nowcast.forecasts import Forecasts
from custom_components.weatherglass.engine.nowcast.prior import PRIOR_FILES, Prior
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import AIR_AND_INPUTS
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import SLOT_SECONDS, SLOTS_PER_DAY
from devtools.simulation import SITE, Simulation

WEIGHTS = Path(__file__).parents[2] / "custom_components/weatherglass/weights"
PRIOR = Prior.from_bytes([(WEIGHTS / name).read_bytes() for name in PRIOR_FILES])
OUTDOOR = SITE
INDOOR = replace(OUTDOOR, indoor=True)
FIRST = 20870 * SLOTS_PER_DAY  # 21 February 2027


@cache
def garden(days):
    return Simulation.outdoor(OUTDOOR, FIRST, days)


def row_of(series):
    """Return where a series of air lies in the arrays of these tests' places."""
    return AIR_AND_INPUTS.index(series)


def series(sensor, values, *, every=1, first=FIRST, origin=Origin.LIVE):
    slots = first + every * np.arange(len(values))
    return Rows.of_reports(slots * SLOT_SECONDS, sensor, values, origin)


class Run:
    """A forecaster, its record and all that it has issued."""

    def __init__(self, rows=None, site=OUTDOOR, *, series=AIR_AND_INPUTS, confidence=0.9, **tuning):
        self.forecaster = Forecaster(site, series, PRIOR, Tuning(**tuning))
        self.record = TrackRecord(confidence)
        self._parts = []
        if rows is not None:
            self.advance(rows, Rows(rows.reports).span[1])

    def advance(self, rows, until):
        self._parts += self.forecaster.advance(rows, until, self.record)
        return self

    @property
    def hourly(self):
        columns = zip(*(vars(part).values() for part in self._parts), strict=True)
        return Forecasts(*map(np.concatenate, columns))

    @property
    def now(self):
        """Return the current bands, by (target, head, [value, lower, upper])."""
        return self.forecaster.forecast().bands(0.9)[0]


SPOILERS = {
    "zero": lambda values: 0 * values,
    "zero °F": lambda values: 0 * values - 17.78,
    "a tenth": lambda values: values / 10,
    "tenfold": lambda values: values * 10,
    "°F as °C": lambda values: values * 1.8 + 32,
    "°C as °F": lambda values: (values - 32) / 1.8,
}
"""Ways in which a temperature can be possible and false."""
