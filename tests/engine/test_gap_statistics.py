import numpy as np

from custom_components.weatherglass.engine.gap_statistics import Ranked


def test_weighted_quantiles_skip_gaps():
    values = np.array([[3, np.nan, 1, 2], [np.nan] * 4])
    found = Ranked(values).quantiles(np.array([6.0, 50, 1, 3]), (0.05, 0.3, 0.9))
    np.testing.assert_array_equal(found, [[1, 2, 3], [np.nan] * 3])
