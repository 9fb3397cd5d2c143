"""Today's and tomorrow's totals, and the futures of two days."""

from dataclasses import replace
from datetime import date, datetime, time
from functools import cache
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.weatherglass.engine import (
    KINDS,
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Event,
    News,
    Prediction,
    Quantity,
    Series,
    Settings,
    Tuning,
    Watch,
    Weights,
    assess,
    slot_of,
)
from custom_components.weatherglass.engine.model import Model
from custom_components.weatherglass.engine.nowcast.heads import DAY_MEAN
from custom_components.weatherglass.engine.questions.watch import Watcher
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from tests.engine.outlook.places import WEIGHTS
from tests.engine.runs import FIRST, INDOOR, PRIOR, series

METER = Series("energy", KINDS["energy"])
TOTAL = Quantity.total_of(METER)


def new_model(site=INDOOR, sensor=METER):
    settings = Settings(site=site, series=(sensor,), confidence=0.9, tuning=Tuning())
    return Model(settings, Weights(PRIOR, WEIGHTS, ""), 0)


def midnight(day, site=INDOOR):
    return slot_of(datetime.combine(day, time(), site.time_zone).timestamp())


def house(days, *, first=FIRST, busy_days=0.0):
    """Return a meter that counts 1 an hour on average."""
    rng = np.random.default_rng(0)
    by_day = np.exp(rng.normal(0, busy_days, days)).repeat(SLOTS_PER_DAY)
    used = by_day * rng.gamma(2, 0.5, days * SLOTS_PER_DAY) / SLOTS_PER_HOUR
    return series(METER, used.cumsum(), first=first)


def totals_of(model):
    return model.totals.of(Prediction.of(model.forecaster), 0.9)[METER]


@cache
def lived():
    model, record, rows = new_model(), TrackRecord(0.9), house(60, busy_days=0.25)
    model.advance(rows, rows.span[1], record)
    return model, record


def test_the_bands_hold_and_the_totals_beat_the_day_before():
    scores = lived()[1].scores(METER)
    for day in ("today", "tomorrow"):
        assert 0.82 < scores[day].coverage < 0.96
        assert scores[day].skill > 0
    assert scores["today"].width < scores["tomorrow"].width


@pytest.mark.parametrize(
    ("zone", "day", "hours"),
    [("Europe/Amsterdam", date(2027, 3, 28), 23), ("Asia/Kolkata", date(2027, 3, 28), 24)],
)
def test_a_day_is_the_local_one(zone, day, hours):
    site = replace(INDOOR, time_zone=ZoneInfo(zone))
    start = midnight(day, site)
    steady = series(METER, np.arange(6 * SLOTS_PER_DAY) / 12, first=start - 4 * SLOTS_PER_DAY)
    model = new_model(site)
    model.advance(steady, start - 7, TrackRecord(0.9))
    assert totals_of(model).so_far == pytest.approx(23, abs=0.01)
    assert totals_of(model).days["tomorrow"].value == pytest.approx(hours, abs=0.3)
    model.advance(steady, start, TrackRecord(0.9))
    assert totals_of(model).so_far == 0
    assert totals_of(model).days["today"].value == pytest.approx(hours, abs=0.3)


def test_hour_by_hour_with_a_save_and_a_load_is_as_one_block():
    rows, whole, stepped = house(5), new_model(), new_model()
    records = TrackRecord(0.9), TrackRecord(0.9)
    whole.advance(rows, rows.span[1], records[0])
    for until in [*range(FIRST, rows.span[1], 17), rows.span[1]]:
        stepped.advance(rows, until, records[1])
        if until % 5 == 0:
            stepped = new_model().resumed(stepped.checkpoint())
            records[1].restore(records[1].dump())
    for day, total in totals_of(whole).days.items():
        assert totals_of(stepped).days[day] == pytest.approx(total, abs=1e-2)
        assert records[0].scores(METER)[day].count == records[1].scores(METER)[day].count > 0


def test_a_house_has_the_same_totals_by_its_meter_and_by_its_power():
    power, metered = Series("power", KINDS["power"]), house(6, busy_days=0.5)
    watts = 1000 * SLOTS_PER_HOUR * np.diff(metered.reports["value"])
    tomorrows = []
    for sensor, rows in ((METER, metered), (power, series(power, watts, first=FIRST + 1))):
        model = new_model(sensor=sensor)
        model.advance(rows, metered.span[1], TrackRecord(0.9))
        totals = model.totals.of(Prediction.of(model.forecaster), 0.9)
        tomorrows.append(totals[sensor].days["tomorrow"].value)
    assert tomorrows[1] / 1000 == pytest.approx(tomorrows[0], rel=0.005)


def test_the_chance_of_a_total_agrees_with_its_band():
    prediction = Prediction.of(lived()[0].forecaster)
    _, lower, upper = 24 * prediction.bands(METER, 0.9)[DAY_MEAN]
    for threshold, above in ((lower, False), (upper, True)):
        event = Event(quantity=TOTAL, above=above, threshold=threshold, window=SLOTS_PER_DAY)
        assert assess(prediction, event).probability == pytest.approx(0.05, abs=0.011)


def test_the_second_days_futures_keep_its_bands_and_remember_the_first():
    prediction = Prediction.of(lived()[0].forecaster)
    futures = prediction.at_knots(METER, 2 * SLOTS_PER_DAY)
    bands = prediction.curve(Quantity.of(METER), 0.9, 2 * SLOTS_PER_DAY)[:, 1:]
    assert pytest.approx(bands, abs=0.06) == np.quantile(futures, [0.05, 0.95], 0).T
    assert np.corrcoef(futures[:, 25], futures[:, 26])[0, 1] > 0.8


def test_a_total_that_nobody_foresaw_is_a_miss_and_no_warning():
    used = np.full(4 * SLOTS_PER_DAY, 0.01)
    used[-5 * SLOTS_PER_HOUR + 1] = 30
    rows, model = series(METER, used.cumsum()), new_model()
    event = Event(quantity=TOTAL, above=True, threshold=25, window=SLOTS_PER_HOUR)
    watcher = Watcher(Watch(event=event, probability=0.9))
    for slot in range(rows.span[1] - 6 * SLOTS_PER_HOUR, rows.span[1]):
        model.advance(rows, slot, TrackRecord(0.9))
        result = watcher.look(assess(Prediction.of(model.forecaster), event), slot)
    assert result.news == (News.STARTED, News.ENDED)
    assert (result.tally.missed, result.raised) == (1, 0)
