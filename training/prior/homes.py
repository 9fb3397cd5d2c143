"""Simulated loads and roofs, in kW by slot."""

import numpy as np

from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    is_weekend,
)

from .draws import lagged
from .setting import Setting


def house(setting: Setting) -> Floats:
    """Return a house's load: standby, a fridge, people, and perhaps something large."""
    draws, diary = setting.draws, setting.diary
    standby = draws.size(0.04, 0.5) * np.exp(draws.size(0.02, 0.25) * setting.drift(100))
    fridge = draws.size(0.04, 0.2) * setting.cycling(draws.size(6, 30), draws.uniform(0.25, 0.6))
    at_home = diary.habit(draws.uniform(5.5, 8), draws.size(0.7, 3))
    at_home += diary.habit(draws.uniform(16, 19), draws.uniform(4, 6.5))
    at_home += diary.habit(draws.uniform(8, 12), draws.uniform(3, 9))
    awake = setting.local % SLOTS_PER_DAY > draws.uniform(5.5, 8) * SLOTS_PER_HOUR
    people = (at_home + draws.uniform(0, 0.6) * awake) * np.exp(0.3 * setting.drift(20))
    load = standby + fridge + people * draws.size(0.05, 0.5) * np.exp(0.4 * setting.drift(1.5))
    for _ in range(draws.integers(2, 5)):
        load += draws.size(0.4, 2.2) * setting.events(draws.size(0.5, 6), draws.size(1, 14), people)
    for _ in range(draws.integers(3)):
        load += appliance(setting)
    return load


def appliance(setting: Setting) -> Floats:
    """Return one large consumer's load."""
    consumers = [_timer, _car, heat_pump, heat_pump, _habit]
    return consumers[setting.draws.integers(len(consumers))](setting)


def heat_pump(setting: Setting) -> Floats:
    """Return the load of heating or cooling, which follows the weather."""
    draws = setting.draws
    outside = lagged(setting.outside, draws.size(6, 100))
    cools = outside.mean() > draws.uniform(14, 22)
    gap = outside - draws.uniform(18, 25) if cools else draws.uniform(11, 19) - outside
    demand = (gap + draws.size(0.3, 2) * setting.drift(6)).clip(0) / draws.uniform(10, 25)
    if draws.chance(0.6):
        setpoint = setting.diary.setpoint()
        recovering = setpoint - lagged(setpoint, draws.size(8, 60))
        demand = (demand * (1 + draws.size(0.1, 1) * recovering)).clip(0)
    if draws.chance(0.5):
        demand = setting.cycling(draws.size(4, 30), demand)
    return draws.size(0.7, 5) * demand


def roof(setting: Setting) -> Floats:
    """Return what solar panels make, through an inverter with a limit and a threshold."""
    draws = setting.draws
    made = setting.sunshine() * (1 - 0.004 * setting.outside)
    snowed_on = (setting.drift(60) > 1) & (lagged(setting.outside, SLOTS_PER_DAY) < 1)
    made = (made * np.where(snowed_on, 0.05, 1) - draws.size(0.001, 0.02)).clip(0)
    return draws.size(0.5, 12) * made.clip(max=made.max() * draws.uniform(0.7, 1.6))


def _timer(setting: Setting) -> Floats:
    """Return a water heater or a pump that a clock starts, and that runs for a varying time."""
    draws = setting.draws
    since = (setting.local - draws.integers(48) * SLOTS_PER_HOUR // 2) % draws.choice(
        [SLOTS_PER_DAY, SLOTS_PER_DAY, SLOTS_PER_DAY // 2]
    )
    runs = np.cumsum(since == 0)
    lengths = draws.size(6, 50) * draws.lognormal(0, draws.size(0.03, 0.6), runs[-1] + 1)
    in_use = setting.drift(500) < draws.uniform(0.5, 3)
    if draws.chance(0.2):
        in_use &= ~is_weekend(setting.local)
    return draws.size(0.3, 3.5) * (since < lengths[runs]) * in_use


def _car(setting: Setting) -> Floats:
    draws = setting.draws
    plugged_in = setting.diary.habit(draws.uniform(16, 26), draws.size(1, 5)) > 0.6
    return draws.choice([2.3, 3.7, 7.4, 11]) * plugged_in


def _habit(setting: Setting) -> Floats:
    """Return something that people do at about the same time, on any day or on one weekday."""
    draws = setting.draws
    load = draws.size(0.5, 3) * setting.diary.habit(draws.uniform(5, 22), draws.size(0.3, 4))
    return (
        load * (setting.local // SLOTS_PER_DAY % 7 == draws.integers(7))
        if draws.chance(0.3)
        else load
    )
