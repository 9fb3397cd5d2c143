"""Simulated sensors of levels, by slot, in units that do not matter."""

import numpy as np

from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    is_weekend,
)

from .draws import lagged
from .setting import Setting, relaxed


def stale_air(setting: Setting) -> Floats:
    """Return CO₂ or vapours: people add to them, and leaks and windows take them away."""
    draws, diary = setting.draws, setting.diary
    start, hours = [(22.5, 8), (17, 6), (8.5, 8), (17, 15)][draws.integers(4)]
    people = diary.habit(start + draws.normal(), hours, weekdays=start < 9)
    for _ in range(draws.integers(4)):
        people += draws.size(0.3, 2) * diary.habit(draws.uniform(6, 21), draws.size(0.4, 4))
    people += draws.size(0.02, 0.6) * np.exp(0.7 * setting.drift(draws.size(2, 20)))
    people = people.clip(0) * np.exp(draws.size(0.1, 0.5) * setting.drift(1))
    leak = draws.size(0.1, 1.2) * np.exp(draws.size(0.15, 0.7) * setting.drift(draws.size(4, 60)))
    windows = diary.habit(draws.uniform(6, 20), draws.size(0.2, 4)) + setting.events(0.5, 12)
    changes = leak + draws.size(0.2, 4) * windows.clip(0)
    excess = relaxed(people / changes, changes / SLOTS_PER_HOUR)
    return 420 + 10 * setting.drift(12) + draws.size(80, 700) * excess / excess.mean()


def particles(setting: Setting) -> Floats:
    """Return dust or smoke: a background from outdoors, and bursts that settle."""
    draws = setting.draws
    background = draws.uniform(0.3, 0.9) * setting.drift(draws.size(8, 60))
    background += draws.size(0.05, 0.4) * setting.drift(2) + draws.size(0.03, 0.3) * setting.daily()
    bursts = setting.events(draws.size(0.1, 3), 3, np.exp(setting.daily()))
    level = np.exp(background) + draws.size(1, 60) * lagged(bursts, draws.size(4, 40))
    return draws.size(2, 20) * level * draws.lognormal(0, draws.size(0.01, 0.2), setting.length)


def seepage(setting: Setting) -> Floats:
    """Return a gas from the ground, as a counter that averages over hours reports it."""
    draws = setting.draws
    level = 0.5 * setting.drift(draws.size(15, 150)) + draws.size(0.03, 0.4) * setting.daily()
    counted = draws.poisson(draws.size(0.1, 5) * np.exp(level))
    span = draws.choice([SLOTS_PER_HOUR, 3 * SLOTS_PER_HOUR, SLOTS_PER_DAY, SLOTS_PER_DAY])
    return 100 * np.convolve(counted, np.ones(span) / span)[: setting.length]


def tank(setting: Setting) -> Floats:
    """Return a hot water tank's temperature: heated by a clock or when cool, and drawn from."""
    draws = setting.draws
    drawn = draws.size(0.01, 0.1) * setting.events(draws.size(1, 8), 1, np.exp(setting.daily()))
    for hour in draws.choice([6.5, 8, 18, 21], draws.integers(1, 3)):
        drawn += draws.size(0.02, 0.2) * setting.diary.habit(hour, 0.25).clip(0)
    losses = (drawn + 1 / (SLOTS_PER_HOUR * draws.size(20, 150))).clip(max=0.8)
    since = (setting.local - draws.integers(24) * SLOTS_PER_HOUR) % draws.choice(
        [SLOTS_PER_DAY, SLOTS_PER_DAY // 2]
    )
    allowed = (since < draws.size(12, 60)) | draws.chance(0.35)
    target, slack, power = draws.uniform(45, 65), draws.size(2, 15), draws.size(0.4, 3)
    temperature, heating, temperatures = target, False, []
    for loss, may_heat in zip(losses.tolist(), allowed.tolist(), strict=True):
        heating = may_heat and temperature < (target if heating else target - slack)
        temperature += power * heating - loss * (temperature - 14)
        temperatures.append(temperature)
    return lagged(np.array(temperatures), draws.size(0.5, 5))


def soil(setting: Setting) -> Floats:
    """Return soil moisture: rain or watering raises it at once, and it dries slowly."""
    draws = setting.draws
    water = setting.events(
        draws.size(0.08, 0.6), draws.size(2, 30), np.exp(setting.drift(60)) / 1.6
    )
    wetting = water * draws.size(0.005, 0.1)
    drying = (1 + draws.uniform(0, 1) * np.tanh(setting.daily())) / (
        SLOTS_PER_DAY * draws.size(3, 40)
    )
    stored = relaxed(wetting / (wetting + drying), wetting + drying)
    draining = draws.size(0.05, 1) * (stored - lagged(stored, draws.size(20, 300))).clip(0)
    warmth = draws.normal(0, 0.02) * lagged(setting.outside, 30)
    return 15 + 25 * (stored + draining) + warmth


def light(setting: Setting) -> Floats:
    """Return the light in a room: daylight through a window, and lamps."""
    draws = setting.draws
    lamps = sum(setting.diary.habit(hour, draws.size(0.5, 5)) > 0.3 for hour in (6.5, 18.5))
    daylight = setting.sunshine() ** draws.uniform(0.6, 1.4)
    return draws.size(50, 5000) * (daylight + draws.size(0.005, 0.5) * lamps)


def fridge(setting: Setting) -> Floats:
    """Return a cold store's temperature: a compressor, defrosting, and an open door."""
    draws = setting.draws
    compressor = setting.cycling(draws.size(4, 50), draws.uniform(0.3, 0.6))
    period = int(
        draws.choice(
            [
                6 * SLOTS_PER_HOUR,
                8 * SLOTS_PER_HOUR,
                12 * SLOTS_PER_HOUR,
                SLOTS_PER_DAY,
                draws.size(60, 600),
            ]
        )
    )
    defrosting = (setting.slots % period < draws.integers(3, 9)) * draws.size(0.5, 10)
    door = setting.events(draws.size(1, 12), 1, np.exp(setting.daily())) * draws.size(0.3, 5)
    level = lagged(defrosting * draws.chance(0.6) + door - 2 * compressor, draws.size(1, 10))
    return level + draws.size(0.05, 1) * setting.drift(40) + draws.size(0.02, 0.5) * setting.daily()


def anything(setting: Setting) -> Floats:
    """Return a sum of drifts, daily and weekly patterns, steps and ramps, perhaps bent."""
    draws = setting.draws
    steps = draws.normal(size=setting.length) * (setting.events(draws.size(0.05, 3), 0.1) > 0)
    ramp = setting.slots / draws.size(
        0.3 * SLOTS_PER_DAY, 20 * SLOTS_PER_DAY
    ) + 0.1 * setting.drift(50)
    workdays = np.where(is_weekend(setting.local), draws.uniform(0, 0.7), 1)
    parts = [
        0.3 * draws.normal(size=setting.length),
        setting.drift(draws.size(0.5, 10)),
        setting.drift(draws.size(10, 400)),
        3 * lagged(setting.drift(draws.size(20, 400)), draws.size(10, 200)),
        setting.daily() * np.exp(0.3 * setting.drift(50)),
        np.tanh(3 * setting.daily()).clip(0) * workdays * 3,
        steps.cumsum(),
        4 * (ramp % 1) * draws.choice([-1, 0, 1]),
    ]
    sizes = [draws.size(0.2, 1) if draws.chance(0.4) else 0.01 for _ in parts]
    level = np.array(sizes) @ parts
    level = (level - level.mean()) / level.std()
    bends = [level, level, np.exp(0.7 * level), (level + draws.normal()).clip(0), np.tanh(level)]
    return 10 * bends[draws.integers(len(bends))]
