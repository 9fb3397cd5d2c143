"""The outlook from raw rows."""

import csv
from dataclasses import astuple
from datetime import timedelta
from itertools import pairwise

import numpy as np
import pytest

from custom_components.weatherglass.backtest.outlook import replay_outlook, write_outlooks
from custom_components.weatherglass.engine.outlook import Basis
from custom_components.weatherglass.engine.series.air import AIR, AIR_HUMIDITY, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.kinds import KINDS, TEMPERATURE, Series
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from custom_components.weatherglass.engine.state import DamagedError

from .places import (
    BERLIN,
    FIRST_DATE,
    GREENWICH,
    START,
    WEIGHTS,
    OutlookRun,
    hourly,
    reports,
    run_after,
    spells,
    weather,
)


def temperature(run, confidence=0.9):
    return run.outlook(confidence).targets[AIR_TEMPERATURE]


def test_row_by_row_one_block_and_a_save_in_between_agree():
    rows, end = weather(12), START + 12 * SLOTS_PER_DAY
    block, live = OutlookRun(BERLIN, WEIGHTS), OutlookRun(BERLIN, WEIGHTS)
    expected, issued = block.advance(rows, end), []
    for slot in range(START - 3, end + 1):
        issued += live.advance(rows.between(slot - 1, slot), slot)
        if slot % 500 == 0:
            live.outlook(0.8)
        if slot % 700 == 0:
            saved, live = live.dump(), OutlookRun(BERLIN, WEIGHTS)
            live.restore(saved)
    assert len(issued) == 12
    assert issued == expected
    assert live.outlook(0.9) == block.outlook(0.9)
    assert live.scorecard() == block.scorecard()


def test_rows_already_taken_or_not_yet_due_are_ignored():
    rows, middle = weather(8), START + 4 * SLOTS_PER_DAY
    offered, given = OutlookRun(GREENWICH, WEIGHTS), OutlookRun(GREENWICH, WEIGHTS)
    assert offered.advance(rows, middle) == given.advance(rows.between(0, middle), middle)
    assert offered.advance(rows, START) == []
    assert offered.last == middle
    end = START + 8 * SLOTS_PER_DAY
    assert offered.advance(rows, end) == given.advance(rows.between(middle, end), end)


def test_skipping_years_of_silence_changes_nothing():
    back, end = START + 900 * SLOTS_PER_DAY, START + 905 * SLOTS_PER_DAY
    later = weather(5).reports.copy()
    later["slot"] += back - START
    rows = Rows.join([weather(40), Rows(later)])
    skipping, walking = OutlookRun(BERLIN, WEIGHTS), OutlookRun(BERLIN, WEIGHTS)
    skipped = skipping.advance(rows, end)
    stops = range(START + 5 * SLOTS_PER_DAY, end + 1, 100 * SLOTS_PER_DAY)
    walked = [outlook for stop in stops for outlook in walking.advance(rows, stop)]
    assert len(skipped) < 600 < len(walked)
    assert skipped[-200:] == walked[-200:]
    assert skipping.scorecard() == walking.scorecard()


def test_the_backtest_skips_the_years_after_a_mistyped_date():
    rows = Rows.join(
        [reports(365 * SLOTS_PER_DAY + SLOTS_PER_HOUR * np.arange(48), 10), hourly([10, 11, 12])]
    )
    shares = []
    assert len(replay_outlook(rows, GREENWICH, AIR, WEIGHTS, shares.append).issued) < 600
    assert shares[-1] == 1


def test_the_reading_at_midnight_belongs_to_the_next_day():
    rows, end = hourly([10, 11, 12]), START + 3 * SLOTS_PER_DAY
    later = Rows.join([rows, reports([end], [11])])
    assert OutlookRun(GREENWICH, WEIGHTS).advance(later, end) == OutlookRun(
        GREENWICH, WEIGHTS
    ).advance(rows, end)


def test_there_is_no_outlook_until_a_day_has_been_recorded():
    run = OutlookRun(GREENWICH, WEIGHTS)
    assert run.advance(Rows(), START) == []
    assert (
        run.advance(
            hourly([10]).between(START + 12 * SLOTS_PER_HOUR, 2 * START), START + SLOTS_PER_DAY
        )
        == []
    )
    assert (run.outlook(0.9), run.scorecard()) == (None, ())


def test_one_day_is_enough_for_180():
    outlook = run_after([10]).outlook(0.9)
    assert (outlook.issued, list(outlook.targets)) == (FIRST_DATE, [AIR_TEMPERATURE])
    target = outlook.targets[AIR_TEMPERATURE]
    assert (target.basis, target.days_recorded) == (Basis.TYPICAL_SEASONS, 1)
    assert [(day.date, day.horizon_days) for day in target.days] == [
        (FIRST_DATE + timedelta(horizon), horizon) for horizon in range(1, 181)
    ]
    first, last = target.days[0], target.days[-1]
    assert (first.low, first.value, first.high) == pytest.approx((7, 10, 13), abs=0.7)
    assert first.upper - first.lower < last.upper - last.lower < 30
    assert first.heating_degree_days == pytest.approx(18 - first.value, abs=0.1)
    assert last.growing_degree_days == pytest.approx(last.value - 10, abs=0.1)
    assert not any(isinstance(field, np.generic) for field in astuple(first))


def test_the_outlook_says_what_it_rests_on():
    run, rows = OutlookRun(GREENWICH, WEIGHTS), hourly(10 + spells(340, 0.7))
    run.advance(rows, START + 60 * SLOTS_PER_DAY)
    assert temperature(run).basis == Basis.PART_OF_A_YEAR
    run.advance(rows, START + 340 * SLOTS_PER_DAY)
    assert temperature(run).basis == Basis.OWN_SEASONS


@pytest.mark.parametrize("gap", [2, 370])
def test_a_gap_widens_the_outlook_and_does_not_silence_it(gap):
    run = run_after([*(10 + spells(40, 0.7)), 15])
    before = temperature(run).days[0]
    assert len(run.advance(Rows(), run.last + gap * SLOTS_PER_DAY)) == gap
    target = temperature(run)
    assert (target.last_recorded, target.departure) == (FIRST_DATE + timedelta(40), None)
    after = target.days[0]
    assert after.date == before.date + timedelta(gap)
    assert abs(after.anomaly) < before.anomaly
    assert after.upper - after.lower > before.upper - before.lower


def test_the_departure_is_that_of_the_last_24_hours():
    run = OutlookRun(GREENWICH, WEIGHTS)
    run.advance(hourly([10, 10.5, 10, 14]), START + 3 * SLOTS_PER_DAY + 12 * SLOTS_PER_HOUR)
    target = temperature(run)
    assert target.departure == pytest.approx(12 - target.days[0].normal, abs=0.01)


@pytest.mark.parametrize("level", [4, 97])
def test_humidity_stays_possible_and_bands_nest(level):
    run = run_after(level + spells(20, 0.5).clip(-0.5, 0), sensor=AIR_HUMIDITY)
    outlooks = [run.outlook(c).targets[AIR_HUMIDITY].days for c in (0.5, 0.9, 0.99)]
    for narrower, wider in pairwise(outlooks):
        for inner, outer in zip(narrower, wider, strict=True):
            assert (
                0 <= outer.lower <= inner.lower <= inner.value <= inner.upper <= outer.upper <= 100
            )
            assert 0 <= inner.low <= inner.value <= inner.high <= 100
            assert inner.heating_degree_days is None


def test_a_damaged_checkpoint_is_refused():
    with pytest.raises(DamagedError):
        OutlookRun(GREENWICH, WEIGHTS).restore(run_after([10]).dump()[:-200])


def test_the_backtest_writes_what_was_issued(tmp_path):
    rows, shares = weather(35), []
    replay = replay_outlook(rows, GREENWICH, AIR, WEIGHTS, shares.append)
    assert list(replay.issued) == OutlookRun(GREENWICH, WEIGHTS).advance(rows, rows.span[1])
    assert 0 < shares[0] < shares[-1] == 1
    assert {score.target for score in replay.scorecard} == set(AIR)

    write_outlooks(tmp_path / "outlook.csv", replay.issued)
    written = list(csv.DictReader((tmp_path / "outlook.csv").read_text().splitlines()))
    day = replay.issued[0].targets[AIR_TEMPERATURE].days[0]
    assert len(written) == 34 * 3 * 9
    assert written[0] == {
        "issued": "2023-01-01",
        "target": "temperature",
        "horizon_days": "1",
        "value": f"{day.value:.3f}",
        "lower": f"{day.lower:.3f}",
        "upper": f"{day.upper:.3f}",
    }


def test_air_is_found_by_kind_among_other_series():
    shed, tank = Series("shed", TEMPERATURE), Series("tank", KINDS["water_temperature"])
    means = 10 + spells(5, 0.5)
    rows = Rows.join([hourly(means + 40, tank), hourly(means, shed)])

    def outlooks(rows, *series):
        return replay_outlook(rows, GREENWICH, series, WEIGHTS, lambda _: None).issued

    usual = outlooks(hourly(means), *AIR)[-1].targets[AIR_TEMPERATURE]
    assert outlooks(rows, tank, shed)[-1].targets[shed] == usual
    assert list(outlooks(rows, tank)[-1].targets) == [tank]
