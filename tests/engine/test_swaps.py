"""The step from one sensor's level to another's is no weather."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.intake import Intake
from custom_components.weatherglass.engine.nowcast.heads import FIRST_DAY, SECOND_DAY
from custom_components.weatherglass.engine.outlook.summaries import DaySummariser, summarised_days
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_PRESSURE,
    AIR_TEMPERATURE,
)
from custom_components.weatherglass.engine.series.rows import Mark, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import FIRST, OUTDOOR, Run, garden, row_of

T, P = AIR_TEMPERATURE, AIR_PRESSURE
DAYS = 5
SWAP = FIRST + 3 * SLOTS_PER_DAY + 8 * SLOTS_PER_HOUR + 5
END = FIRST + DAYS * SLOTS_PER_DAY - 1
CASES = [(T, 8.8, True), (P, -13, True), (P, -13, False)]


@cache
def swapped(sensor=T, step=0, marked=False):
    """Return the rows and their run in one block."""
    weather = garden(DAYS)
    moved = weather.readings[sensor] + step * (weather.slots >= SWAP)
    parts = [replace(weather, readings=weather.readings | {sensor: moved}).rows()]
    parts += [
        weather.issues(),
        Rows.of_mark(SWAP, sensor.key, Mark.NEW_SENSOR) if marked else Rows(),
    ]
    return (rows := Rows.join(parts)), Run(rows)


@pytest.mark.parametrize(("sensor", "step", "marked"), CASES)
def test_forecasts_go_on_at_the_new_level_and_no_score_spans_the_swap(sensor, step, marked):
    run, clean = swapped(sensor, step, marked)[1], swapped()[1]
    after = run.hourly.issued >= SWAP
    moved, unmoved = (r.hourly.bands(0.9)[:, row_of(sensor), :, 0] for r in (run, clean))
    np.testing.assert_array_equal(moved[~after], unmoved[~after])
    assert np.isnan(moved[after, 0]).sum() == (0 if marked else 6)
    apart = np.abs(moved[after] - step - unmoved[after])
    assert np.nanmax(apart[:, FIRST_DAY]) < abs(step) / 4
    assert np.nanmax(apart[:, SECOND_DAY]) < abs(step) / 2
    assert np.nanmax(np.abs(np.diff(run.forecaster.grid.values[row_of(sensor)]))) < 1
    for name, score in run.record.scores(sensor).items():
        assert score.error < clean.record.scores(sensor)[name].error + 0.3
        assert score.count <= clean.record.scores(sensor)[name].count


@pytest.mark.parametrize(("sensor", "step", "marked"), CASES)
def test_how_the_rows_are_split_and_saved_makes_no_difference(sensor, step, marked):
    rows, block = swapped(sensor, step, marked)
    run = Run().advance(rows, SWAP - 4)
    for slot in range(SWAP - 3, SWAP + 7 * SLOTS_PER_HOUR):
        run.advance(rows, slot)
        if slot in (SWAP - 1, SWAP, SWAP + 3 * SLOTS_PER_HOUR):
            saved, run.forecaster = run.forecaster.dump(), Run().forecaster
            run.forecaster.restore(saved)
    run.advance(rows, END)
    np.testing.assert_allclose(run.hourly.quantiles, block.hourly.quantiles, rtol=0, atol=1e-4)
    for name, score in run.record.scores(sensor).items():
        assert vars(score) == pytest.approx(vars(block.record.scores(sensor)[name]))


@pytest.mark.parametrize(("sensor", "step", "marked"), CASES)
def test_the_days_tell_the_shift_once_and_mix_no_levels(sensor, step, marked):
    rows, intake, days = swapped(sensor, step, marked)[0], Intake(OUTDOOR, AIR_AND_INPUTS), []
    saved = DaySummariser(OUTDOOR).dump()
    for until in (SWAP, END):
        summariser = DaySummariser(OUTDOOR)
        summariser.restore(saved)
        for stretch in intake.advance(rows, until):
            days += [day for _, day in summariser.take(stretch)]
        saved = summariser.dump()
    shifts = np.array([day.shifts for day in days])
    assert np.count_nonzero(shifts) == 1
    assert shifts[3, row_of(sensor)] == pytest.approx(step, abs=0.3)
    clean = [day.means[row_of(sensor)] for day in summarised_days(swapped()[0], OUTDOOR, END)]
    levels = np.array([day.means[row_of(sensor)] for day in days]) - clean
    assert np.nanmax(np.abs(levels - shifts[:, row_of(sensor)].cumsum())) < 0.3
