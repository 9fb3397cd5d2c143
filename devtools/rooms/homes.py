"""Simulated rooms as a place sees them, with a timetable and differing links."""

from collections.abc import Sequence

import numpy as np

from custom_components.weatherglass.engine.series.air import (
    ACTION,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
    OUTDOOR_TEMPERATURE,
    THERMOSTAT,
)
from custom_components.weatherglass.engine.series.grid import MEMORY
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
)
from custom_components.weatherglass.engine.series.window import Window

from .houses import COMFORT, Houses
from .weather import Weather

SERIES = (AIR_TEMPERATURE, OUTDOOR_TEMPERATURE, *THERMOSTAT)
LEARNING_DAYS = 21
MORNING, NIGHT = 7 * SLOTS_PER_HOUR, 22 * SLOTS_PER_HOUR
"""In slots of the day: the room should be warm from the one to the other."""


class Homes:
    """Runs the rooms, and keeps what each reports."""

    def __init__(self, weathers: Sequence[Weather], seed: int) -> None:
        """Give half of them `hvac_action`, half a provider, and four in five an outdoor sensor."""
        count, rng = len(weathers), np.random.default_rng([seed, 1])
        self.weathers, self.houses = weathers, Houses(weathers, seed)
        self.has_action, self.has_provider, self.has_outdoors = (
            rng.random(count) < share for share in (0.5, 0.5, 0.8)
        )
        self.issues = [
            weather.issues(rng) if linked else Rows()
            for weather, linked in zip(weathers, self.has_provider, strict=True)
        ]
        slots = len(weathers[0].slots)
        self._values = np.full((count, len(SERIES), MEMORY + slots), np.nan, np.float32)
        for room in np.flatnonzero(self.has_outdoors):
            self._values[room, 1, MEMORY:] = weathers[room].temperature.round(1)

    @property
    def readings(self) -> Floats:
        """Return the temperatures by (room, slot)."""
        return self._values[:, 0, MEMORY:]

    def timetable(self, head_start: Floats | int = SLOTS_PER_HOUR) -> Floats:
        """Return the next slot's setpoints, if the heating starts so many slots before morning."""
        since_night = (self.houses.slot - NIGHT) % SLOTS_PER_DAY
        is_warm = since_night > (MORNING - NIGHT) % SLOTS_PER_DAY - head_start
        return np.where(is_warm, COMFORT, self.houses.setback)

    def step(self, setpoints: Floats) -> None:
        """Run a slot."""
        now = self._values[..., MEMORY + self.houses.slot]
        now[:, 0], running = self.houses.step(setpoints)
        now[:, SERIES.index(HEATING_SETPOINT)] = setpoints
        now[:, SERIES.index(ACTION)] = np.where(self.has_action, running, np.nan)

    def window(self, room: int) -> Window:
        """Return a room's values up to the last slot that was run."""
        done = self.houses.slot
        last = int(self.weathers[room].slots[done - 1])
        return Window.of(SERIES, last, self._values[room, :, done : MEMORY + done])

    def rows(self, room: int) -> Rows:
        """Return all that a room and its provider have reported."""
        times = self.weathers[room].slots * SLOT_SECONDS
        reports = (
            Rows.of_reports(times, series, values, Origin.LIVE)
            for series, values in zip(SERIES, self._values[room, :, MEMORY:], strict=True)
            if np.isfinite(values).any()
        )
        return Rows.join([*reports, self.issues[room]])
