import numpy as np
import pytest

from custom_components.weatherglass.engine.learning import Ledger

GONE = np.nan


@pytest.fixture
def ledger():
    """Return two series, with heads one and three deep, written at the times 10, 11 and 13."""
    ledger, times = Ledger(2, np.array([1, 3]), {"value": None, "band": 2}), np.array([10, 11, 13])
    values = times[:, None, None] + np.array([[0, 0], [100, 100]])
    ledger.write(times, value=values, band=values[..., None] + [-1, 1])
    return ledger


def test_each_head_gives_back_what_was_written_within_its_depth(ledger):
    read = ledger.read(np.tile([10, 11, 12, 13, 14], (2, 1)))
    first = np.array([[GONE, GONE, GONE, 13, GONE], [GONE, 11, GONE, 13, GONE]])
    np.testing.assert_array_equal(read["value"], [first, first + 100])
    np.testing.assert_array_equal(read["band"], read["value"][..., None] + [-1, 1])


def test_a_shift_moves_one_column_of_its_series(ledger):
    ledger.shift("value", np.array([0, 5]))
    read = ledger.read(np.array([[13], [11]]))
    assert read["value"][..., 0].tolist() == [[13, 11], [118, 116]]
    assert read["band"][1, 0, 0].tolist() == [112, 114]
