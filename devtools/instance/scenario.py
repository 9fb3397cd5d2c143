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
from custom_components.weatherglass.engine.series.slots import SLOT_SECONDS, SLOTS_PER_DAY, slot_of
from devtools.simulation import SITE, Simulation
from devtools.simulation_house import (
    carbon_dioxide,
    house_power,
    meter,
    provider_issues,
    roof_power,
)


@dataclass(frozen=True)
class Scenario:
    """A house and its garden, before and after the moment at which the clock starts."""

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
        load = house_power(self.garden)
        np.savez(
            path,
            times=self.garden.slots * SLOT_SECONDS,
            garden_temperature=garden[AIR_TEMPERATURE],
            garden_humidity=garden[AIR_HUMIDITY],
            garden_pressure=garden[AIR_PRESSURE],
            room_temperature=room[AIR_TEMPERATURE],
            room_humidity=room[AIR_HUMIDITY],
            thermostat=room[HEATING_SETPOINT],
            room_carbon_dioxide=carbon_dioxide(self.garden.slots),
            house_power=load,
            house_energy=meter(load),
            roof_energy=meter(roof_power(self.garden)),
            provider=provider_issues(self.garden),
        )
