"""Reading text as a file."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import numpy as np
import pytest

from custom_components.weatherglass.engine.series.rows import Origin
from custom_components.weatherglass.engine.series.slots import slot_of
from custom_components.weatherglass.files import read_record

NOON = slot_of(datetime(2024, 3, 14, 12, tzinfo=UTC).timestamp())
USUAL = {
    "time_zone": ZoneInfo("Europe/Berlin"),
    "origin": Origin.IMPORTED,
    "indoor": True,
    "default_units": True,
}


@pytest.fixture
def save(tmp_path):
    def save_text(content, name="record.csv"):
        (path := tmp_path / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return path

    return save_text


@pytest.fixture
def record(save):
    def read_text(content, name="record.csv", **options):
        return read_record(save(content, name), **USUAL | options)

    return read_text


@pytest.fixture
def read(record):
    """Return a function that reads text as (slots from noon, key, value or None)."""

    def read_text(content, name="record.csv", **options):
        return [
            (slot - NOON, key, None if np.isnan(value) else value)
            for slot, key, _, value in record(content, name, **options).rows().reports.tolist()
        ]

    return read_text
