"""The time, weather and people that an invented sensor is set in."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np

from custom_components.weatherglass.engine.air.physics import solar_angle, sun_height
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
)

from .draws import Draws, bridged, lagged
from .household import Diary
from .stations import Record, Row


@dataclass(frozen=True)
class Setting:
    """Some weeks of real weather, and signals by slot that go with them."""

    draws: Draws
    weather: Record

    @property
    def length(self) -> int:
        """Return the number of slots."""
        return self.weather.length

    @cached_property
    def slots(self) -> Ints:
        """Return the slots."""
        return self.weather.first + np.arange(self.length)

    @cached_property
    def local(self) -> Ints:
        """Return the slots on the local clock, which changes for the summer."""
        days = self.slots[::SLOTS_PER_DAY]
        return (
            self.slots
            + np.repeat(self.weather.site.local(days) - days, SLOTS_PER_DAY)[: self.length]
        )

    @cached_property
    def outside(self) -> Floats:
        """Return the temperature outdoors, without gaps."""
        return bridged(self.weather.values[Row.TEMPERATURE])

    @cached_property
    def diary(self) -> Diary:
        """Return the source of the household's habits."""
        return Diary(self.draws, self.local)

    def drift(self, hours: float) -> Floats:
        """Return smooth noise of unit variance that forgets its past in so many hours."""
        stride = max(int(hours * SLOTS_PER_HOUR / 8), 1)
        coarse = self.draws.wander(self.length // stride + 2, hours * SLOTS_PER_HOUR / stride)
        return np.interp(np.arange(self.length) / stride, np.arange(len(coarse)), coarse)

    def daily(self) -> Floats:
        """Return a smooth curve of about unit variance that repeats every day."""
        count = self.draws.integers(1, 6)
        harmonics = np.arange(1, count + 1)[:, None]
        phases = self.draws.uniform(0, 2 * np.pi, (count, 1))
        waves = (
            np.sin(2 * np.pi * harmonics * np.arange(SLOTS_PER_DAY) / SLOTS_PER_DAY + phases)
            / harmonics
        )
        day = self.draws.lognormal(0, 0.4, count) @ waves
        return (day / day.std())[self.local % SLOTS_PER_DAY]

    def events(self, a_day: float, slots: float, odds: Floats | float = 1) -> Floats:
        """Return spells of about so many slots and of about size 1, at random times."""
        draws = self.draws
        starts = np.flatnonzero(draws.random(self.length) < a_day / SLOTS_PER_DAY * odds)
        ends = starts + np.ceil(slots * draws.lognormal(0, 0.5, len(starts))).astype(int)
        sizes = draws.lognormal(0, draws.size(0.1, 1), len(starts))
        edges = np.bincount(
            np.append(starts, ends.clip(max=self.length)), np.append(sizes, -sizes), self.length + 1
        )
        return edges.cumsum()[:-1].clip(0)

    def cycling(self, slots: float, share: Floats | float) -> Floats:
        """Return 1 while a thermostat runs, for this share of each cycle of about so many slots."""
        phase = (np.exp(self.draws.size(0.02, 0.4) * self.drift(4)) / slots).cumsum() % 1
        return 1.0 * (phase < share)

    def sunshine(self) -> Floats:
        """Return the sun on a tilted plane, where 1 is a clear noon. Damp air brings cloud."""
        draws, site = self.draws, self.weather.site
        height = sun_height(self.slots, site).clip(0)
        humidity = lagged(bridged(self.weather.values[Row.HUMIDITY]), SLOTS_PER_HOUR)
        hours = self.slots % SLOTS_PER_DAY // SLOTS_PER_HOUR
        damp = humidity - (np.bincount(hours, humidity) / np.bincount(hours))[hours]
        cloud = draws.uniform(0.4, 1.4) * damp / (damp.std() + 1) + draws.uniform(-2.2, 1)
        cloud += draws.uniform(0.4, 1) * self.drift(draws.size(6, 40))
        cloud += draws.uniform(0.4, 1) * self.drift(draws.size(0.4, 3))
        cloud += draws.uniform(0, 0.5) * self.daily()
        clear = 1 / (1 + np.exp(2 * cloud))

        angle = solar_angle(self.slots, site)
        tilt = draws.uniform(0.1, 0.8)
        facing = (1 - tilt) * height + tilt * np.cos(angle - draws.normal(np.pi, 0.6))
        direct = facing.clip(0) * np.exp(-0.15 / (height + 1e-3))
        if draws.chance(0.4):  # A tree or a chimney.
            behind = np.cos(angle - draws.uniform(1.5, 4.8)) > draws.uniform(0.9, 0.995)
            direct *= 1 - draws.uniform(0.3, 1) * behind * (height < draws.uniform(0.3, 1))
        diffuse = height * 0.2 * np.exp(0.4 * self.drift(5) - 0.3 * cloud.clip(0))
        return clear * direct + diffuse


def relaxed(targets: Floats, rates: Floats) -> Floats:
    """Return a level that closes this share of its distance to the target in each slot."""
    steps = zip(targets.tolist(), rates.clip(0, 1).tolist(), strict=True)
    levels = accumulate(
        steps, lambda x, step: x + step[1] * (step[0] - x), initial=float(targets[0])
    )
    return np.array(list(levels)[1:])
