"""Simulated rooms under real weather, since few real rooms are on record.

A room is air and thermal mass, with sun, a heater or cooler, moisture and a household.
"""

from collections.abc import Sequence
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from custom_components.weatherglass.engine.air.physics import (
    dew_point,
    humidity_after,
    saturation_pressure,
    solar_angle,
    sun_height,
)
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats

from .draws import Draws, bridged, lagged
from .household import Household
from .stations import Record, Row

SPIN_UP = 6 * SLOTS_PER_DAY
_USES = {
    "living": 0.33,
    "office": 0.15,
    "bedroom": 0.17,
    "bathroom": 0.17,
    "store": 0.13,
    "glass": 0.05,
}


def simulate_rooms(draws: Draws, weathers: Sequence[Record]) -> list[Record]:
    """Put one room under each stretch of weather; all stretches have the same length."""
    plans = [_plan(draws, weather) for weather in weathers]
    rooms = SimpleNamespace(**{k: np.stack([plan[k] for plan in plans], -1) for k in plans[0]})
    temperatures, humidities = _integrate(rooms)
    records = []
    for weather, plan, temperature, humidity in zip(
        weathers, plans, temperatures.T, humidities.T, strict=True
    ):
        lag = draws.size(0.3, 5)
        values = weather.values.copy()
        values[Row.OUTDOOR_TEMPERATURE] = values[Row.TEMPERATURE]
        values[Row.TEMPERATURE] = lagged(temperature + plan["glare"], lag)
        humidity = humidity_after(temperature, humidity, plan["glare"])
        values[Row.HUMIDITY] = lagged(humidity, lag * draws.uniform(0.4, 1.2))
        for channel, power, key in ((4, "heater", "heat_to"), (5, "cooler", "cool_to")):
            values[channel] = plan[key] if plan[power] else np.nan
        if draws.chance(0.5):  # A plain number does not say which way it acts.
            values[4:] = values[4 if plan["heater"] else 5]
        site = replace(weather.site, indoor=True)
        room = Record("simulated", site, weather.first, values, np.ones(weather.length, bool), 1)
        records.append(room.part(SPIN_UP, room.length))
    return records


def _sunshine(draws: Draws, weather: Record, outside: Floats, depression: Floats) -> Floats:
    """Guess the sun on a window; a day that warms much and stays dry was a clear one."""
    slots = weather.first + np.arange(weather.length)
    ahead = np.roll(outside + depression / 2, -2 * SLOTS_PER_HOUR)
    warming = lagged(ahead, 12) - lagged(ahead, 120)
    height = sun_height(slots, weather.site).clip(0)
    clear = (warming - np.average(warming, weights=height + 1e-6)) / (warming.std() + 0.1)
    clear += 0.6 * draws.wander(len(slots), 100) + 0.6 * draws.wander(len(slots), 6)
    facing = np.cos(solar_angle(slots, weather.site) - draws.normal(np.pi, 1)).clip(0)
    direct = np.sqrt(height) * facing ** draws.size(1, 12) / (1 + np.exp(-2.5 * clear))
    return 0.2 * height + direct


def _plan(draws: Draws, weather: Record) -> dict[str, Floats]:
    use = draws.choice(list(_USES), p=list(_USES.values()))
    lived_in, glass = use not in ("store", "glass"), use == "glass"
    length = weather.length
    outside = bridged(weather.values[Row.TEMPERATURE])
    dew = dew_point(outside, bridged(weather.values[Row.HUMIDITY]))
    local = weather.site.local(np.array([weather.first])) + np.arange(length)
    household = Household.draw(draws, local, use)
    summer = outside.mean() > draws.uniform(15, 22)
    cooled = lived_in and summer and draws.chance(0.6)
    indoors = draws.uniform(17, 22) if lived_in else draws.uniform(8, 18)
    sunshine = _sunshine(draws, weather, outside, outside - dew)
    # The heating may be turned down for days, or be out of season for a while.
    shift = np.round(draws.wander(length, 10 * SLOTS_PER_DAY) * draws.choice([0, 0, 0.6, 1.5]))
    shift -= 12 * (draws.wander(length, 15 * SLOTS_PER_DAY) > draws.uniform(0.5, 4))
    plan = {
        "glare": (sunshine - 0.35).clip(0) * draws.size(1, 10) * draws.chance(0.15),
        "outside": outside,
        "vapour_outside": saturation_pressure(dew),
        "neighbours": np.maximum(indoors, lagged(outside, 3 * SLOTS_PER_DAY) + draws.uniform(-4, 5))
        + draws.size(0.2, 1.5) * draws.wander(length, 3 * SLOTS_PER_DAY),
        "heat": household.heat
        + sunshine * (draws.size(5, 25) if glass else draws.size(0.1, 5))
        + draws.size(0.03, 0.4) * draws.wander(length, draws.size(2, 60)),
        "vapour": household.vapour
        + draws.size(0.02, 0.4) * (1 + draws.wander(length, draws.size(6, 200))),
        "leak": draws.size(0.1, 0.8) * np.exp(0.4 * draws.wander(length, 100)),
        "airing": household.airing,
        "heat_to": household.setpoint + shift,
        "cool_to": 2 * np.round(household.setpoint.max()) - household.setpoint + draws.integers(3),
        "heater": draws.size(0.8, 6) * (lived_in and not summer and draws.chance(0.9)),
        "cooler": draws.size(1.5, 6) * cooled,
        "offset": draws.normal(0, 0.8),
        "hysteresis": draws.size(0.1, 0.6) * draws.chance(0.5),
        "band": draws.size(0.5, 3),
        "elsewhere": draws.uniform(0.3, 1) * draws.chance(0.4),
        "radiator": 1 / draws.size(1, 15),
        "air_to_mass": draws.size(0.6, 3),
        "mass_ratio": draws.size(0.02, 0.2) * (3 if glass else 1),
        "loss": draws.size(0.6, 2) if glass else draws.size(0.01, 0.15),
        "party_wall": 0 if glass else draws.size(0.003, 0.06),
        "sorption": draws.size(0.2, 2.5),
        "sponge": draws.size(0.01, 0.15),
    }
    return {key: np.asarray(value, np.float32) for key, value in plan.items()}


def _integrate(rooms: SimpleNamespace) -> tuple[Floats, Floats]:
    """Step all rooms together; rates are per hour. Return (slot, room) temperature and humidity."""
    air, mass = rooms.neighbours[:2].copy()
    vapour = rooms.vapour_outside[:SLOTS_PER_DAY].mean(0) + 1
    damp = (vapour / saturation_pressure(air)).clip(0.1, 0.9)
    demand, output = np.zeros((2, len(air)), np.float32)
    cools = rooms.cooler > 0
    temperatures, humidities = np.empty((2, *rooms.outside.shape), np.float32)
    for slot, outside in enumerate(rooms.outside):
        sensed = air + rooms.elsewhere * (mass + output / rooms.air_to_mass - air) + rooms.offset
        error = np.where(cools, sensed - rooms.cool_to[slot], rooms.heat_to[slot] - sensed)
        switched = np.where(np.abs(error) > rooms.hysteresis, error > 0, demand)
        demand = np.where(rooms.hysteresis > 0, switched, (error / rooms.band + 0.4).clip(0, 1))
        output += rooms.radiator * (demand * (rooms.heater - rooms.cooler) - output)

        exchange = rooms.air_to_mass * (air - mass)
        loss = (rooms.loss + 0.1 * rooms.airing[slot]) * (air - outside)
        air += (output + rooms.heat[slot] - exchange - loss) / SLOTS_PER_HOUR
        mass += (
            rooms.mass_ratio * exchange + rooms.party_wall * (rooms.neighbours[slot] - mass)
        ) / SLOTS_PER_HOUR

        saturated, surface = saturation_pressure(air), saturation_pressure(0.6 * air + 0.4 * mass)
        absorbed = rooms.sorption * (vapour - damp * surface)
        aired = np.minimum(rooms.leak[slot] + rooms.airing[slot], 6) * (
            vapour - rooms.vapour_outside[slot]
        )
        dried = cools * demand * 0.8 * np.maximum(vapour - 11, 0)
        vapour = (vapour + (rooms.vapour[slot] - absorbed - aired - dried) / SLOTS_PER_HOUR).clip(
            0.3, saturated
        )
        damp += rooms.sponge * absorbed / surface / SLOTS_PER_HOUR
        temperatures[slot], humidities[slot] = air, 100 * vapour / saturated
    return temperatures, humidities
