"""Degree-days of a day whose mean is uncertain."""

import math

HEATING_BASE = 18.0
GROWING_BASE = 10.0


def expected_excess(excess: float, deviation: float) -> float:
    """Return `E[max(X, 0)] = m Φ(m/s) + s φ(m/s)` for a Gaussian X of mean m and deviation s.

    `max(m, 0)` would be too low near the base, and so would a season's sum of it.
    """
    ratio = excess / deviation
    density = math.exp(-(ratio**2) / 2) / math.sqrt(2 * math.pi)
    return max(excess * math.erfc(-ratio / math.sqrt(2)) / 2 + deviation * density, 0)
