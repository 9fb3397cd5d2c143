"""What the simulated home's devices will report."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from custom_components.weatherglass.engine.series.air import (
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
)
from custom_components.weatherglass.engine.series.quantities import (
    SLOT_SECONDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    slot_of,
)
from custom_components.weatherglass.engine.series.rows import PROVIDER_HOURS
from devtools.simulation import SITE, Simulation


@dataclass(frozen=True)
class Scenario:
    """A garden and a living room, before and after the moment at which the clock starts."""

    start: float
    garden: Simulation
    room: Simulation

    @classmethod
    def around(cls, start: float, *, days_before: int = 35, days_after: int = 60) -> Self:
        """Simulate the days around a timestamp."""
        first = slot_of(start) // SLOTS_PER_DAY * SLOTS_PER_DAY - days_before * SLOTS_PER_DAY
        garden = Simulation.outdoor(SITE, first, days_before + days_after)
        return cls(start, garden, garden.room(replace(SITE, indoor=True)))

    def save(self, path: Path) -> None:
        """Write the file that the `simulated_home` integration plays."""
        garden, room = self.garden.readings, self.room.readings
        hours = self.garden.slots[: -PROVIDER_HOURS * SLOTS_PER_HOUR : SLOTS_PER_HOUR].tolist()
        np.savez(
            path,
            times=self.garden.slots * SLOT_SECONDS,
            garden_temperature=garden[AIR_TEMPERATURE],
            garden_humidity=garden[AIR_HUMIDITY],
            garden_pressure=garden[AIR_PRESSURE],
            room_temperature=room[AIR_TEMPERATURE],
            room_humidity=room[AIR_HUMIDITY],
            thermostat=room[HEATING_SETPOINT],
            provider=[self.garden.provider_forecast(slot)[1] for slot in hours],
        )
