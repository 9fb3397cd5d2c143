from datetime import UTC

import numpy as np
import pytest

from custom_components.weatherglass.engine.nowcast.features import Features
from custom_components.weatherglass.engine.nowcast.heads import LEVELS, SCORES
from custom_components.weatherglass.engine.nowcast.peaks import with_own_peaks
from custom_components.weatherglass.engine.series.grid import MEMORY
from custom_components.weatherglass.engine.series.kinds import KINDS, Series
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_HOUR, Site
from custom_components.weatherglass.engine.series.window import Window
from tests.engine.runs import FIRST

SITE = Site(latitude=50, longitude=0, time_zone=UTC, indoor=True)
UPPER = np.searchsorted(LEVELS, 0.95)
CHARGING, IDLE = 20, 10


def upper_ends(kind, days):
    """Return them by head, at midnight, where a car has charged at 20:00 on every third day."""
    hours_ago = np.arange(MEMORY)[::-1] // SLOTS_PER_HOUR
    values = np.where(hours_ago % 72 == 24 - CHARGING, 7.2, 0.2).astype(np.float32)
    values[hours_ago >= 24 * days] = np.nan
    window = Window.of((Series("one", KINDS[kind]),), FIRST, values[None])
    features = Features.of(window, SITE, np.array([FIRST]))
    scale = features.scale[..., None]
    spread = with_own_peaks(features, 0 * features.scale, 0.1 * SCORES / scale)
    return (spread * scale)[0, 0, :, UPPER]


def test_a_loads_band_reaches_up_at_the_hour_of_its_peaks_and_the_more_the_longer_it_is_known():
    young, old = upper_ends("energy", 3), upper_ends("energy", 40)
    assert old[CHARGING] > young[CHARGING] > 0.5
    assert old[IDLE] < young[IDLE] < 0.1 * SCORES[UPPER]


@pytest.mark.parametrize("kind", ["solar_energy", "pm25"])
def test_other_series_keep_the_networks_band(kind):
    np.testing.assert_allclose(upper_ends(kind, 40), 0.1 * SCORES[UPPER], rtol=1e-5)
