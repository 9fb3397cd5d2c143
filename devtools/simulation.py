"""Made-up weather and a made-up room, for the demo, the benchmark and the tests."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self
from zoneinfo import ZoneInfo

import numpy as np

from custom_components.weatherglass.engine.air.physics import (
    humidity_after,
    saturation_pressure,
    sun_height,
)
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
    OUTDOOR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.kinds import Series
from custom_components.weatherglass.engine.series.rows import PROVIDER_HOURS, Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Ints,
    Site,
)
from custom_components.weatherglass.files import Record, read_record, write_record

SITE = Site(latitude=52, longitude=5, time_zone=ZoneInfo("Europe/Amsterdam"), indoor=False)


@dataclass(frozen=True)
class Simulation:
    """Readings every five minutes."""

    slots: Ints
    readings: dict[Series, Floats]
    air: Floats
    """The regional weather, by (slot, provider field), which a provider forecasts."""

    @classmethod
    def outdoor(
        cls, site: Site, first: int, days: float, *, seed: int = 0, mean: float = 9
    ) -> Self:
        """Simulate a garden that is colder than its region on clear nights."""
        slots, rng = first + np.arange(round(days * SLOTS_PER_DAY)), np.random.default_rng(seed)

        def wander(hours: float) -> Floats:
            return smooth_noise(rng, len(slots), hours=hours)

        fronts = wander(30)
        cloud = 1 / (1 + np.exp(1.2 * fronts - wander(8)))
        sun = sun_height(slots - 2 * SLOTS_PER_HOUR, site)
        season = sun_height(slots - 30 * SLOTS_PER_DAY, site) + sun_height(
            slots - 30 * SLOTS_PER_DAY + SLOTS_PER_DAY // 2, site
        )
        swing = (sun - sun_height(slots + 10 * SLOTS_PER_HOUR, site)) * (4.5 - 3 * cloud)
        region = mean + 12 * season + 2.5 * wander(36) + swing
        dew = region - swing - 4 + 2 * cloud + wander(10)
        humidity = np.minimum(100 * saturation_pressure(dew) / saturation_pressure(region), 100)
        pressure = 1014 + 8 * fronts + 0.4 * np.cos(4 * np.pi * slots / SLOTS_PER_DAY)
        hollow = 2.5 * (1 - cloud) * np.tanh(3 * sun) - 0.5 + 0.2 * wander(0.5)
        readings = {
            AIR_TEMPERATURE: (region + hollow).round(1),
            AIR_HUMIDITY: humidity_after(region, humidity, hollow).round(),
            AIR_PRESSURE: (pressure - 12).round(1),
        }
        return cls(slots, readings, np.column_stack([region, humidity, pressure, 100 * cloud]))

    def room(self, site: Site, *, seed: int = 0) -> Self:
        """Simulate a room under this weather, heated on a timer."""
        hour = site.local(self.slots) % SLOTS_PER_DAY / SLOTS_PER_HOUR
        setpoint = np.where((hour >= 6.5) & (hour < 22), 21.0, 17.0)
        outside = self.readings[AIR_TEMPERATURE]
        sun = sun_height(self.slots, site).clip(0) * (1 - self.air[:, 3] / 100)
        gains = 0.1 * sun + np.random.default_rng(seed).normal(0.01, 0.015, len(sun))
        temperature, now = np.empty(len(sun)), 19.0
        for index, (target, cold, gain) in enumerate(zip(setpoint, outside, gains, strict=True)):
            now += gain + 0.002 * (cold - now) + 0.07 * max(target - now, 0)
            temperature[index] = now
        vapour = self.air[:, 1] * saturation_pressure(self.air[:, 0])
        moisture = 0.6 * vapour.mean() + 0.4 * vapour + 300
        readings = {
            AIR_TEMPERATURE: temperature.round(1),
            AIR_HUMIDITY: np.minimum(moisture / saturation_pressure(temperature), 100).round(),
            OUTDOOR_TEMPERATURE: outside,
            HEATING_SETPOINT: setpoint,
        }
        return type(self)(self.slots, readings, self.air)

    def rows(self, *, every: int = 1, origin: Origin = Origin.LIVE) -> Rows:
        """Return the readings as reports, one in `every` slots."""
        times = self.slots[::every] * SLOT_SECONDS
        return Rows.join(
            Rows.of_reports(times, series, values[::every], origin)
            for series, values in self.readings.items()
        )

    def provider_forecast(self, slot: int) -> tuple[Floats, Floats]:
        """Return the times and the values, by (time, field), that a provider issues at a slot."""
        hours = (slot // SLOTS_PER_HOUR + np.arange(PROVIDER_HOURS)) * SLOTS_PER_HOUR
        hours = hours[(hours >= self.slots[0]) & (hours <= self.slots[-1])]
        drift = (
            np.random.default_rng(slot // (6 * SLOTS_PER_HOUR))
            .normal(size=(len(hours), 4))
            .cumsum(0)
        )
        values = self.air[hours - self.slots[0]] + drift * [0.15, 0.8, 0.1, 2]
        values[:, 1::2] = values[:, 1::2].clip(0, 100)
        return hours * float(SLOT_SECONDS), values.round(1)

    def issues(self, *, every: int = SLOTS_PER_HOUR) -> Rows:
        """Return a provider's forecasts, issued once in `every` slots."""
        return Rows.join(
            Rows.of_issue(slot * SLOT_SECONDS, *self.provider_forecast(slot))
            for slot in self.slots[::every].tolist()
        )


def smooth_noise(rng: np.random.Generator, slots: int, *, hours: float) -> Floats:
    """Return noise of unit variance that takes about so many hours to change."""
    lags = np.arange(8 * hours * SLOTS_PER_HOUR) / (hours * SLOTS_PER_HOUR)
    kernel = np.sqrt(lags) * np.exp(-lags)
    size = slots + len(kernel)
    spectrum = np.fft.rfft(rng.standard_normal(size)) * np.fft.rfft(kernel, size)
    return np.fft.irfft(spectrum, size)[len(kernel) :] / np.linalg.norm(kernel)


def as_record(rows: Rows, series: Iterable[Series] = AIR_AND_INPUTS) -> Record:
    """Return reports as they are read from a file."""
    with TemporaryDirectory() as folder:
        write_record(path := Path(folder, "record.csv"), series, [rows])
        return read_record(
            path,
            time_zone=UTC,
            origin=Origin.IMPORTED,
            indoor=True,
            default_units=True,
            others=None,
        )
