"""One moment's forecast, to be asked at any time ahead and at any confidence."""

from dataclasses import dataclass, field
import math
from typing import Self

import numpy as np

from .air.derived import MOISTURE, Quantity
from .forecaster import Forecaster
from .gappy import filled
from .nowcast.copula import SCENARIOS
from .nowcast.forecasts import Forecasts
from .nowcast.heads import LEADS, LEVELS, LOW
from .series.quantities import DAY, Channel, Floats, Ints

KNOTS = np.append(0, LEADS)
"""The slots ahead at which a curve is known: now, and each lead."""

_TO_SLOTS = np.array([np.interp(np.arange(DAY + 1), KNOTS, row) for row in np.eye(len(KNOTS))])
_TO_SLOTS_32 = _TO_SLOTS.astype(np.float32)
_KNOT_BEFORE = KNOTS[np.searchsorted(KNOTS, np.arange(DAY + 1), "right") - 1]
_KNOT_AFTER = KNOTS[np.searchsorted(KNOTS, np.arange(DAY + 1))]
_TEXTURE_DAYS = 8
_TEXTURE_SLOTS = np.arange(DAY + 1) - 1 - DAY * np.arange(1, _TEXTURE_DAYS + 1)[:, None]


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

        A threshold can be crossed and left again between two knots. So each future borrows, from
        a recent day at the same time of day, how far the readings strayed outside their knots.
        """
        if target not in self._paths:
            days = self.readings[target, _TEXTURE_SLOTS]
            ends = days[:, _KNOT_BEFORE], days[:, _KNOT_AFTER]
            texture = filled(days - days.clip(np.minimum(*ends), np.maximum(*ends)))
            now = np.float32(self.forecasts.now[0, target])
            changes = (self._at_knots(target) - now) @ _TO_SLOTS_32
            changes.reshape(-1, *texture.shape)[:] += texture
            step = np.float32(self.forecasts.step[0, target])
            paths = now + np.rint(changes / step) * step
            self._paths[target] = paths.clip(0, 100) if target == Channel.HUMIDITY else paths
        return self._paths[target]

    def _at_knots(self, target: Channel) -> Floats:
        quantiles = self.forecasts.quantiles[0, target, :LOW].astype(np.float32).ravel()
        places = self.places[target]
        below = np.minimum(places.astype(int), len(LEVELS) - 2)
        share = (places - below).astype(np.float32)
        below += np.arange(LOW) * len(LEVELS)
        values = np.full((SCENARIOS, len(KNOTS)), self.forecasts.now[0, target], np.float32)
        values[:, 1:] = quantiles[below] + share * (quantiles[below + 1] - quantiles[below])
        return values


def resample(curve: Floats, ahead: Ints) -> Floats:
    """Read a curve at slots ahead, between its knots, which are at most an hour apart."""
    return (_TO_SLOTS.T[ahead] @ curve).round(2)
