"""The probability that a rate or a meter adds up to more, or less, than a threshold."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import override

import numpy as np

from ..nowcast.copula import PLACES, SCENARIOS
from ..nowcast.heads import DAY_MEAN, LEVELS
from ..prediction import KNOTS, Prediction
from ..series.kinds import Series
from ..series.slots import SLOTS_PER_HOUR, Floats, time_of
from .events import Event, Risk

_NOTHING = 1e-9


@dataclass(frozen=True, kw_only=True)
class TotalRisk(Risk):
    """The probability is of the total from now to the end of the window.

    It is `happening` once the total of as long a time back has passed the threshold. The onsets are
    of that too, so an occasion that is half over is not called off for what little is left of it.
    """

    @override
    def until(self, slot: int) -> tuple[float, int | None]:
        """Return the probability that it is happening by a slot, and its median onset then."""
        count = bisect_right(self.onsets, slot)
        return count / SCENARIOS, self.onsets[count // 2] if count else None


def assess_total(prediction: Prediction, event: Event) -> TotalRisk:
    """Return the risk of an event whose quantity is a total, of a series that has a forecast."""
    series, window = event.quantity.needs[0], event.window
    hours = -(-window // SLOTS_PER_HOUR)
    ahead = _running_total(_hours_ahead(prediction, series, window)[:, :hours], window)
    hours_back = prediction.readings(series)[::-SLOTS_PER_HOUR][:hours]
    back = _running_total(hours_back[None], window)

    is_past = event.holds(ahead)
    comes_true = is_past[:, -1]
    # That a total stays below a threshold is known only at the end.
    passed = is_past.argmax(1)[comes_true] if event.above else np.full(comes_true.sum(), window)
    rolling = event.holds(ahead + back[:, ::-1])
    return TotalRisk(
        probability=float(comes_true.mean()),
        happening=bool(rolling[0, 0]),
        expected_at=time_of(prediction.issued + int(np.median(passed))) if len(passed) else None,
        extreme=float(np.median(ahead[:, -1])),
        onsets=tuple((prediction.issued + np.sort(rolling.argmax(1)[rolling.any(1)])).tolist()),
    )


def _hours_ahead(prediction: Prediction, series: Series, window: int) -> Floats:
    """Return futures by (scenario, hour), whose first 24 add up as that total is forecast."""
    futures = prediction.at_knots(series, window)
    on_the_hour = (KNOTS[: futures.shape[1]] % SLOTS_PER_HOUR == 0).nonzero()[0][1:]
    hours = futures[:, on_the_hour].astype(float)
    first_day = hours[:, :24]
    quantiles = prediction.forecasts.quantiles[0, prediction.targets.index(series), DAY_MEAN]
    ranks = first_day.sum(1).argsort().argsort()
    shortfall = 24 * np.interp(PLACES[ranks], range(len(LEVELS)), quantiles) - first_day.sum(1)
    sizes = np.abs(first_day) + _NOTHING
    first_day += shortfall[:, None] * sizes / sizes.sum(1, keepdims=True)
    return hours


def _running_total(hours: Floats, window: int) -> Floats:
    """Take figures by (row, hour) to their sum by (row, slots from 0 to `window`)."""
    by_slot = hours.repeat(SLOTS_PER_HOUR, 1)[:, :window] / SLOTS_PER_HOUR
    return np.pad(by_slot.cumsum(1), ((0, 0), (1, 0)))
