"""Find the traits under which the model would best have forecast the last weeks.

It is a Gauss-Newton search on errors up to 12 hours ahead, with a Gaussian prior and a Student
likelihood. Errors one step ahead would be mostly the sensor's rounding.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from ..gap_statistics import filled
from ..series.slots import Flags, Floats
from .conditions import STEPS_PER_DAY, STEPS_PER_HOUR, Conditions
from .heat_balance import MASS_MEMORY, RUN_UP, simulate

DAYS = 42
CHECKED = np.array([1, 2, 4, 6, 8, 12, 16, 20, 24, 32, 40, 48])
"""The steps ahead at which a trial meets the readings."""

_SPACING = 5 * STEPS_PER_HOUR
"""Between trials. It does not divide a day, so they start at every time of day."""
_HALF_LIFE = 14 * STEPS_PER_DAY
_EVIDENCE = 2 / len(CHECKED)
"""A trial's errors go together, and count as two."""
_FREEDOM = 4
_LEAST_MISS = 0.04
_NUDGE = 0.03
"""In prior standard deviations: the step by which a slope is measured."""
_DAMPINGS = np.array([0, 3, 15, 100, 1000])
_FARTHEST = 4
"""In prior standard deviations."""


@dataclass(frozen=True)
class Trials:
    """Moments of the past to forecast from, with the setpoints and the weather that followed."""

    earlier: Floats
    conditions: Conditions
    outcomes: Floats
    """By (checked step, case)."""
    weights: Floats

    @classmethod
    def of(cls, past: Conditions, usable: Flags, newest: int) -> Self:
        """Pick them among usable steps. `newest` counts the last step from 1970."""
        ages = np.arange(len(usable))[::-1]
        on_the_beat = (newest - ages) % _SPACING == 0
        starts = np.flatnonzero(on_the_beat & usable & np.isfinite(past.temperature) & (ages > 0))
        starts = starts[starts >= RUN_UP + MASS_MEMORY]
        steps = np.arange(-RUN_UP, CHECKED[-1] + 1)[:, None] + starts
        conditions = past.roughly()[np.minimum(steps, len(usable) - 1)]
        truths = np.append(np.where(usable, past.temperature, np.nan), np.full(CHECKED[-1], np.nan))

        # As in a forecast, the model has to work out for itself when the heating will run.
        conditions.running[RUN_UP:] = np.nan
        return cls(
            earlier=past.temperature[np.arange(-MASS_MEMORY, 0)[:, None] + starts - RUN_UP],
            conditions=conditions,
            outcomes=truths[CHECKED[:, None] + starts],
            weights=0.5 ** (ages[starts] / _HALF_LIFE),
        )

    def errors(self, traits: Floats) -> Floats:
        """Return them by (variant, checked step, case), and zero where there is no outcome."""
        path = simulate(traits.astype(np.float32), self.earlier, self.conditions)
        return filled(path[CHECKED].swapaxes(0, 1) - self.outcomes)


@dataclass(frozen=True)
class Fit:
    """The traits after one more step of the search."""

    traits: Floats
    doubts: Floats
    """By (direction, trait): independent changes of one standard deviation."""
    misses: Floats
    """By checked step: the trials' mean absolute error."""


def improved(traits: Floats, prior: tuple[Floats, Floats], trials: Trials, usual: float) -> Fit:
    """Take one step from these traits. `usual` is the miss after an hour that is expected."""
    means, deviations = prior
    count = len(traits)
    errors = trials.errors(np.vstack([traits, traits + _NUDGE * np.diag(deviations)]))
    weights = trials.weights * np.isfinite(trials.outcomes)
    expected = usual * np.sqrt(CHECKED / STEPS_PER_HOUR)
    misses = ((weights * np.abs(errors[0])).sum(1) + expected) / (weights.sum(1) + 1)
    scale = np.maximum(misses, _LEAST_MISS)[:, None]

    scaled = (errors / scale).reshape(count + 1, -1)
    evidence = _EVIDENCE * weights.ravel()
    slopes = (scaled[1:] - scaled[0]) / _NUDGE
    weighted = slopes * evidence * (_FREEDOM + 1) / (_FREEDOM + scaled[0] ** 2)
    position = (traits - means) / deviations
    curvatures, directions = np.linalg.eigh(weighted @ slopes.T + np.eye(count))
    gradient = (weighted @ scaled[0] + position) @ directions
    moves = gradient / (curvatures + _DAMPINGS[:, None]) @ directions.T

    positions = np.vstack([position, (position - moves).clip(-_FARTHEST, _FARTHEST)])
    tried = (trials.errors(means + deviations * positions) / scale).reshape(len(positions), -1)
    costs = (_FREEDOM + 1) * np.log1p(tried**2 / _FREEDOM) @ evidence + (positions**2).sum(1)
    return Fit(
        traits=means + deviations * positions[costs.argmin()],
        doubts=(directions / np.sqrt(curvatures)).T * deviations,
        misses=misses,
    )
