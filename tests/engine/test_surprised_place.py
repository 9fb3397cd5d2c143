"""A watch for the unexpected, through a place's door."""

from functools import cache
import json

import numpy as np

from custom_components.weatherglass.engine import (
    AIR_TEMPERATURE,
    Inputs,
    News,
    Place,
    Rows,
    Settings,
    Tuning,
    Weights,
    time_of,
)
from tests.engine.outlook.places import WEIGHTS
from tests.engine.runs import INDOOR, PRIOR
from tests.engine.test_surprise import DAY, DOWN, HOUR, START, during, room, rows_of

NOON = 6 * DAY + 12 * HOUR
SETTINGS = Settings(site=INDOOR, series=tuple(room()), confidence=0.9, tuning=Tuning())


def new_place(watches, parts):
    place = Place(SETTINGS, Weights(PRIOR, WEIGHTS, ""), watches)
    for name, data in json.loads(json.dumps(parts)).items():
        place.restore(name, data)
    return place


def rebuild(place):
    while not place.catch_up(START + NOON):
        pass
    while not place.relearn_some():
        pass


@cache
def stored_without_a_watch():
    place = new_place({}, {})
    place.fill_gap([rows_of(room()).between(0, START + NOON)], Rows, START + NOON)
    rebuild(place)
    return place.take_unsaved(record=True, model=True)


def results(place, readings, count):
    rows, seen = rows_of(readings), []
    for slot in range(START + NOON + 1, START + NOON + 1 + count):
        seen.append(place.step(slot, Inputs(now=time_of(slot), ended=lambda: rows)).watches["w"])
        place.mark_told()
    return seen


def test_a_new_watch_is_calibrated_at_once_after_a_restart_and_after_a_rebuild():
    parts, readings = stored_without_a_watch(), room(window=during(NOON, 8))
    restarted = new_place({"w": DOWN}, parts)
    rebuilt = new_place({"w": DOWN}, {name: parts[name] for name in parts if name != "model"})
    assert restarted.is_up_to_date()
    assert not rebuilt.is_up_to_date()
    rebuild(rebuilt)
    seen = results(restarted, readings, 3)
    assert [news for result in seen for news in result.news] == [News.STARTED]
    assert seen == results(rebuilt, readings, 3)


def test_a_fall_that_screening_doubts_is_told_once_a_second_report_bears_it_out():
    readings = room()
    readings[AIR_TEMPERATURE] -= 8 * during(NOON, HOUR)
    first, second = results(new_place({"w": DOWN}, stored_without_a_watch()), readings, 2)
    assert (first.news, second.news) == ((), (News.STARTED,))


def test_a_fault_code_blinds_the_watch_and_is_no_surprise():
    readings = room()
    readings[AIR_TEMPERATURE] = np.where(during(NOON, HOUR), 0, readings[AIR_TEMPERATURE])
    seen = results(new_place({"w": DOWN}, stored_without_a_watch()), readings, 3)
    assert [news for result in seen for news in result.news] == [News.BLIND]
    assert seen[-1].risk is None
