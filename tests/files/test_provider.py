"""A provider's file."""

from datetime import UTC

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.slots import time_of
from custom_components.weatherglass.files import RecordError, read_provider


def test_rows_are_grouped_into_issues(tmp_path):
    path = tmp_path / "provider.csv"
    path.write_text(
        "issued,time,temperature (°F),cloud_coverage\n"
        "2024-03-14T13:00Z,2024-03-14T14:00Z,32,\n"
        "2024-03-14T12:00Z,2024-03-14T15:00Z,68,100\n"
        "2024-03-14T12:00Z,2024-03-14T13:00Z,50,0\n"
    )
    issues = read_provider(path, time_zone=UTC).issues
    assert [time_of(slot).hour for slot in issues["slot"].tolist()] == [12, 13]
    first, second = issues["values"]
    np.testing.assert_array_equal(first[0, :5], [np.nan, 10, 15, 20, np.nan])
    np.testing.assert_array_equal(first[3, 1:4], [0, 50, 100])
    np.testing.assert_array_equal(second[:, 1], [0, np.nan, np.nan, np.nan])


def test_a_record_is_not_a_providers_file(tmp_path):
    path = tmp_path / "provider.csv"
    path.write_text("time,temperature\n2024-03-14T13:00Z,5\n")
    with pytest.raises(RecordError, match="needs the column issued"):
        read_provider(path, time_zone=UTC)
