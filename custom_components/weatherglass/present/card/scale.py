"""How finely the card writes a series' figures."""

from collections.abc import Sequence
import math
from typing import Any

import numpy as np

from ...engine import AIR, Prediction, QuantityForecast, Series
from ..units import Unit

_OF_AIR = {"°C": (1, 0.5), "°F": (1, 1), "%": (0, 3), "hPa": (1, 1), "inHg": (2, 0.03)}
"""By unit: the decimals, and the smallest change that is worth a word."""
_MOST_DECIMALS = 3
_NOTICEABLE_SHARE = 0.05


def scale_of_readings(
    prediction: Prediction, target: Series, forecast: QuantityForecast | None, unit: Unit
) -> dict[str, Any]:
    """Go by the unit for air and for any temperature, and else by the last month's readings."""
    if target in AIR or target.kind.unit == "°C":
        decimals, noticeable = _OF_AIR[unit.symbol]
        return {"unit": unit.symbol, "decimals": decimals, "noticeable": noticeable}
    # A new meter may have counted nothing yet, and then its forecast gives the size.
    ahead = [point.value for point in forecast.hourly] if forecast else []
    values = np.append(prediction.readings(target), ahead)
    known = values[np.isfinite(values)]
    usual = np.percentile(known, [1, 99]).tolist() if len(known) else [0]
    return _scale(usual, unit, _MOST_DECIMALS)


def scale_of_totals(values: Sequence[float], unit: Unit) -> dict[str, Any]:
    """Go by some daily totals. Nobody knows a day's kWh to two decimals."""
    is_small = max(abs(unit.show(value)) for value in values) < 1
    return _scale(values, unit, _MOST_DECIMALS if is_small else 1)


def _scale(values: Sequence[float], unit: Unit, most_decimals: int) -> dict[str, Any]:
    """Give the largest of the values three digits."""
    shown = [unit.show(value) for value in values]
    largest = max(map(abs, shown)) or 10
    decimals = min(max(2 - math.floor(math.log10(largest)), 0), most_decimals)
    noticeable = max(_NOTICEABLE_SHARE * (max(shown) - min(shown)), 10**-decimals)
    return {"unit": unit.symbol, "decimals": decimals, "noticeable": round(noticeable, decimals)}
