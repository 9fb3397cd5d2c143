"""The outlook when one sensor takes over from another."""

from dataclasses import replace

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook.daily_model import DailyModel
from custom_components.weatherglass.engine.outlook.days import Field
from custom_components.weatherglass.engine.outlook.presentation import present
from custom_components.weatherglass.engine.outlook.summaries import Day
from custom_components.weatherglass.engine.series.air import AIR, AIR_PRESSURE
from custom_components.weatherglass.engine.series.rows import Mark, Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.runs import row_of

from .places import FIRST_DAY, GREENWICH, START, WEIGHTS, OutlookRun, reports, spells

SWAP, DAYS = 40, 50
MEANS = np.array([10, 60, 1003]) + 2 * np.column_stack([spells(DAYS + 1, 0.7, t) for t in range(3)])


def run(days):
    """Step through days, with a provider that knows each next one at the first sensors' level."""
    model, shown = DailyModel(GREENWICH, WEIGHTS), []
    for day in days:
        slots = (day.number + 1) * SLOTS_PER_DAY + SLOTS_PER_HOUR * np.arange(25)
        said = np.tile(MEANS[day.number + 1 - FIRST_DAY] + np.sin(day.number), (25, 1))
        model.provider.take(Rows.of_issue(slots[0] * 300, slots * 300.0, said).issues)
        model.step(day)
        shown.append(present(model, np.arange(1, 181), 0.9, day.means))
    return model, shown


@pytest.mark.parametrize(("target", "shift"), list(zip(AIR, (6, 12, -13), strict=True)))
def test_after_a_swap_all_is_as_if_the_new_sensor_had_always_been_there(target, shift):
    shifts = shift * np.eye(len(AIR))[row_of(target)]
    old, new = (
        [Day(FIRST_DAY + i, np.tile(m[:, None], len(Field))) for i, m in enumerate(means[:DAYS])]
        for means in (MEANS, MEANS + shifts)
    )
    mixed = replace(old[SWAP], summary=(old[SWAP].summary + new[SWAP].summary) / 2, shifts=shifts)
    swapped, shown = run([*old[:SWAP], mixed, *new[SWAP + 1 :]])
    new[SWAP].summary[row_of(target)] = np.nan
    steady, expected = run(new)

    for ours, theirs in zip(shown[SWAP:], expected[SWAP:], strict=True):
        for sensor in AIR:
            bands = [
                [(d.lower, d.value, d.upper) for d in o.targets[sensor].days]
                for o in (ours, theirs)
            ]
            np.testing.assert_allclose(*bands, atol=0.01)
    assert shown[-1].targets[target].days[0].uses_provider
    for ours, theirs in zip(swapped.scorecard(), steady.scorecard(), strict=True):
        assert (ours.count, ours.mae) == (theirs.count, pytest.approx(theirs.mae, abs=0.01))


@pytest.mark.parametrize("hours", [2, 14, 60])
def test_a_new_barometer_gives_an_outlook_at_its_level(hours):
    slots, swap = (
        START + np.arange(9 * SLOTS_PER_DAY),
        START + 5 * SLOTS_PER_DAY + 12 * SLOTS_PER_HOUR,
    )
    values = np.where(slots < swap, 1003, 990) + 0.3 * np.sin(slots / 50)
    mark = Rows.of_mark(swap, AIR_PRESSURE.key, Mark.NEW_SENSOR)
    live = OutlookRun(GREENWICH, WEIGHTS)
    rows = Rows.join([reports(slots, values, AIR_PRESSURE), mark])
    live.advance(rows, swap + hours * SLOTS_PER_HOUR)
    pressure = live.outlook(0.9).targets[AIR_PRESSURE]
    assert [day.value for day in pressure.days[:7]] == pytest.approx([990] * 7, abs=1)
    assert abs(pressure.departure) < 1
    assert all(score.mae < 1 for score in live.scorecard())
