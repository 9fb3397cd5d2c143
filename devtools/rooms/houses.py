"""Simulated rooms that are not of the thermal model's form.

Each has air, furniture, inner walls, an outer wall and an emitter, in watts and watt-hours for a
square metre of floor. Unlike the model, they have wind, radiators whose output is not linear, a
delay in the pipes, defrosting, hysteresis or integral control, people who come and go, windows that
are opened, and a sensor that lags, rounds and may hang elsewhere than the thermostat.
"""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from custom_components.weatherglass.engine.air.physics import solar_angle, sun_height
from custom_components.weatherglass.engine.series.slots import (
    SLOT_MINUTES,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
)

from .weather import Weather

COMFORT = 21.0
_HOURS = 1 / 60
_LONGEST_DELAY = 15


class Heating(IntEnum):
    """What warms a room."""

    RADIATORS = 0
    FLOOR = 1
    HEAT_PUMP = 2
    """With radiators, and water that is the warmer the colder it is outside."""


class Houses:
    """Rooms that run side by side. Arrays are by room, or by (slot, room)."""

    def __init__(self, weathers: Sequence[Weather], seed: int) -> None:
        """Draw a room for each weather. Every kind of heating comes with each kind of control."""
        count, rng = len(weathers), np.random.default_rng(seed)

        def between(low: float, high: float) -> Floats:
            return np.exp(rng.uniform(np.log(low), np.log(high), count))

        self.heating, self.modulates = np.arange(count) % 3, np.arange(count) % 2 == 1
        self._is_floor, self._is_pump = self.heating == 1, self.heating == 2
        self._outdoors = np.stack([weather.temperature for weather in weathers], 1)
        self._coldest = np.quantile(self._outdoors, 0.02, axis=0) - 2
        loss = between(1.0, 2.5) * (30 / (COMFORT - self._coldest)) ** 0.5
        self._to_outer, self._to_neighbours = 0.9 * loss, loss * rng.uniform(0, 0.4, count)
        wind = np.stack([weather.wind for weather in weathers], 1)
        self._leak = loss * (0.4 + 0.04 * wind) + _airing(self._outdoors.shape, rng)
        self._air_holds, self._inner_holds = between(2.5, 5), between(25, 80)
        self._to_inner, self._outer_holds = between(4, 10), between(10, 40)
        self._gains = _gains(weathers, loss, rng)

        self._power = between(1.5, 2.4) * loss * (COMFORT - self._coldest)
        self._hottest = np.choose(self.heating, [between(55, 70), between(35, 42), between(42, 52)])
        self._exponent = np.where(self._is_floor, 1.1, 1.3)
        self._emitter_holds = self._power / (self._hottest - COMFORT)
        self._emitter_holds *= np.where(self._is_floor, between(2, 5), between(0.3, 0.9))
        self._delay = rng.integers(2, _LONGEST_DELAY, count)
        self._hysteresis, self._band = between(0.1, 0.4), between(0.6, 1.5)
        self._resolution = rng.choice([0.01, 0.1, 0.1, 0.2], count)
        self._offset = rng.uniform(-0.1, 0.3, count)
        self.setback = rng.choice([16.0, 17.0, 18.0], count) + self._is_floor

        self._air, self._furniture, self._inner, self._emitter, self._sensor = np.full(
            (5, count), 19.5
        )
        self._outer = (self._air + self._outdoors[0]) / 2
        self._integral, self._demands = np.zeros(count), np.zeros((_LONGEST_DELAY, count))
        self.slot = 0

    def step(self, setpoints: Floats) -> tuple[Floats, Floats]:
        """Run a slot, with NaN for off. Return the readings, and 1 where the heating runs."""
        for _ in range(SLOT_MINUTES):
            self._demands = np.vstack([self._demand(setpoints), self._demands[:-1]])
            self._flow(self._demands[self._delay, np.arange(len(setpoints))])
        self.slot += 1
        readings = ((self._sensor + self._offset) / self._resolution).round() * self._resolution
        return readings.round(2), (self._demands[0] > 0.05).astype(float)

    def _demand(self, setpoints: Floats) -> Floats:
        gap = np.nan_to_num(setpoints - self._sensor, nan=-99)
        switched = np.where(np.abs(gap) > self._hysteresis, gap > 0, self._demands[0])
        modulated = gap / self._band + self._integral
        unsaturated = (modulated > 0) & (modulated < 1)
        self._integral = (self._integral + unsaturated * gap / self._band * _HOURS).clip(0, 1)
        return np.where(self.modulates, modulated.clip(0, 1), switched)

    def _flow(self, demand: Floats) -> None:
        outdoors, air, gains = self._outdoors[self.slot], self._air, self._gains[self.slot]
        cold = ((COMFORT - outdoors) / (COMFORT - self._coldest)).clip(0, 1)
        hottest = self._hottest - self._is_pump * 0.5 * (self._hottest - COMFORT) * (1 - cold)
        defrosts = self._is_pump & (np.abs(outdoors) < 5) & (self.slot % 14 < 2)
        supplied = demand * ~defrosts * self._power * ((hottest - self._emitter) / 4).clip(0, 1.2)
        excess = (self._emitter - air) / (self._hottest - COMFORT)
        emitted = self._power * np.sign(excess) * np.abs(excess) ** self._exponent
        radiated = np.where(self._is_floor, 0.45, 0.25) * emitted + 0.5 * gains

        to_furniture, to_inner = 6 * (air - self._furniture), self._to_inner * (air - self._inner)
        to_outer = self._to_outer * (air - self._outer)
        lost = self._leak[self.slot] * (air - outdoors) + to_furniture + to_inner + to_outer
        next_door = self._to_neighbours * (self._inner - 18)
        self._air = air + _HOURS * (emitted + gains - radiated - lost) / self._air_holds
        self._furniture = self._furniture + _HOURS * to_furniture / 6
        self._inner = self._inner + _HOURS * (to_inner + radiated - next_door) / self._inner_holds
        through = to_outer - self._to_outer * (self._outer - outdoors)
        self._outer = self._outer + _HOURS * through / self._outer_holds
        self._emitter = self._emitter + _HOURS * (supplied - emitted) / self._emitter_holds
        self._sensor = self._sensor + (air - self._sensor) / 6


def _gains(weathers: Sequence[Weather], loss: Floats, rng: np.random.Generator) -> Floats:
    """Return the sun through a window that faces any way but north, and what people give off."""
    columns = []
    for weather, size in zip(weathers, loss, strict=True):
        height = sun_height(weather.slots, weather.site).clip(0)
        facing = -np.cos(solar_angle(weather.slots, weather.site) - rng.uniform(-1.5, 1.5))
        direct = facing.clip(0) * np.tanh(5 * height) * (1 - weather.cloud / 100)
        hours = weather.slots % SLOTS_PER_DAY / SLOTS_PER_HOUR
        at_home = (hours > 17) & (hours < 23) | (hours > 7) & (hours < 9)
        busy = rng.exponential(size=len(hours) // 18 + 1).repeat(18)[: len(hours)]
        columns.append(
            size * rng.uniform(3, 18) * (direct + 0.3 * height) + 1.5 + busy * (0.7 + 3 * at_home)
        )
    return np.stack(columns, 1)


def _airing(shape: tuple[int, ...], rng: np.random.Generator) -> Floats:
    """Return the loss through a window that is open for ten minutes, on about every other day."""
    hours = np.arange(shape[0])[:, None] % SLOTS_PER_DAY / SLOTS_PER_HOUR
    opened = (rng.random(shape) < 0.003) & (hours > 8) & (hours < 22)
    return 4.0 * (opened | np.roll(opened, 1, 0))
