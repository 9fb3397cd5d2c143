"""The user's data."""

from datetime import UTC, datetime
import json
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.weatherglass.engine.history import FULL_DETAIL, History
from custom_components.weatherglass.engine.history.edits import add_mark, add_past, forget
from custom_components.weatherglass.engine.history.importing import add_import
from custom_components.weatherglass.engine.outlook.summaries import summarised_days
from custom_components.weatherglass.engine.packing import pack
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
)
from custom_components.weatherglass.engine.series.grid import screened
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Mark, Origin, Rows
from custom_components.weatherglass.engine.series.slots import (
    SLOTS_PER_DAY,
    SLOTS_PER_HOUR,
    Site,
    slot_of,
)
from custom_components.weatherglass.engine.state import DamagedError

MARCH = slot_of(datetime(2024, 3, 1, tzinfo=UTC).timestamp())
LONG_AFTER = MARCH + 2 * FULL_DETAIL


def reports(slots, values, origin=Origin.LIVE, sensor=AIR_TEMPERATURE):
    """Make reports, timed in slots from the start of March."""
    slots = np.array(slots)
    return Rows.of_reports(
        (MARCH + slots) * 300, sensor, np.broadcast_to(values, len(slots)), origin
    )


def issue(slot, value):
    times = (MARCH + slot + np.array([0.0, SLOTS_PER_DAY])) * 300
    return Rows.of_issue(times[0], times, np.full((2, 1), value))


def history_of(*parts):
    history = History(AIR_AND_INPUTS)
    for rows in parts:
        history.merge(rows)
    return history


def everything(history):
    return Rows.join(history.between())


def held(history):
    return [(slot - MARCH, value) for slot, _, _, value in everything(history).reports.tolist()]


def reopened(history):
    again = History(AIR_AND_INPUTS)
    for month, packed in json.loads(json.dumps(history.take_changes())).items():
        again.restore_month(month, packed)
    return again


def span(history):
    return (history.first_after(0), history.last_until(LONG_AFTER)) if everything(history) else None


def age(history, now):
    while history.age_a_month(now):
        pass


def added_by(history, rows):
    return add_import(history, [rows], LONG_AFTER).added


def wiggly(days, origin=Origin.LIVE):
    slots = np.arange(days * SLOTS_PER_DAY)
    noise = np.random.default_rng(0).normal(0, 0.3, len(slots))
    return reports(
        slots, 10 - 6 * np.cos(2 * np.pi * slots / SLOTS_PER_DAY) + slots / 2000 + noise, origin
    )


def test_an_empty_history_has_nothing():
    history = History(AIR_AND_INPUTS)
    history.append(Rows())
    assert (span(history), list(history.between()), history.take_changes()) == (None, [], {})


def test_everything_survives_storage():
    rows = Rows.join(
        [
            reports([1, 1, 2, 3], [-12.34, 975, np.nan, 0]),
            reports([12], 1013.25, Origin.STATISTIC, AIR_PRESSURE),
            reports([40 * SLOTS_PER_DAY], 21, Origin.IMPORTED, HEATING_SETPOINT),
            issue(5, 7.25),
        ]
    )
    again = everything(reopened(history_of(rows)))
    for field in rows.reports.dtype.names:
        np.testing.assert_array_equal(again.reports[field], rows.reports[field])
    np.testing.assert_array_equal(again.issues["values"], rows.issues["values"])


def test_the_stored_format_opens():
    history = History(AIR_AND_INPUTS)
    columns = {
        "kind": "temperature",
        "decimals": 2,
        "slots": "eJw7wHSfYS0DAwMADgQCTw==",
        "origins": "eJxjYGEAAwAAJAAF",
        "values": "eJxj6RUQYgACAAS9ALQ=",
    }
    history.restore_month("2024-03", {"reports": {"temperature": columns}})
    assert held(history) == [(0, 20.5), (1, -3.25)]


def test_months_meet_without_a_gap_or_an_overlap():
    history = history_of(reports([-1, 0, 31 * SLOTS_PER_DAY - 1, 31 * SLOTS_PER_DAY], [1, 2, 3, 4]))
    assert sorted(history.take_changes()) == ["2024-02", "2024-03", "2024-04"]
    assert [rows.reports["value"].tolist() for rows in history.between()] == [[1], [2, 3], [4]]
    assert [len(rows) for rows in history.between(MARCH - 1, MARCH + 31 * SLOTS_PER_DAY - 1)] == [2]
    assert span(history) == (MARCH - 1, MARCH + 31 * SLOTS_PER_DAY)


def test_only_months_that_changed_are_written_again():
    history = history_of(reports([-5, 5], 1))
    history.take_changes()
    history.merge(reports([-5], 1))
    history.append(reports([6], 2))
    assert list(history.take_changes()) == ["2024-03"]
    assert history.take_changes() == {}


@pytest.mark.parametrize("old", list(Origin)[:4])
@pytest.mark.parametrize("new", list(Origin)[:4])
def test_a_slot_keeps_its_most_trusted_reports_and_the_old_on_a_tie(old, new):
    history = history_of(
        reports([0, 0], [1, 2], old), reports([0, 1], [3, 4], new)
    )  # Slot 1 opens an hour.
    assert held(history) == ([(0, 3), (1, 4)] if new < old else [(0, 1), (0, 2), (1, 4)])


def test_sensors_do_not_displace_each_other_and_an_issue_is_kept_once():
    humidity = reports([0], 50, Origin.STATISTIC, AIR_HUMIDITY)
    history = history_of(reports([0], 1), humidity, issue(0, 5), issue(0, 6))
    assert held(history) == [(0, 1), (0, 50)]
    assert everything(history).issues["values"][:, 0, 0].tolist() == [5]


def test_what_is_forgotten_is_not_refilled_from_the_recorder():
    history = history_of(reports(range(-2, 3), 1), issue(0, 5))
    forget(history, MARCH - 2, MARCH + 1)
    history.refill(reports(range(-3, 4), 2, Origin.RECORDED))
    assert held(history) == [(-3, 2), (-2, 1), (2, 1), (3, 2)]
    assert len(everything(history).issues) == 0


def test_a_month_that_was_forgotten_whole_is_stored_empty():
    history = history_of(reports([-1, 1], 1))
    forget(history, MARCH - 1, LONG_AFTER)
    assert span(reopened(history)) == (MARCH - 1, MARCH - 1)


@pytest.mark.parametrize(
    ("column", "text"),
    [
        ("slots", "not base64!"),
        ("slots", pack([MARCH, MARCH + 40 * SLOTS_PER_DAY])),
        ("values", pack([1, 2])[:-8]),
        ("values", pack([1])),
        ("values", None),
        ("kind", "luck"),
        ("decimals", "two"),
        ("origins", pack([0, 9])),
    ],
)
def test_a_damaged_column_is_refused(column, text):
    history, packed = (
        History(AIR_AND_INPUTS),
        history_of(reports([0, 1], 1)).take_changes()["2024-03"],
    )
    packed["reports"]["temperature"][column] = text
    with pytest.raises(DamagedError):
        history.restore_month("2024-03", packed)
    assert span(history) is None


@pytest.mark.parametrize(
    ("month", "packed"),
    [("2024-03", {}), ("2024-03", []), ("2024-03", {"reports": 1}), ("soon", {"reports": {}})],
)
def test_a_damaged_month_is_refused(month, packed):
    with pytest.raises(DamagedError):
        History(AIR_AND_INPUTS).restore_month(month, packed)


def test_issues_go_after_90_days_and_detail_after_400():
    rows, end = wiggly(2), MARCH + 31 * SLOTS_PER_DAY - 1
    history = history_of(rows, issue(0, 5))
    age(history, end + 90 * SLOTS_PER_DAY)
    assert len(everything(history).issues) == 1
    age(history, end + FULL_DETAIL)
    assert (len(everything(history).issues), len(everything(history))) == (0, len(rows))
    age(history, end + FULL_DETAIL + 1)
    assert len(everything(history)) < len(rows) / 3
    history = reopened(history)
    age(history, LONG_AFTER)
    assert history.take_changes() == {}


@pytest.mark.parametrize("zone", ["UTC", "Europe/Berlin", "America/Denver"])
def test_each_days_mean_low_and_high_survive_ageing(zone):
    site = Site(latitude=0, longitude=0, time_zone=ZoneInfo(zone), indoor=False)
    rows = wiggly(9)
    values = rows.reports["value"]
    values[[400, 420]] += 7  # spikes
    values[700:705] += 12  # a real, short jump
    values[1300:1400] = np.nan
    history = history_of(rows)
    age(history, LONG_AFTER)
    before, after = (
        np.array([day.summary[0, :3] for day in summarised_days(kept, site, rows.span[1])])
        for kept in (rows, everything(reopened(history)))
    )
    assert np.isfinite(before[:, 0]).sum() >= 5
    np.testing.assert_allclose(after[:, 0], before[:, 0], atol=0.3)
    np.testing.assert_array_equal(after[:, 1:], before[:, 1:])


def imported(history, slots, sensor=AIR_TEMPERATURE):
    """Import these slots, and return those that were taken."""
    added = added_by(history, reports(slots, 99, Origin.IMPORTED, sensor))
    taken = [slot for slot, value in held(history) if value == 99]
    assert added == len(taken)
    return taken


def test_an_import_stays_out_of_what_the_place_measured():
    history = history_of(reports([0, 200], 1), reports([10 * SLOTS_PER_DAY], 1, Origin.RECORDED))
    offered = [-1, 0, 100, 200, 205, 200 + SLOTS_PER_HOUR, 5 * SLOTS_PER_DAY, 10 * SLOTS_PER_DAY]
    assert imported(history, offered) == [-1, 200 + SLOTS_PER_HOUR, 5 * SLOTS_PER_DAY]
    assert [slot for slot, value in held(history) if value == 1] == [0, 200, 10 * SLOTS_PER_DAY]


def test_an_import_fills_an_outage_and_other_sensors():
    history = history_of(reports([0, 10, 100], [1, np.nan, 1]))
    assert imported(history, [5, 10, 11, 99]) == [11, 99]
    assert added_by(history, reports([5], 50, Origin.IMPORTED, AIR_HUMIDITY)) == 1


def test_readings_take_the_place_of_hourly_means():
    history = history_of(reports([12, 24, 36], 1, Origin.STATISTIC))
    assert imported(history, [0, 1, 12, 30]) == [0, 1, 12, 30]
    assert [slot for slot, value in held(history) if value == 1] == [24]
    history.refill(reports([12, 24, 36], 1, Origin.STATISTIC))
    assert [slot for slot, value in held(history) if value == 1] == [24]


def test_an_import_says_why_it_left_reports_out():
    history = history_of(reports([0, 2], 1), reports([-5], 1, Origin.IMPORTED))
    outcome = add_import(history, [reports([-6, -5, 1, 99], 2, Origin.IMPORTED)], MARCH + 50)
    assert (outcome.added, set(outcome.left_out.values()), len(outcome.left_out)) == (1, {1}, 3)


def test_what_the_place_measured_reaches_across_the_end_of_a_month():
    assert imported(history_of(reports([-20, 100], 1)), [50]) == []


def test_a_new_sensors_past_takes_over_and_the_old_readings_are_kept():
    history = history_of(reports(range(100, 200, 10), 7))
    add_mark(history, MARCH + 200, AIR_TEMPERATURE.key, Mark.NEW_SENSOR)
    means, states = reports([12, 120], 15, Origin.STATISTIC), reports([175], 16, Origin.RECORDED)
    add_past(history, AIR_TEMPERATURE.key, Rows.join([means, states]))
    assert held(history) == [(12, 15), *((slot, 7) for slot in range(100, 175, 10)), (175, 16)]
    assert (everything(history).marks["slot"] - MARCH).tolist() == [100, 175]
    assert (history.read("2024-03").reports["value"] == 7).sum() == 10


def test_an_import_does_not_interrupt_a_setpoint():
    history = history_of(reports([0], 20, sensor=HEATING_SETPOINT))
    assert imported(history, [-1, 50 * SLOTS_PER_DAY], HEATING_SETPOINT) == [-1]


def test_an_import_can_replace_what_was_forgotten():
    history = history_of(reports(range(50), 1))
    forget(history, MARCH + 10, MARCH + 13)
    assert imported(history, range(50)) == [11, 12, 13]


@pytest.mark.parametrize("origin", [Origin.IMPORTED, Origin.STATISTIC])
@pytest.mark.parametrize("now", [MARCH, LONG_AFTER])
def test_importing_twice_is_the_same_as_once(origin, now):
    history, rows = history_of(reports([300, 310], 8)), wiggly(3, origin)
    # A mean is of no use in the two hours that have a reading, from their start.
    assert (
        added_by(history, rows)
        == len(rows) - (10 + SLOTS_PER_HOUR) - (origin == Origin.STATISTIC) * 11
    )
    age(history, now)
    history.take_changes()
    assert added_by(history, rows) == 0
    assert history.take_changes() == {}


CAR, LOAD = Series("car", KINDS["energy"]), Series("load", KINDS["power"])


def test_a_series_that_the_place_no_longer_has_is_kept_to_its_last_decimal():
    totals = [98_765_432.1234, np.nan, 0.0001]
    history = History([CAR])
    history.merge(reports([0, 1, 2], totals, sensor=CAR))
    later = reopened(history)
    later.append(reports([3], 20))
    age(later, LONG_AFTER)
    again = reopened(later)
    np.testing.assert_array_equal([value for _, value in held(again)], [*totals, 20])
    assert again.series["car"].kind == CAR.kind


@pytest.mark.parametrize("series", [CAR, LOAD], ids=["meter", "rate"])
def test_thinning_keeps_each_hours_amount(series):
    slots = np.arange(3 * SLOTS_PER_DAY + 1)
    spiky = np.random.default_rng(0).exponential(1, len(slots)).round(2) ** 3
    values = spiky if series is LOAD else spiky.cumsum() / 100
    values[SLOTS_PER_DAY + 5 : SLOTS_PER_DAY + 40] = np.nan
    values[2 * SLOTS_PER_DAY + 7 :] -= 0 if series is LOAD else values[2 * SLOTS_PER_DAY + 7]
    history = History([series])
    history.merge(rows := reports(slots, values, sensor=series))
    age(history, LONG_AFTER)
    site = Site(latitude=52, longitude=5, time_zone=UTC, indoor=True)
    before, after = (
        window.values[0, window.index(MARCH + slots[::SLOTS_PER_HOUR])]
        for window in (screened(kept, site, [series]) for kept in (rows, everything(history)))
    )
    assert len(everything(history)) < len(rows) / 5
    assert np.isfinite(before).sum() > 60
    np.testing.assert_allclose(after, before, atol=0.02)
