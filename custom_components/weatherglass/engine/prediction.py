"""One moment's forecast, to be asked at any time ahead and at any confidence."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import math
from typing import Self

import numpy as np

from .air.derived import MOISTURE, Quantity
from .forecaster import Forecaster
from .nowcast.copula import SCENARIOS
from .nowcast.extremes import bent
from .nowcast.features.lattice import Lattice
from .nowcast.forecasts import Forecasts
from .nowcast.heads import CURVE, LEADS, LOW, MEDIAN
from .nowcast.scenarios import at_leads, at_slots, to_slots
from .questions.plans import Plan
from .second_day_futures import second_day_changes
from .series.kinds import Series
from .series.slots import SLOTS_PER_DAY, Floats, Ints
from .series.window import Window
from .shown import shown_bands

KNOTS = np.append(0, LEADS)
"""The slots ahead at which a curve is known: now, and each lead of two days."""
_TO_SLOTS = to_slots(KNOTS).T


@dataclass(frozen=True)
class Prediction:
    """It never changes, so any thread may ask it."""

    forecasts: Forecasts
    """Of one issue."""
    places: Mapping[int, Floats]
    """By target; see `Copula.places`."""
    window: Window
    """Up to the issue."""
    targets: tuple[Series, ...]
    """The series on the forecasts' axis of targets."""
    _paths: dict[Series, Floats] = field(default_factory=dict, init=False)
    _bands: dict[float, Floats] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, forecaster: Forecaster, plan: Plan = ()) -> Self:
        """Forecast from the last slot, with the setpoints that are expected or else planned."""
        nowcast = forecaster.nowcast
        return cls(
            forecaster.forecast(plan), nowcast.places, forecaster.grid.window, nowcast.targets
        )

    @property
    def issued(self) -> int:
        """Return the slot of issue."""
        return int(self.forecasts.issued[0])

    def readings(self, series: Series) -> Floats:
        """Return a series' values by slot, up to the issue. They are NaN if the place lacks it."""
        return self.window.values_of(series)

    def now(self, target: Series) -> float:
        """Return the reading at the issue, or NaN."""
        if target not in self.targets:
            return math.nan
        return float(self.forecasts.now[0, self.targets.index(target)])

    def lacks(self, targets: tuple[Series, ...]) -> tuple[Series, ...]:
        """Return those of the targets that have no reading, and so no forecast."""
        return tuple(target for target in targets if math.isnan(self.now(target)))

    def medians(self, target: Series) -> Floats:
        """Return the median at each knot of the first day; NaN if the place lacks the target."""
        if target not in self.targets:
            return np.full(LOW + 1, np.nan)
        medians = self.forecasts.quantiles[0, self.targets.index(target), :LOW, MEDIAN]
        return np.append(self.now(target), medians)

    def provider(self, target: Series) -> Floats:
        """Return what the provider says, by head, or NaN."""
        return np.asarray(self.forecasts.provider[0, self.targets.index(target)])

    def bands(self, target: Series, confidence: float) -> Floats:
        """Return (head, [value, lower, upper]). The value of a rate or a meter is its mean."""
        if confidence not in self._bands:
            self._bands[confidence] = shown_bands(self.forecasts, self.targets, confidence)[0]
        return np.asarray(self._bands[confidence][self.targets.index(target)])

    def curve(self, quantity: Quantity, confidence: float, window: int = SLOTS_PER_DAY) -> Floats:
        """Return (knot, [value, lower, upper]), for the whole days that `window` reaches into."""
        if (target := quantity.target) is not None:
            now = np.full((1, 3), self.now(target))
            heads = CURVE if window > SLOTS_PER_DAY else CURVE[:LOW]
            return np.concatenate([now, self.bands(target, confidence)[heads]])
        scenarios = MOISTURE[quantity](*(self.at_knots(one, window) for one in quantity.needs))
        levels = np.array([0.5, (1 - confidence) / 2, (1 + confidence) / 2])
        curve = np.sort(scenarios, 0)[(levels * SCENARIOS).astype(int)].T.astype(float)
        if quantity == Quantity.DEW_POINT:
            curve = np.minimum(curve, self.curve(Quantity.TEMPERATURE, confidence, window))
        return curve.round(2)

    def paths(self, target: Series, window: int = SLOTS_PER_DAY) -> Floats:
        """Return possible futures by (scenario, slots ahead from 0 to `window`).

        They pass through the curve's quantiles. On the first day, their extremes are the low's and
        the high's.
        """
        first_day = self._first_days_paths(target)
        if window <= SLOTS_PER_DAY:
            return first_day[:, : window + 1]
        later = self.at_knots(target, window) @ _TO_SLOTS[SLOTS_PER_DAY + 1 : window + 1].T
        return np.hstack([first_day, self._lattice(target).nearest(later)])

    def at_knots(self, target: Series, window: int = SLOTS_PER_DAY) -> Floats:
        """Return the same futures by (scenario, knot), for the whole days of `window`."""
        changes, places = self._changes(target), self.places[self.targets.index(target)]
        days = [np.zeros((SCENARIOS, 1), np.float32), at_leads(changes, places)[0]]
        if window > SLOTS_PER_DAY:
            days.append(second_day_changes(changes[0], places))
        return np.float32(self.now(target)) + np.hstack(days)

    def _first_days_paths(self, target: Series) -> Floats:
        if target not in self._paths:
            row, lattice = self.targets.index(target), self._lattice(target)
            changes = self._changes(target)
            drawn = at_slots(changes, self.places[row], self.readings(target), np.array([-1]))
            paths = lattice.nearest(lattice.now + bent(drawn[0], changes[0], float(lattice.step)))
            paths[:, 0] = lattice.now
            self._paths[target] = paths
        return self._paths[target]

    def _lattice(self, target: Series) -> Lattice:
        return Lattice(*self.forecasts.lattices[0, self.targets.index(target)].astype(np.float32))

    def _changes(self, target: Series) -> Floats:
        row = self.targets.index(target)
        return self.forecasts.quantiles[:, row] - self.forecasts.now[0, row]


def resample(curve: Floats, ahead: Ints, decimals: int = 2) -> Floats:
    """Read a curve at slots ahead, between its knots, which are at most an hour apart."""
    return (_TO_SLOTS[ahead, : len(curve)] @ curve).round(decimals)
