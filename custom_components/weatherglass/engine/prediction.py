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
from .nowcast.heads import DAY_MEAN, FIRST_DAY_HOURS, LOW, MEDIAN
from .nowcast.scenarios import KNOTS, TO_SLOTS, at_leads, at_slots
from .series.kinds import Series
from .series.quantities import Floats, Ints
from .series.window import Window

__all__ = ["KNOTS", "Prediction", "resample"]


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
    def of(cls, forecaster: Forecaster) -> Self:
        """Forecast from the last slot."""
        nowcast = forecaster.nowcast
        return cls(forecaster.forecast(), nowcast.places, forecaster.grid.window, nowcast.targets)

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
        """Return the median at each knot. They are NaN if the place lacks the target."""
        if target not in self.targets:
            return np.full(len(KNOTS), np.nan)
        medians = self.forecasts.quantiles[0, self.targets.index(target), :LOW, MEDIAN]
        return np.append(self.now(target), medians)

    def provider(self, target: Series) -> Floats:
        """Return what the provider says, by head, or NaN."""
        return np.asarray(self.forecasts.provider[0, self.targets.index(target)])

    def bands(self, target: Series, confidence: float) -> Floats:
        """Return (head, [value, lower, upper])."""
        if confidence not in self._bands:
            self._bands[confidence] = self.forecasts.bands(confidence)[0]
        return np.asarray(self._bands[confidence][self.targets.index(target)])

    def means(self, target: Series) -> Floats:
        """Return the mean for each of the next 24 hours. Those of a rate or a meter add up."""
        return np.asarray(self.forecasts.means[0, self.targets.index(target), FIRST_DAY_HOURS])

    def total(self, target: Series, confidence: float) -> Floats:
        """Return [value, lower, upper] of a rate's or a meter's sum over the next 24 hours."""
        return np.asarray(24 * self.bands(target, confidence)[DAY_MEAN])

    def curve(self, quantity: Quantity, confidence: float) -> Floats:
        """Return (knot, [value, lower, upper])."""
        if (target := quantity.target) is not None:
            now = np.full((1, 3), self.now(target))
            return np.concatenate([now, self.bands(target, confidence)[:LOW]])
        scenarios = MOISTURE[quantity](*map(self._at_knots, quantity.needs))
        levels = np.array([0.5, (1 - confidence) / 2, (1 + confidence) / 2])
        curve = np.sort(scenarios, 0)[(levels * SCENARIOS).astype(int)].T.astype(float)
        if quantity is Quantity.DEW_POINT:
            curve = np.minimum(curve, self.curve(Quantity.TEMPERATURE, confidence))
        return curve.round(2)

    def paths(self, target: Series) -> Floats:
        """Return possible futures by (scenario, slots ahead from 0 to a day).

        They pass through the curve's quantiles, and their extremes are the low's and the high's.
        """
        if target not in self._paths:
            row = self.targets.index(target)
            lattice = Lattice(*self.forecasts.lattices[0, row].astype(np.float32))
            changes = self._changes(target)
            drawn = at_slots(changes, self.places[row], self.readings(target), np.array([-1]))
            paths = lattice.nearest(lattice.now + bent(drawn[0], changes[0], float(lattice.step)))
            paths[:, 0] = lattice.now
            self._paths[target] = paths
        return self._paths[target]

    def _at_knots(self, target: Series) -> Floats:
        changes = at_leads(self._changes(target), self.places[self.targets.index(target)])[0]
        return np.float32(self.now(target)) + np.pad(changes, ((0, 0), (1, 0)))

    def _changes(self, target: Series) -> Floats:
        row = self.targets.index(target)
        return self.forecasts.quantiles[:, row] - self.forecasts.now[0, row]


def resample(curve: Floats, ahead: Ints) -> Floats:
    """Read a curve at slots ahead, between its knots, which are at most an hour apart."""
    return (TO_SLOTS.T[ahead] @ curve).round(2)
