"""Columns of other kinds than air's."""

from datetime import UTC

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import ACTION, AIR_AND_INPUTS, AIR_TEMPERATURE
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.files import RecordError, read_record, write_record

MEASURED = [kind for kind in KINDS.values() if kind != ACTION.kind]
OTHERS = [kind for kind in MEASURED if all(kind != air.kind for air in AIR_AND_INPUTS)]


def file_of(headings, cells):
    return f"time,{headings}\n2024-03-14T12:00:00Z,{cells}\n"


@pytest.mark.parametrize("kind", OTHERS, ids=lambda kind: kind.name)
def test_a_kinds_name_and_unit_are_a_heading(record, kind):
    heading = f"{kind.name} ({kind.unit})" if kind.unit else kind.name
    read = record(file_of(heading, "12.5"), others=None)
    assert read.series == (Series(kind.name, kind),)
    assert read.used[heading] == heading
    assert read.rows().reports["value"].tolist() == [12.5]


def test_other_units_are_converted_and_a_large_total_keeps_its_last_digit(read):
    text = file_of("energy (Wh),power (kW)", "12345678901.2,-1.5 kW")
    assert read(text, others=None) == [(0, "energy", 12_345_678.9012), (0, "power", -1500)]


@pytest.mark.parametrize("side", ["CO2", "Wind", "Power (W)", "wind_speed (Bft)", "energy"])
def test_a_vendors_side_column_is_left_alone(record, side):
    read = record(file_of(f"temperature,{side}", "20,NNW"), others=None)
    assert (read.series, read.ignored) == ((AIR_TEMPERATURE,), (side,))


def test_unless_others_are_asked_for_only_air_is_read(record):
    text = file_of("temperature,energy (kWh),loft: temperature (°C)", "20,broken,30")
    assert record(text).series == (AIR_TEMPERATURE,)
    with pytest.raises(RecordError, match="no kind of column"):
        record(text, columns={"energy (kWh)": "energy (kWh)"})
    with pytest.raises(RecordError, match="'broken' is not a number in kWh"):
        record(text, others=None)


def test_any_column_can_be_said_to_be_of_a_kind(read):
    columns = {"Zähler": "car: energy (Wh)"}
    assert read(file_of("Zähler", "1500"), others=None, columns=columns) == [(0, "car", 1.5)]


def test_an_export_of_any_series_reads_back_whole(tmp_path):
    series = [AIR_TEMPERATURE, *(Series(kind.name, kind) for kind in OTHERS)]
    series += [Series(f"sensor.{kind.name}", kind) for kind in MEASURED]
    times = 1_710_417_600 + 300 * np.arange(3)
    rows = Rows.join(
        Rows.of_reports(times, one, [5_000_000.1234, np.nan, 0.0001], Origin.IMPORTED)
        for one in series
    )
    write_record(path := tmp_path / "history.csv", series, [rows])
    again = read_record(
        path, time_zone=UTC, origin=Origin.IMPORTED, indoor=True, default_units=False, others=None
    )
    assert again.series == tuple(series)
    for field in rows.reports.dtype.names:
        np.testing.assert_array_equal(again.rows().reports[field], rows.reports[field])


CAR, HIVE = Series("energy_2", KINDS["energy"]), Series("number", KINDS["number"])
OWN = {CAR: "Wh", HIVE: "kg"}


@pytest.mark.parametrize(
    ("heading", "said", "expected"),
    [
        ("energy_2: energy (kWh)", None, 1500),
        ("Wallbox [Wh]", "energy_2", 1.5),
        ("Wallbox", "energy_2 (Wh)", 1.5),
        ("Weight (kg)", "number", 1500),
    ],
)
def test_a_places_own_series_is_read_in_the_unit_that_is_named(read, heading, said, expected):
    ((_, _, value),) = read(file_of(heading, "1500"), others=OWN, columns=said and {heading: said})
    assert value == expected


@pytest.mark.parametrize(
    ("heading", "said", "cause"),
    [
        ("Wallbox", "energy_2", "gives no unit"),
        ("Wallbox (kW)", "energy_2", "no unit of energy_2"),
        ("Weight (lb)", "number", "kept in kg, not in lb"),
        ("Wallbox", "energy (kWh)", "use energy_2, number, temperature"),
    ],
)
def test_a_unit_or_a_series_in_doubt_is_refused(record, heading, said, cause):
    with pytest.raises(RecordError, match=cause):
        record(file_of(heading, "1500"), others=OWN, columns={heading: said}, default_units=False)


def test_a_download_of_an_entitys_history_is_in_the_entitys_unit(read):
    text = "entity_id,state,last_changed\nsensor.car,1500,2024-03-14T12:00:00.000Z\n"
    assert read(text, others=OWN, entities={"sensor.car": CAR}) == [(0, "energy_2", 1.5)]


def test_each_hours_use_is_not_taken_for_a_running_total(record):
    def day(values):
        rows = (f"2024-03-14T{hour:02}:00:00Z,{value}\n" for hour, value in enumerate(values))
        return "time,energy (kWh)\n" + "".join(rows)

    used = np.random.default_rng(0).uniform(0.1, 2, 24).round(2)
    assert len(record(day(used.cumsum() % 15), others=None)) == 24
    with pytest.raises(RecordError, match="no meter's running total"):
        record(day(used), others=None)
