"""A real house's load, as other people would have made it.

Few houses are on record, and a network soon knows each of them by heart. These changes keep what
is real about a load and make it another house's, so that the network must read its past instead.
"""

import numpy as np

from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    is_weekend,
)

from .draws import bridged, lagged
from .setting import Setting


def varied(load: Floats, setting: Setting, interval: int) -> Floats:
    """Change some habits in a load by slot, which is known every `interval` slots."""
    draws = setting.draws
    if draws.chance(0.5):
        load = _at_other_hours(load, setting, interval)
    standby, busy = np.nanquantile(load, (0.03, draws.uniform(0.6, 0.95)))
    base, peaks = load.clip(standby, busy) - standby, (load - busy).clip(0)
    if draws.chance(0.6):
        peaks = peaks * draws.size(0.4, 5)
    if draws.chance(0.4):
        peaks = peaks * np.exp(draws.uniform(0, 1) * setting.daily())
    use = (base + peaks) * _activity(setting)
    return np.minimum(load, standby) * draws.size(0.3, 2) + use


def as_level(load: Floats, setting: Setting) -> Floats:
    """Return something that builds up or runs down while people are active, and then recovers."""
    draws = setting.draws
    activity = bridged(load) / (np.nanmean(load) + 1e-3)
    level = lagged(activity.clip(0) ** draws.size(0.5, 2), draws.size(3, 60))
    level = level / (level.std() + 1e-3)
    if draws.chance(0.3):
        level = draws.size(2, 10) * np.exp(-level * draws.size(0.1, 1))
    level += draws.size(0.02, 0.6) * setting.drift(draws.size(5, 200))
    return np.where(np.isnan(load), np.nan, 10 * level)


def _at_other_hours(load: Floats, setting: Setting, interval: int) -> Floats:
    """Let each day run early or late, and let the weekend run later still."""
    draws = setting.draws
    days = (setting.local - 3 * SLOTS_PER_HOUR) // SLOTS_PER_DAY
    days -= days[0]
    hours = draws.normal(0, 3) + draws.normal(0, draws.size(0.05, 0.7), days[-1] + 1)[days]
    hours += draws.uniform(0, 1.5) * is_weekend(setting.local - 3 * SLOTS_PER_HOUR)
    later = interval * np.rint(hours * SLOTS_PER_HOUR / interval).astype(int)
    return load.take(np.arange(len(load)) - later, mode="clip")


def _activity(setting: Setting) -> Floats:
    """Return a factor by slot, for the time of day, the weekday, the season and days away."""
    draws = setting.draws
    factor = np.ones(setting.length)
    if draws.chance(0.5):
        factor *= np.exp(draws.uniform(0, 0.5) * setting.daily())
    if draws.chance(0.2):
        factor *= np.exp(draws.uniform(0, 0.6) * setting.daily() * is_weekend(setting.local))
    if draws.chance(0.4):
        factor *= np.exp(draws.uniform(0, 0.5) * setting.drift(draws.size(20, 600)))
    if draws.chance(0.25):
        away = setting.events(draws.size(0.01, 0.12), draws.size(1, 8) * SLOTS_PER_DAY) > 1e-6
        factor *= np.where(away, draws.size(0.02, 0.4), 1)
    return factor
