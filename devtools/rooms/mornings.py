"""Let the start time run the heating, and compare it with fixed head starts."""

from collections.abc import Sequence
import copy
from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.air.room import Room
from custom_components.weatherglass.engine.nowcast.lessons import LESSON_SLOTS
from custom_components.weatherglass.engine.nowcast.thermostat import Thermostat
from custom_components.weatherglass.engine.nowcast.timeline import Timeline
from custom_components.weatherglass.engine.questions.start_time import start_time
from custom_components.weatherglass.engine.series.slots import (
    SLOT_MINUTES,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Floats,
)

from .homes import LEARNING_DAYS, MORNING, NIGHT, Homes
from .houses import COMFORT
from .weather import Weather

WARM = COMFORT - 0.3
NIGHT_SLOTS = (MORNING - NIGHT) % SLOTS_PER_DAY
HEAD_STARTS = np.arange(0, NIGHT_SLOTS + 1, 2)
"""In slots. The longest never turns the heating down."""


@dataclass(frozen=True)
class Mornings:
    """By (..., room, morning)."""

    on_time: Floats
    """1 where the room had become warm by morning."""
    early: Floats
    """The minutes for which it had been so for nothing."""

    @classmethod
    def of(cls, homes: Homes, head_starts: Floats) -> Mornings:
        """Judge the mornings after the weeks of learning, given their head starts in slots."""
        days = homes.readings.shape[1] // SLOTS_PER_DAY
        before = np.arange(NIGHT_SLOTS)
        slots = np.arange(LEARNING_DAYS, days)[:, None] * SLOTS_PER_DAY + MORNING - before
        is_warm = (homes.readings[:, slots] >= WARM - 1e-3) & (before <= head_starts[..., None])
        return cls(is_warm.any(-1).astype(float), (is_warm * before).max(-1) * SLOT_MINUTES * 1.0)


def with_start_time(weathers: Sequence[Weather], seed: int, confidence: float) -> Mornings:
    """Learn on a timetable, and then start each morning when the engine says so.

    It is asked when the heating goes down, and again whenever half of the wait has passed.
    """
    homes, count = Homes(weathers, seed), len(weathers)
    thermostats = [Thermostat(Room(w.site, 0, is_tank=False), 0, None) for w in weathers]
    timelines = [Timeline() for _ in weathers]
    head_starts, next_question, used = np.full(count, SLOTS_PER_HOUR), np.zeros(count, int), []
    for slot in range(len(weathers[0].slots)):
        homes.step(homes.timetable(head_starts))
        left = (MORNING - slot) % SLOTS_PER_DAY
        is_asking = slot + left > LEARNING_DAYS * SLOTS_PER_DAY and left <= NIGHT_SLOTS
        if is_asking and left == NIGHT_SLOTS:
            head_starts, next_question = np.zeros(count, int), np.full(count, slot)
        if is_asking and left == 0:
            used.append(head_starts.copy())
        is_lesson = slot % LESSON_SLOTS == 0
        asked = (next_question == slot) & is_asking
        for room in np.flatnonzero(asked | is_lesson):
            window = homes.window(room)
            issues = homes.issues[room].between(timelines[room].issued, window.last).issues
            (view,) = timelines[room].advance(issues, np.array([window.last]))
            if is_lesson:
                thermostats[room].learn(window, window.last, view)
            if asked[room]:
                due = window.last + left
                answer = start_time(thermostats[room], window, view, COMFORT, due, confidence)
                assert answer
                if wait := answer.start - window.last:
                    next_question[room] = slot + (wait + 1) // 2
                else:
                    head_starts[room] = left
    return Mornings.of(homes, np.stack(used, 1))


def with_fixed_head_starts(weathers: Sequence[Weather], seed: int) -> Mornings:
    """Run the same rooms with each of `HEAD_STARTS`, which is the first axis."""
    homes = Homes(weathers, seed)
    for _ in range((LEARNING_DAYS - 1) * SLOTS_PER_DAY + NIGHT):
        homes.step(homes.timetable())
    results = []
    for head_start in HEAD_STARTS:
        fork = copy.deepcopy(homes)
        while fork.houses.slot < len(weathers[0].slots):
            fork.step(fork.timetable(head_start))
        results.append(Mornings.of(fork, np.array(head_start)))
    return Mornings(np.stack([r.on_time for r in results]), np.stack([r.early for r in results]))


def best_fixed(fixed: Mornings, on_time: Floats) -> tuple[float, float]:
    """Return the early minutes of the best head start that is as punctual as `on_time`.

    The first is of one head start for all rooms, and the second of each room's own in hindsight.
    """
    punctual, early = fixed.on_time.mean(-1), fixed.early.mean(-1)

    def least(punctual: Floats, early: Floats, needed: float) -> float:
        return float(early[punctual >= min(needed, punctual.max()) - 1e-9].min())

    each = list(map(least, punctual.T, early.T, on_time.mean(-1), strict=True))
    return least(punctual.mean(1), early.mean(1), float(on_time.mean())), float(np.mean(each))
