"""Simulated places of any age."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from typing import Self

import numpy as np

from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.model import Settings, Weights
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.place import Inputs, Place
from custom_components.weatherglass.engine.questions.risk import Event
from custom_components.weatherglass.engine.questions.watch import Watch
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    SETPOINTS,
)
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    time_of,
)
from custom_components.weatherglass.runtime.bundle import FILES, FOLDER, parse_weights
from devtools.simulation import SITE, Simulation
from devtools.simulation_house import carbon_dioxide, house_power, meter, roof_power

from .figures import ROUNDS

NOW = 24554 * SLOTS_PER_DAY
"""24 March 2037, so that the timed days end near the end of a month, when its file is largest."""
_DAYS_AFTER = ROUNDS + 2

WATCHES = {
    str(index): Watch(
        event=Event(
            quantity=quantity,
            above=above,
            threshold=threshold,
            window=SLOTS_PER_DAY,
            duration=hours * SLOTS_PER_HOUR,
        ),
        probability=0.4,
    )
    for index, (quantity, above, threshold, hours) in enumerate(
        [
            (Quantity.TEMPERATURE, False, 0, 0),
            (Quantity.TEMPERATURE, True, 27, 0),
            (Quantity.HUMIDITY, True, 70, 6),
            (Quantity.DEW_POINT, True, 12, 2),
            (Quantity.PRESSURE_CHANGE, False, -3, 0),
        ]
    )
}


def _other_sensors(weather: Simulation) -> dict[Series, Floats]:
    """Return nine, of every sort."""
    load, roof, air = house_power(weather), roof_power(weather), carbon_dioxide(weather.slots)
    readings = {
        "energy": meter(load),
        "power": load,
        "solar_energy": meter(roof),
        "solar_power": roof.round(),
        "water": meter(load[::-1] * 20),
        "carbon_dioxide": air,
        "pm25": (air[::-1] / 80).round(1),
        "water_temperature": 45 + weather.readings[AIR_HUMIDITY] / 10,
        "moisture": (weather.air[:, 3] / 3).round(1),
    }
    return {Series(name, KINDS[name]): values for name, values in readings.items()}


def load_weights() -> Weights:
    """Read the bundled weights."""
    return parse_weights([(FOLDER / "weights" / name).read_bytes() for name in FILES])


@dataclass(frozen=True)
class Life:
    """A place's set-up, and rows from its first day until some days after `NOW`."""

    settings: Settings
    rows: Rows

    @classmethod
    def of(cls, days: int, *, linked: bool, crowded: bool = False) -> Self:
        """Simulate a garden or, `linked`, a room with a provider, a thermostat and all sensors.

        A `crowded` place has twelve series.
        """
        site = replace(SITE, indoor=linked)
        weather = sensors = Simulation.outdoor(
            SITE, NOW - days * SLOTS_PER_DAY, days + _DAYS_AFTER, seed=11
        )
        issues = Rows()
        if linked:
            sensors = weather.room(site)
            sensors.readings[AIR_PRESSURE] = weather.readings[AIR_PRESSURE]
            recent = slice(-(min(days, 120) + _DAYS_AFTER) * SLOTS_PER_DAY, None)
            issues = Simulation(weather.slots[recent], {}, weather.air[recent]).issues()
        # Fast sensors leave two reports a slot, and noisy hundredths are the hardest to pack.
        rows = Rows.join([sensors.rows(), sensors.rows(), issues])
        measured = ~np.isin(rows.reports["series"], [series.key for series in SETPOINTS])
        noise = np.random.default_rng(0).normal(0, 0.05, len(measured)) * measured
        rows.reports["value"] = (rows.reports["value"] + noise).round(2)
        others = _other_sensors(weather) if crowded else {}
        rows = Rows.join([rows, Simulation(weather.slots, others, weather.air).rows()])
        series = (*AIR_AND_INPUTS, *others)
        return cls(Settings(site=site, series=series, confidence=0.9, tuning=Tuning()), rows)

    def place(self, weights: Weights, *, watched: bool = False) -> Place:
        """Return the place as it is at `NOW`, with two weeks of live forecasts."""
        place, live = (
            Place(self.settings, weights, WATCHES if watched else {}),
            NOW - 14 * SLOTS_PER_DAY,
        )
        place.fill_gap([self.rows.between(0, live)], Rows, live)
        for job in (partial(place.catch_up, live), place.age_some, place.relearn_some):
            while not job():
                pass
        self.step(place, NOW)
        return place

    def step(self, place: Place, slot: int) -> None:
        """Take all rows up to a slot."""
        place.step(slot, Inputs(now=time_of(slot), ended=lambda: self.rows))

    def days_of_steps(self, place: Place) -> Callable[[], None]:
        """Return a job that takes the next day's steps, from `NOW` on."""
        slots = count(NOW + 1)

        def step_day() -> None:
            for slot in islice(slots, SLOTS_PER_DAY):
                self.step(place, slot)

        return step_day
