"""Exports."""

from datetime import UTC

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.air import (
    AIR,
    AIR_HUMIDITY,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
    COOLING_SETPOINT,
    HEATING_SETPOINT,
    OUTDOOR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.rows import Origin, Rows
from custom_components.weatherglass.files import RecordError, read_record, record_text, write_record

NOON = 1_710_417_600
ROWS = Rows.join(
    Rows.of_reports(NOON + 300 * np.array(slots), sensor, values, origin)
    for sensor, slots, values, origin in [
        (AIR_TEMPERATURE, [0, 0, 1, 2], [975, -3.25, np.nan, 0], Origin.LIVE),
        (AIR_TEMPERATURE, [0, 0, 3], [7, 8, 9], Origin.REPLACED),
        (AIR_HUMIDITY, [0, 12], [40.5, 41], Origin.STATISTIC),
        (AIR_PRESSURE, [0, 13], [1013.25, 1.01], Origin.RECORDED),
        (OUTDOOR_TEMPERATURE, [1], [4], Origin.IMPORTED),
        (HEATING_SETPOINT, [0, 2], [20, np.nan], Origin.LIVE),
        (COOLING_SETPOINT, [2], [26], Origin.LIVE),
    ]
)


@pytest.mark.parametrize("indoor", [True, False])
@pytest.mark.parametrize("name", ["history.csv", "history.csv.gz"])
def test_an_export_reads_back_whole(tmp_path, name, indoor):
    first, last = ROWS.span
    months = [ROWS.between(0, first + 1), ROWS.between(first + 1, last)]
    assert write_record(tmp_path / name, AIR, months) == len(ROWS)
    again = read_record(
        tmp_path / name, time_zone=UTC, origin=Origin.IMPORTED, indoor=indoor, default_units=False
    ).rows()
    expected = ROWS.reports.copy()
    expected["origin"] = np.maximum(expected["origin"], Origin.IMPORTED)
    for field in expected.dtype.names:
        np.testing.assert_array_equal(again.reports[field], expected[field])


def test_a_download_has_the_text_of_the_file(tmp_path):
    write_record(path := tmp_path / "history.csv", AIR, [ROWS])
    assert "".join(record_text(AIR, [ROWS])) == path.read_text(encoding="utf-8")


def test_a_failed_export_leaves_the_old_file(tmp_path):
    def months():
        yield ROWS
        raise OSError(28, "No space left on device")

    path = tmp_path / "history.csv"
    path.write_text("old")
    with pytest.raises(RecordError, match="cannot be written: No space left"):
        write_record(path, AIR, months())
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
