"""Revise a forecast for setpoints that depart from the habits.

The blends know what follows the usual setpoints, and the thermal model what follows any. A small
departure adds the model's difference to the blends' forecast. The larger it is, the more the
model's own forecast and band take over.
"""

from dataclasses import dataclass

import numpy as np

from ..air.physics import humidity_after
from ..series.slots import Floats, Ints
from .copula import PLACES
from .heads import CURVE, LEVELS, MEDIAN, SCORES, SIDES, with_summaries

_BELIEVED = 0.7
"""The share of the model's difference that is added."""
_TAKEOVER = 0.8
"""In °C: at a departure of this size the model has 63 % of the say."""
_TAILS = SCORES * (1 + 0.03 * SCORES**2)
"""A model errs far more often by much than a normal distribution would."""
_TO_DRAWS = np.array([np.interp(PLACES, range(len(LEVELS)), row) for row in np.eye(len(LEVELS))])


@dataclass(frozen=True, kw_only=True)
class Departure:
    """The model's changes from now, by lead."""

    habitual: Floats
    """Under the setpoints that the blends expect."""
    usual: Floats
    """Under those of an ordinary day, if even the expected ones are a break; else `habitual`."""
    changes: Floats
    deviations: Floats
    """Both by (scenario, lead), under setpoints that may come instead."""
    counts: Ints
    """By scenario: how likely it is."""
    likeliest: int

    def temperature(self, ordinary: Floats) -> Floats:
        """Revise quantiles of the change, by (head, level)."""
        shifts = self.changes - self.habitual
        size = np.maximum(np.abs(shifts), np.abs(self.changes - self.usual))
        say = -np.expm1(-((np.maximum.accumulate(size, -1) / _TAKEOVER) ** 2))[..., None]
        modelled = self.changes[..., None] + self.deviations[..., None] * _TAILS
        curves = (1 - say) * (ordinary[CURVE] + _BELIEVED * shifts[..., None]) + say * modelled
        return _with_curve(ordinary, self._mixed(curves))

    def _mixed(self, curves: Floats) -> Floats:
        """Return the quantiles of all scenarios together, around the likeliest one's median."""
        likeliest = curves[self.likeliest]
        if (curves == likeliest).all():
            return np.asarray(likeliest)
        draws = np.sort(np.concatenate((curves @ _TO_DRAWS).repeat(self.counts, 0), -1))
        mixed = draws[:, (LEVELS * draws.shape[1]).astype(int)]
        median = likeliest[:, MEDIAN, None]
        return np.where(SIDES * (mixed - median) > 0, mixed, median)


def humidity_with(ordinary: Floats, now: float, before: Floats, after: Floats) -> Floats:
    """Revise the quantiles of humidity's change, for a temperature's that have been revised.

    Those are of readings, and all are by (head, level). The air is taken to keep its water.
    """
    curve, before, after = ordinary[CURVE], before[CURVE], after[CURVE]
    median, temperature = curve[:, MEDIAN, None], before[:, MEDIAN, None]
    humidity = (now + median).clip(0, 100)
    # The warmest outcome is the driest.
    was, becomes = (
        humidity_after(temperature, humidity, quantiles[:, ::-1] - temperature)
        for quantiles in (before, after)
    )
    shift = becomes[:, MEDIAN, None] - was[:, MEDIAN, None]
    added = (becomes - becomes[:, MEDIAN, None]) ** 2 - (was - was[:, MEDIAN, None]) ** 2
    # Walls and furniture take up some of the water, by how much is not known.
    variance = (curve - median) ** 2 + added.clip(0) + (0.3 * shift * SCORES) ** 2
    return _with_curve(ordinary, median + shift + SIDES * np.sqrt(variance))


def _with_curve(ordinary: Floats, curve: Floats) -> Floats:
    """Put in another curve, and move the low, the high and the mean as it moves its own."""
    moved = with_summaries(curve.T) - with_summaries(ordinary[CURVE].T)
    return np.sort(ordinary + moved.T)
