import numpy as np

from custom_components.weatherglass.engine.nowcast.bands import Bands, Frame
from custom_components.weatherglass.engine.nowcast.heads import MEDIAN, SCORES


def light(median, spread):
    """Return the quantiles of a reading that is 200 now, and usually changes by 100."""
    each = np.ones((1, 1, 1))
    frame = Frame(
        now=200 * each,
        scale=100 * each,
        step=0.01 * each,
        least=-200 * each,
        most=1e5 * each,
        telling=each > 0,
    )
    change, spread = (median - 200) / 100 * each, spread / 100 * SCORES * each[..., None]
    return 200 + Bands(1, slice(1, 2), 1).around(change, spread, frame, None)[0, 0, 0]


def test_a_band_that_ends_a_hair_above_darkness_takes_it_in():
    dark = light(1, 0.2)
    assert not dark[:MEDIAN].any()
    np.testing.assert_allclose(dark[MEDIAN:], 1 + 0.2 * SCORES[MEDIAN:])
    np.testing.assert_allclose(light(30, 5), 30 + 5 * SCORES)
