"""A made-up home that follows the weather, and a provider that is as often wrong as real ones."""

from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import PROVIDER_HOURS, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
)
from devtools.simulation import Simulation
from tests.engine.runs import FIRST, INDOOR, series

ROOF = Series("roof", KINDS["solar_energy"])
HEATED = Series("house_with_heat_pump", KINDS["energy"])
UNHEATED = Series("house_without", KINDS["energy"])
POOL = Series("pool", KINDS["water_temperature"])
HOME = (ROOF, HEATED, UNHEATED, POOL)


def lagged(values, hours):
    slots = hours * SLOTS_PER_HOUR
    kernel = -np.expm1(-1 / slots) * np.exp(-np.arange(min(len(values), 10 * slots)) / slots)
    return values[0] + np.convolve(values - values[0], kernel)[: len(values)]


def wander(draws, length, hours):
    """Return noise of unit variance by slot, which forgets its past in so many hours."""
    noise = lagged(np.append(0, draws.normal(size=length - 1)), hours)
    return noise / noise.std()


@dataclass(frozen=True)
class WeatherHome:
    days: int
    first: int = FIRST
    seed: int = 0

    @property
    def weather(self):
        return Simulation.outdoor(INDOOR, self.first, self.days + 3, seed=self.seed)

    def rows(self):
        """Return the reports. The roof has clouds of its own, and the people have whims."""
        weather, draws = self.weather, np.random.default_rng(self.seed)
        slots = weather.slots[: self.days * SLOTS_PER_DAY]
        outside, _, _, cloud = weather.air[: len(slots)].T
        cloud = (cloud / 100 + 0.2 * wander(draws, len(slots), 1)).clip(0, 1)
        sunshine = sun_height(slots, INDOOR).clip(0) * (1 - 0.85 * cloud**1.5)

        hours = slots // SLOTS_PER_HOUR - slots[0] // SLOTS_PER_HOUR
        kettle = 1.5 * (draws.random(hours[-1] + 1) < 0.15)
        evening = (slots % SLOTS_PER_DAY // SLOTS_PER_HOUR - 17) % 24 < 4
        people = (0.2 + 0.6 * evening) * draws.lognormal(0, 0.3, len(kettle))[hours] + kettle[hours]
        felt = lagged(outside + 6 * sunshine, 3) + wander(draws, len(slots), 6)
        heat_pump = 0.12 * (16 - felt).clip(0) + 0.2 * (felt - 22).clip(0)
        pool = lagged(outside + 20 * sunshine + 2 * wander(draws, len(slots), 12), 50)

        readings = {POOL: pool.round(1)}
        for meter, load in ((ROOF, 5 * sunshine), (HEATED, people + heat_pump), (UNHEATED, people)):
            readings[meter] = load.cumsum() / SLOTS_PER_HOUR
        return Rows.join(series(one, values, first=self.first) for one, values in readings.items())

    def issues(self):
        """Return a forecast for every third hour. Its mistakes last, and grow with the lead."""
        weather, draws = self.weather, np.random.default_rng((self.seed, 1))
        lasting = np.stack([wander(draws, len(weather.slots), hours) for hours in (8, 5, 18, 12)])
        lead, issues = np.arange(PROVIDER_HOURS), []
        growth = np.sqrt(lead / 24)
        for start in range(0, self.days * SLOTS_PER_DAY, 3 * SLOTS_PER_HOUR):
            at = start + lead * SLOTS_PER_HOUR
            values = np.full((len(at), 4), np.nan)
            values[:, 0] = weather.air[at, 0] + 1.2 * lasting[0, at] + growth * lasting[2, at]
            cloud = weather.air[at, 3] + 22 * lasting[1, at] + 20 * growth * lasting[3, at]
            values[:, 3] = cloud.clip(0, 100)
            times = weather.slots[at] * float(SLOT_SECONDS)
            issues.append(Rows.of_issue(times[0], times, values.round(1)))
        return Rows.join(issues)
