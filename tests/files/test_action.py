"""The column that says when the heating runs."""

from datetime import UTC

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import ACTION, HEATING_SETPOINT
from custom_components.weatherglass.engine.series.rows import Origin, Rows, of_series
from custom_components.weatherglass.files import read_record, write_record


def actions(record):
    return of_series(record.rows().reports, ACTION.key)["value"]


@pytest.mark.parametrize(
    ("heading", "cells", "expected"),
    [
        ("heating", ["1", "0", "0.5"], [1, 0, 0.5]),
        ("hvac_action", ["heating", "idle", "cooling", "off"], [1, 0, -1, 0]),
        ("heating", ["1", "17 kWh", "1", "auto", "0", "55"], [1, np.nan, 1, np.nan, 0, np.nan]),
    ],
)
def test_numbers_and_words_are_read_and_anything_else_is_a_gap(record, heading, cells, expected):
    lines = (f"2024-03-14T1{hour}:00:00Z,20,{cell}\n" for hour, cell in enumerate(cells))
    text = f"time,temperature,{heading}\n{''.join(lines)}"
    np.testing.assert_array_equal(actions(record(text)), expected)


@pytest.mark.parametrize("entities", [{}, {"climate.hall": HEATING_SETPOINT}])
def test_it_is_taken_from_a_history_download(record, entities):
    text = (
        "entity_id,state,last_changed,current_temperature,hvac_action,temperature\n"
        "climate.hall,heat,2024-03-14T12:00:00.000Z,19,heating,21\n"
        "climate.hall,heat,2024-03-14T13:00:00.000Z,21,idle,21\n"
    )
    assert actions(record(text, entities=entities)).tolist() == [1, 0]


def test_an_export_keeps_a_gap_apart_from_off(tmp_path):
    values = [1, 0, np.nan, -1]
    rows = Rows.of_reports(1_710_417_600 + 300 * np.arange(4), ACTION, values, Origin.IMPORTED)
    write_record(path := tmp_path / "history.csv", [ACTION], [rows])
    again = read_record(
        path, time_zone=UTC, origin=Origin.IMPORTED, indoor=True, default_units=False
    )
    assert again.series == (ACTION,)
    np.testing.assert_array_equal(actions(again), values)
