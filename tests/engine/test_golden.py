"""Pin the forecasts of three simulated places, so that moving code cannot change them unseen.

After a change that is meant to move them: `python -m tests.engine.test_golden`.
"""

from pathlib import Path

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook import OutlookWeights
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.outlook.places import OutlookRun
from tests.engine.runs import FIRST, INDOOR, OUTDOOR, WEIGHTS, Run, garden

GOLDEN = Path(__file__).with_name("golden.npz")
DAYS = 16


def forecasts_of(place):
    """Return every 13th hour's bands, and the last outlook."""
    weather, site = garden(DAYS + 3), INDOOR if place == "room" else OUTDOOR
    rows = (weather.room(site) if place == "room" else weather).rows()
    if place == "linked_garden":
        hours = range(FIRST, FIRST + DAYS * SLOTS_PER_DAY, 3 * SLOTS_PER_HOUR)
        issues = (Rows.of_issue(slot * 300, *weather.provider_forecast(slot)) for slot in hours)
        rows = Rows.join([rows, *issues])
    last = FIRST + DAYS * SLOTS_PER_DAY
    run = OutlookRun(site, OutlookWeights.from_bytes((WEIGHTS / "outlook.npz").read_bytes()))
    outlook = run.advance(rows, last)[-1]
    days = [day for target in outlook.targets.values() for day in target.days]
    return {
        f"{place}_nowcast": Run(site=site).advance(rows, last).hourly.bands(0.9)[::13],
        f"{place}_outlook": np.array([(day.value, day.lower, day.upper) for day in days]),
    }


PLACES = ("garden", "linked_garden", "room")


@pytest.mark.parametrize("place", PLACES)
def test_forecasts_are_as_pinned(place):
    with np.load(GOLDEN) as golden:
        for name, values in forecasts_of(place).items():
            same = np.isclose(values, golden[name], rtol=0, atol=0.005, equal_nan=True)
            # Another processor's arithmetic may round a few values to the sensor's next step.
            assert same.mean() > 0.99, name


if __name__ == "__main__":
    pinned = {name: values for place in PLACES for name, values in forecasts_of(place).items()}
    np.savez_compressed(GOLDEN, **{name: v.astype(np.float32) for name, v in pinned.items()})
