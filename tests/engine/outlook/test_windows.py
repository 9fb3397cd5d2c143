"""Gap-free windows."""

from itertools import product

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook.windows import WINDOW, latest_run

from .places import model_after, spells


def test_no_window_holds_a_gap_and_each_is_as_late_and_long_as_it_can_be():
    for pattern in product((False, True), repeat=WINDOW + 3):
        run = latest_run(np.array(pattern))
        assert all(pattern[run.start : run.stop])
        assert not any(pattern[run.stop :])
        assert len(run) == WINDOW or run.start == 0 or not pattern[run.start - 1]
        assert len(run) <= WINDOW


@pytest.mark.parametrize(
    ("missing", "length", "age"), [([], WINDOW, 0), ([-4], 3, 0), ([-6, -2, -1], 3, 2)]
)
def test_the_network_reads_only_recorded_days(missing, length, age):
    temperatures = 10 + spells(40, 0.7)
    temperatures[missing] = np.nan
    model = model_after(temperatures)
    windows = model.recent.windows(model.day, model.climatology)
    assert (windows.lengths.tolist(), windows.ages[0]) == ([length, 0, 0], age)

    normals = model.climatology.normals(model.day - age + np.arange(1 - length, 1))
    anomalies = (temperatures[40 - age - length : 40 - age] - normals.value[0]) / normals.scale[0]
    assert windows.steps[0, :length, 0] == pytest.approx(anomalies)
    assert not windows.steps[0, length:].any()
    assert np.isfinite(windows.predictors).all()
