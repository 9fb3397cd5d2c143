"""The values that a sensor can report, found from those that it has reported.

A step need not be round in the engine's unit: 1 °F is 0.5556 °C and 0.01 inHg is 0.3386 hPa. Such
readings are rounded again, to a tenth by some devices and to a hundredth here, so no single change
tells the step. It is fitted to a week of them.
"""

from typing import NamedTuple, Self

import numpy as np

from ..gappy import filled, mean, weighted_quantiles
from ..series.quantities import Flags, Floats
from .past import OWN, Past

DECIMALS = 2
_FINEST = 10.0**-DECIMALS
_TENTH = 0.1
_NOISE = _FINEST / 10
"""Smaller differences are only those of float arithmetic."""
_HOURS = 7 * 24
_SMALL_MOVES = 0.1
"""The share of moves that may be less than a step, as after a restart or a new calibration."""
_TOLERANCE = 0.2
"""In steps: a value further from a point than this is a stray."""
_ROUGH_TOLERANCE = 0.3
_FEWEST_FITTING = 0.9
_FEWEST_MOVES = 5


class Lattice(NamedTuple):
    """Readings are `now + offset + k * step` for a whole k, with the change rounded to `grain`."""

    now: Floats
    step: Floats
    offset: Floats
    grain: Floats
    slack: Floats
    """How far a real reading may lie from the one given here."""

    @classmethod
    def of(cls, past: Past, smallest_move: Floats) -> Self:
        """Fit each (issue, target). Where nothing fits, the smallest move stands for the step."""
        hourly, recent = past.hourly[OWN][..., : _HOURS + 1], past.recent[OWN]
        quarters = past.quarter_past[OWN][..., :_HOURS] - hourly[..., 1:]
        levels = _stored(np.concatenate([hourly, recent], -1))
        moves = _stored(np.abs(np.concatenate([np.diff(hourly), np.diff(recent), quarters], -1)))
        moves[moves == 0] = np.nan

        step, offset = _fit(levels, _rough_step(moves))
        fitting = _misfit(levels, step, offset) < _TOLERANCE * step
        found = (
            (_count(fitting) >= _FEWEST_FITTING * _count(np.isfinite(levels)))
            & (_count(np.isfinite(moves)) >= _FEWEST_MOVES)
            & (step > 2 * _FINEST)
        )
        step = np.where(found, step, np.maximum(_stored(smallest_move), _FINEST))
        offset = np.where(found, offset, 0)

        finer_than_tenths = np.abs(levels - levels.round(1)) > _NOISE
        grain = np.where(found & (_count(fitting & finer_than_tenths) == 0), _TENTH, _FINEST)
        misfit = _misfit(levels, step, offset)
        worst = np.where(misfit < _TOLERANCE * step, misfit, 0).max(-1, keepdims=True)
        # The last hundredth covers what storing the readings has rounded away.
        slack = np.where(worst > _NOISE, np.fmax(worst - grain / 2, 0) + _FINEST, 0)
        return cls(_stored(past.now[OWN]), *(a[..., 0] for a in (step, offset, grain, slack)))

    def nearest(self, values: Floats, outward: Floats | int = 0) -> Floats:
        """Round values to readings. The lattice's axes are their first.

        With `outward` at -1 or 1, return the least or the most that the reading may really be.
        """
        now, step, offset, grain, slack = (
            part.reshape(part.shape + (1,) * (values.ndim - part.ndim)) for part in self
        )
        change = offset + np.rint((values - now - offset) / step) * step + outward * slack
        return (now + np.rint(change / grain) * grain).round(DECIMALS)


def _rough_step(moves: Floats) -> Floats:
    """Return the mean of the moves of one step, refined by ever longer moves."""
    small = weighted_quantiles(np.ones(1), moves, (_SMALL_MOVES,))
    step = mean(np.where(np.abs(moves / small - 1) < 0.4, moves, np.nan))[..., None]
    for longest in (5, 50):
        steps = _whole(moves / step)
        steps[(steps == 0) | (steps > longest)] = np.nan
        step = (mean(steps * moves) / mean(steps**2))[..., None]
    return step


def _fit(levels: Floats, rough: Floats) -> tuple[Floats, Floats]:
    """Return the step and the offset, by least squares on the levels that are no strays."""
    # The present reading may itself be a stray, so the points are first placed by a circular mean.
    angles = filled(2 * np.pi * levels / rough).astype(np.float32)
    known = np.isfinite(levels)
    phase = np.arctan2(np.sin(angles).sum(-1), (np.cos(angles) * known).sum(-1)) / (2 * np.pi)
    steps = _whole(levels / rough - phase[..., None])
    levels = np.where(np.isnan(steps), np.nan, levels)
    centred = steps - mean(steps)[..., None]
    variance = mean(centred**2)
    step = mean(centred * levels) / np.where(variance > 0, variance, np.nan)
    return step[..., None], (mean(levels) - step * mean(steps))[..., None]


def _whole(steps: Floats) -> Floats:
    """Round numbers of rough steps. Those that are far from whole become gaps."""
    whole = np.rint(steps)
    return np.where(np.abs(steps - whole) < _ROUGH_TOLERANCE, whole, np.nan)


def _misfit(levels: Floats, step: Floats, offset: Floats) -> Floats:
    return np.abs(levels - offset - np.rint((levels - offset) / step) * step)


def _stored(values: Floats) -> Floats:
    return values.astype(np.float64).round(DECIMALS)


def _count(flags: Flags) -> Floats:
    return flags.sum(-1, float, keepdims=True)
