"""Read numbers from what other integrations write."""

import math
from typing import Any


def number(value: Any) -> float:
    """Return a finite number, or NaN."""
    try:
        result = float(value)
    except OverflowError, TypeError, ValueError:
        return math.nan
    return result if math.isfinite(result) else math.nan
