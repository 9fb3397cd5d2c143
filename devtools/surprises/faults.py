"""Faults, as amounts to add to a series' true values in each slot from their start."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.questions.surprise import Direction
from custom_components.weatherglass.engine.series.air import HEATING_SETPOINT
from custom_components.weatherglass.engine.series.kinds import Series, Summary
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
    Site,
)
from custom_components.weatherglass.engine.series.window import Window

type Starts = Iterator[tuple[int, Floats]]

_SLOTS = np.arange(8 * SLOTS_PER_HOUR + 1)
_RANDOM_STRIDE = 163
"""A prime number of slots, so that every time of day has its turn."""
_MORNING = range(4 * SLOTS_PER_HOUR, 10 * SLOTS_PER_HOUR)
_BEDTIME = 23 * SLOTS_PER_HOUR
_WARM_UP = 0.7
"""The °C in an hour from which a morning counts as having a warm-up."""


@dataclass(frozen=True)
class Fault:
    """What goes wrong, and how soon it should be told."""

    direction: Direction
    deadline: int
    """In slots."""
    starts: Callable[[Window, Series, Site, range], Starts]
    """Yields the last slot that is untouched, and what to add from there on."""


def _at_any_time(shape: Floats) -> Callable[[Window, Series, Site, range], Starts]:
    return lambda _window, _series, _site, slots: ((at, shape) for at in slots[::_RANDOM_STRIDE])


def _missing_warm_ups(window: Window, series: Series, site: Site, slots: range) -> Starts:
    """Let the room go on cooling from each morning's warm-up: the thermostat's, if it has one."""
    values, setpoints = window.values_of(series), window.values_of(HEATING_SETPOINT)
    has_thermostat, done = np.isfinite(setpoints).any(), 0
    every = np.array(slots)
    for slot, local, at in zip(slots, site.local(every), window.index(every), strict=True):
        if local % SLOTS_PER_DAY not in _MORNING or local // SLOTS_PER_DAY == done:
            continue
        now, cooling = values[at], (values[at] - values[at - 24]) / 24
        if has_thermostat:
            begins = setpoints[at] - max(setpoints[at - 1], now) >= 1
        else:
            begins = cooling <= 0 and values[at + 3] - now >= 0.15
        if begins and values[at + SLOTS_PER_HOUR] - now >= _WARM_UP:
            done = local // SLOTS_PER_DAY
            yield slot, now + min(cooling, 0) * _SLOTS - values[at + _SLOTS]


def _load_left_on(_window: Window, series: Series, site: Site, slots: range) -> Starts:
    """Add a kilowatt from each bedtime on, to a meter's total or to a power."""
    is_meter = series.kind.summary is Summary.METER
    shape = _SLOTS / SLOTS_PER_HOUR if is_meter else 1000.0 * (_SLOTS > 0)
    every = np.array(slots)
    for slot in every[site.local(every) % SLOTS_PER_DAY == _BEDTIME].tolist():
        yield slot, shape


FAULTS = {
    # 0.6 °C in the first five minutes, and then ever more slowly toward 3 °C.
    "window": Fault(Direction.DOWN, 3, _at_any_time(-3 * (1 - 0.8**_SLOTS))),
    "draught": Fault(Direction.DOWN, 3, _at_any_time(-0.6 * (_SLOTS > 0))),
    "freezer": Fault(Direction.UP, 6, _at_any_time(6 * _SLOTS / SLOTS_PER_HOUR)),
    "heating": Fault(Direction.DOWN, SLOTS_PER_HOUR, _missing_warm_ups),
    "load": Fault(Direction.UP, 7 * SLOTS_PER_HOUR, _load_left_on),
}
