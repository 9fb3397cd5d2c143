"""One moment's forecast, to be asked at any time ahead and at any confidence."""

from dataclasses import dataclass, field
import math
from typing import Self

import numpy as np

from .air.derived import MOISTURE, Quantity
from .forecaster import Forecaster
from .nowcast.copula import SCENARIOS
from .nowcast.extremes import bent
from .nowcast.forecasts import Forecasts
from .nowcast.heads import LOW
from .nowcast.lattice import Lattice
from .nowcast.scenarios import KNOTS, TO_SLOTS, at_leads, at_slots
from .series.quantities import Channel, Floats, Ints

__all__ = ["KNOTS", "Prediction", "resample"]


@dataclass(frozen=True)
class Prediction:
    """It never changes, so any thread may ask it."""

    forecasts: Forecasts
    """Of one issue."""
    places: Floats
    """See `Copula.places`."""
    readings: Floats
    """By (channel, slot), up to the issue."""
    _paths: dict[Channel, Floats] = field(default_factory=dict, init=False)
    _bands: dict[float, Floats] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, forecaster: Forecaster) -> Self:
        """Forecast from the last slot."""
        return cls(forecaster.forecast(), forecaster.nowcast.copula.places, forecaster.grid.values)

    @property
    def issued(self) -> int:
        """Return the slot of issue."""
        return int(self.forecasts.issued[0])

    def lacks(self, targets: tuple[Channel, ...]) -> tuple[Channel, ...]:
        """Return those of the targets that have no reading, and so no forecast."""
        return tuple(target for target in targets if math.isnan(self.forecasts.now[0, target]))

    def bands(self, confidence: float) -> Floats:
        """Return (target, head, [value, lower, upper])."""
        if confidence not in self._bands:
            self._bands[confidence] = self.forecasts.bands(confidence)[0]
        return self._bands[confidence]

    def curve(self, quantity: Quantity, confidence: float) -> Floats:
        """Return (knot, [value, lower, upper])."""
        if (target := quantity.target) is not None:
            now = np.full((1, 3), self.forecasts.now[0, target])
            return np.concatenate([now, self.bands(confidence)[target, :LOW]])
        scenarios = MOISTURE[quantity](*map(self._at_knots, quantity.needs))
        levels = np.array([0.5, (1 - confidence) / 2, (1 + confidence) / 2])
        curve = np.sort(scenarios, 0)[(levels * SCENARIOS).astype(int)].T.astype(float)
        if quantity is Quantity.DEW_POINT:
            curve = np.minimum(curve, self.curve(Quantity.TEMPERATURE, confidence))
        return curve.round(2)

    def paths(self, target: Channel) -> Floats:
        """Return possible futures by (scenario, slots ahead from 0 to a day).

        They pass through the curve's quantiles, and their extremes are the low's and the high's.
        """
        if target not in self._paths:
            lattice = Lattice(*self.forecasts.lattices[0, target].astype(np.float32))
            changes = self._changes(target)
            drawn = at_slots(changes, self.places[target], self.readings[target], np.array([-1]))
            paths = lattice.nearest(lattice.now + bent(drawn[0], changes[0], float(lattice.step)))
            paths[:, 0] = lattice.now
            self._paths[target] = paths.clip(0, 100) if target == Channel.HUMIDITY else paths
        return self._paths[target]

    def _at_knots(self, target: Channel) -> Floats:
        changes = at_leads(self._changes(target), self.places[target])[0]
        return np.float32(self.forecasts.now[0, target]) + np.pad(changes, ((0, 0), (1, 0)))

    def _changes(self, target: Channel) -> Floats:
        return self.forecasts.quantiles[:, target] - self.forecasts.now[0, target]


def resample(curve: Floats, ahead: Ints) -> Floats:
    """Read a curve at slots ahead, between its knots, which are at most an hour apart."""
    return (TO_SLOTS.T[ahead] @ curve).round(2)
