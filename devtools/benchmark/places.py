"""Simulated places of any age."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from custom_components.weatherglass.bundle import FOLDER, parse_weights
from custom_components.weatherglass.engine.air.derived import Quantity
from custom_components.weatherglass.engine.model import Settings, Weights
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.place import Extras, Place
from custom_components.weatherglass.engine.questions.risk import Event
from custom_components.weatherglass.engine.questions.watch import Watch
from custom_components.weatherglass.engine.series.quantities import (
    DAY,
    HOUR,
    TARGETS,
    Channel,
    time_of,
)
from custom_components.weatherglass.engine.series.rows import Rows
from devtools.simulation import SITE, Simulation

from .figures import ROUNDS

NOW = 24554 * DAY
"""24 March 2037, so that the timed days end near the end of a month, when its file is largest."""
_DAYS_AFTER = ROUNDS + 2

WATCHES = {
    str(index): Watch(
        event=Event(
            quantity=quantity, above=above, threshold=threshold, window=DAY, duration=hours * HOUR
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


def load_weights() -> Weights:
    """Read the bundled weights."""
    folder = FOLDER / "weights"
    return parse_weights(
        (folder / "nowcast.npz").read_bytes(), (folder / "outlook.npz").read_bytes()
    )


@dataclass(frozen=True)
class Life:
    """A place's set-up, and rows from its first day until some days after `NOW`."""

    settings: Settings
    rows: Rows

    @classmethod
    def of(cls, days: int, *, linked: bool) -> Self:
        """Simulate a garden or, `linked`, a room with a provider, a thermostat and all sensors."""
        site = replace(SITE, indoor=linked)
        weather = sensors = Simulation.outdoor(SITE, NOW - days * DAY, days + _DAYS_AFTER, seed=11)
        issues = Rows()
        if linked:
            sensors = weather.room(site)
            sensors.readings[Channel.PRESSURE] = weather.readings[Channel.PRESSURE]
            recent = slice(-(min(days, 120) + _DAYS_AFTER) * DAY, None)
            issues = Simulation(weather.slots[recent], {}, weather.air[recent]).issues()
        # Fast sensors leave two reports a slot, and noisy hundredths are the hardest to pack.
        rows = Rows.join([sensors.rows(), sensors.rows(), issues])
        measured = rows.reports["channel"] < Channel.HEATING_SETPOINT
        noise = np.random.default_rng(0).normal(0, 0.05, len(measured)) * measured
        rows.reports["value"] = (rows.reports["value"] + noise).round(2)
        return cls(Settings(site=site, targets=TARGETS, confidence=0.9, tuning=Tuning()), rows)

    def place(self, weights: Weights, *, watched: bool = False) -> Place:
        """Return the place as it is at `NOW`, with two weeks of live forecasts."""
        place, live = Place(self.settings, weights, WATCHES if watched else {}), NOW - 14 * DAY
        place.history.merge(self.rows.between(0, live))
        place.history.age(NOW)
        place.model = place.successor() or place.model
        while not place.catch_up(live):
            pass
        place.step(self.rows, NOW, Extras(now=time_of(NOW)))
        return place

    def step_day(self, place: Place) -> None:
        """Take the next day's steps."""
        for slot in range(place.model.last + 1, place.model.last + 1 + DAY):
            place.step(self.rows.between(slot - 1, slot), slot, Extras(now=time_of(slot)))
