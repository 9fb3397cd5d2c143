"""Move a room's outlook while its thermostat is off, or otherwise out of its habits."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np

from ..gap_statistics import mean
from ..nowcast.holds import HeldCourse
from ..series.kinds import TEMPERATURE
from ..series.slots import SLOTS_PER_DAY, Site
from ..series.window import Window
from .days import day_of, first_slot
from .degree_days import GROWING_BASE, HEATING_BASE, expected_excess
from .results import DayOutlook, Outlook

_DAYS = 28
"""No later day is moved."""
_SCORES = np.array([NormalDist().inv_cdf((rank + 0.5) / 200) for rank in range(200)])


def with_held_setpoint(outlook: Outlook, course: HeldCourse, window: Window, site: Site) -> Outlook:
    """Mix each day's outlook with the thermal model's, by the chance that the setpoint holds.

    Days beyond the model's course are taken to be like its last.
    """
    if (issued := outlook.targets.get(course.series)) is None:
        return outlook
    today, days = day_of(window.last, site.time_zone), list(issued.days)
    midnight = first_slot(today, site.time_zone)
    so_far = window.values_of(course.series)[window.index(np.arange(midnight, window.last))]
    temperatures = np.append(so_far, course.temperatures)
    deviations = np.append(np.zeros(len(so_far)), course.deviations)
    for index, day in enumerate(days[:_DAYS]):
        start = first_slot(today + index, site.time_zone) - midnight
        slots = slice(min(start, len(temperatures) - SLOTS_PER_DAY), start + SLOTS_PER_DAY)
        held = float(mean(temperatures[slots])), float(deviations[slots].mean())
        chance = course.hold.chance(max(start + SLOTS_PER_DAY // 2 - len(so_far), 0))
        days[index] = _mixed(day, *held, chance, outlook.confidence)
        if course.series.kind != TEMPERATURE:
            days[index] = replace(days[index], heating_degree_days=None, growing_degree_days=None)
    targets = {**outlook.targets, course.series: replace(issued, days=tuple(days))}
    return replace(outlook, targets=targets)


def _mixed(
    day: DayOutlook, held: float, deviation: float, chance: float, confidence: float
) -> DayOutlook:
    """Return the likelier of the two values, in a band that covers both as far as they may come."""
    tail = (1 - confidence) / 2
    usual_deviation = (day.upper - day.lower) / 2 / -NormalDist().inv_cdf(tail)
    draws = np.append(held + deviation * _SCORES, day.value + usual_deviation * _SCORES)
    weights = np.repeat([chance, 1 - chance], len(_SCORES))
    lower, upper = np.quantile(draws, [tail, 1 - tail], weights=weights, method="inverted_cdf")
    value = held if chance > 1 / 2 else day.value

    def excess(of_held: float, of_usual: float) -> float:
        if_held = expected_excess(of_held, deviation + 0.01)
        return chance * if_held + (1 - chance) * expected_excess(of_usual, usual_deviation + 0.01)

    return replace(
        day,
        value=value,
        lower=min(float(lower), value),
        upper=max(float(upper), value),
        anomaly=value - day.normal,
        low=day.low + value - day.value,
        high=day.high + value - day.value,
        heating_degree_days=excess(HEATING_BASE - held, HEATING_BASE - day.value),
        growing_degree_days=excess(held - GROWING_BASE, day.value - GROWING_BASE),
    )
