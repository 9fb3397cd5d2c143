"""The outlook with a weather provider."""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.weatherglass.backtest.outlook import replay_outlook
from custom_components.weatherglass.engine.history.months import pack_month, unpack_month
from custom_components.weatherglass.engine.series.air import AIR, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR

from .places import GREENWICH, START, WEIGHTS, OutlookRun, hourly, spells

DAYS, OFFSET = 60, 3
SERIES = {series.key: series for series in AIR}
MEANS = 10 + 2 * spells(DAYS + 9, 0.5)
END = START + DAYS * SLOTS_PER_DAY


def linked_rows(said, extremes=lambda means: None):
    """Return the readings, and an issue of these daily means at 23:00 each day."""
    parts = [hourly(MEANS)]
    for day in range(DAYS):
        slots = START + day * SLOTS_PER_DAY + (23 + np.arange(49)) * SLOTS_PER_HOUR
        values = said[(slots - START) // SLOTS_PER_DAY, None] - OFFSET
        week = extremes(said[day : day + 8] - OFFSET)
        parts.append(Rows.of_issue(slots[0] * 300, slots * 300.0, values, week))
    return Rows.join(parts)


def around(means):
    return np.array([means - 3, means + 3])


def replay(rows, site=GREENWICH):
    run = OutlookRun(site, WEIGHTS)
    run.advance(rows, END)
    return run


def days(run):
    return run.outlook(0.9).targets[AIR_TEMPERATURE].days


@pytest.fixture(scope="module")
def linked():
    return replay(linked_rows(MEANS))


@pytest.fixture(scope="module")
def weekly():
    return replay(linked_rows(MEANS, around))


@pytest.fixture(scope="module")
def alone():
    return replay(hourly(MEANS))


def test_a_good_provider_is_corrected_to_this_spot_and_trusted(linked, alone):
    for with_provider, without in zip(linked.scorecard()[:2], alone.scorecard(), strict=False):
        assert with_provider.member_mae["provider"] < 0.1
        assert with_provider.member_weight["provider"] > 0.8
        assert with_provider.mae < 0.5 * without.mae
    assert [day.uses_provider for day in days(linked)[:3]] == [True, True, False]


def test_a_useless_provider_is_demoted():
    score = replay(linked_rows(10 + 5 * spells(DAYS + 9, 0, seed=9))).scorecard()[0]
    assert score.member_weight["provider"] < 0.2


def test_issues_count_the_same_when_they_arrive_one_by_one(weekly):
    rows, live = linked_rows(MEANS, around), OutlookRun(GREENWICH, WEIGHTS)
    for slot in range(START, END + 1, 6):
        live.advance(rows.between(live.last, slot), slot)
    assert days(live) == days(weekly)


def test_the_backtest_does_not_believe_a_provider_in_the_wrong_unit():
    def uses_provider(said):
        rows = linked_rows(said).between(0, START + 10 * SLOTS_PER_DAY)
        last = replay_outlook(rows, GREENWICH, AIR, WEIGHTS, lambda _: None).issued[-1]
        return last.targets[AIR_TEMPERATURE].days[0].uses_provider

    assert uses_provider(MEANS)
    assert not uses_provider((MEANS - OFFSET) * 1.8 + 32 + OFFSET)


def test_a_room_is_not_forecast_from_the_weather():
    room = replace(GREENWICH, indoor=True)
    assert days(replay(linked_rows(MEANS, around), room)) == days(replay(hourly(MEANS), room))


def test_lows_and_highs_carry_the_rest_of_the_week(weekly, linked):
    assert [day.uses_provider for day in days(weekly)[:8]] == [True] * 7 + [False]
    for with_days, without in zip(weekly.scorecard()[2:6], linked.scorecard()[2:6], strict=True):
        assert with_days.member_mae["provider"] < 0.1
        assert with_days.mae < 0.6 * without.mae


def test_what_is_shown_is_what_is_scored():
    rows, run = linked_rows(MEANS, around), OutlookRun(GREENWICH, WEIGHTS)
    errors = {3: [], 7: []}
    for today in range(1, DAYS + 1):
        (issued,) = run.advance(rows, START + today * SLOTS_PER_DAY)
        for day in issued.targets[AIR_TEMPERATURE].days:
            shown, valid = days(run)[day.horizon_days - 1], today + day.horizon_days - 1
            assert shown.value == pytest.approx(day.value)
            if day.horizon_days in errors and valid < DAYS:
                errors[day.horizon_days].append(abs(shown.value - MEANS[valid]))
    scored = {score.horizon_days: score.mae for score in run.scorecard()}
    for horizon, seen in errors.items():
        assert scored[horizon] == pytest.approx(np.mean(seen), abs=0.01)


def test_useless_lows_and_highs_are_demoted():
    draws = np.random.default_rng(0)
    run = replay(linked_rows(MEANS, lambda means: around(means + draws.normal(0, 8, 8))))
    assert all(score.member_weight["provider"] < 0.2 for score in run.scorecard()[2:6])


def test_old_lows_and_highs_are_not_used():
    rows = Rows.join(
        [hourly(MEANS), linked_rows(MEANS, around).between(0, END - 2 * SLOTS_PER_DAY)]
    )
    assert not any(day.uses_provider for day in days(replay(rows)))


@pytest.mark.parametrize("said", [(np.nan, 5), (9, 5), (-np.inf, 5)])
def test_an_impossible_daily_forecast_is_ignored(linked, said):
    assert days(replay(linked_rows(MEANS, lambda _: np.tile(said, (8, 1)).T))) == days(linked)


def test_a_fault_code_among_the_highs_withdraws_the_whole_forecast(alone):
    assert days(replay(linked_rows(MEANS, lambda _: np.tile((5, 975), (8, 1)).T))) == days(alone)


def test_lows_and_highs_are_stored_only_where_there_are_some():
    rows = linked_rows(MEANS, around)
    np.testing.assert_array_equal(
        unpack_month(pack_month(rows, SERIES)).issues["days"], rows.issues["days"]
    )
    without = pack_month(linked_rows(MEANS), SERIES)
    assert set(without["issues"]) == {"slots", "values"}
    assert np.isnan(unpack_month(without).issues["days"]).all()
