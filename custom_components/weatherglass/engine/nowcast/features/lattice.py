"""The values that a sensor can report, found from those that it has reported.

A step need not be round in the engine's unit: 1 °F is 0.5556 °C and 0.01 inHg is 0.3386 hPa. Such
readings are rounded again, to a tenth by some devices and to a hundredth here, so no single change
tells the step. It is fitted to a week of them.
"""

from typing import NamedTuple, Self

import numpy as np

from ...gap_statistics import Ranked, filled, mean
from ...series.slots import Flags, Floats
from .moment import Moment

_TENTH = 0.1
_NOISE = 0.1
"""In a kind's last decimal: smaller differences are only those of float arithmetic."""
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

    precision: Floats
    """Readings are kept in whole numbers of `1 / precision`."""
    lowest: Floats
    highest: Floats

    @classmethod
    def of(cls, moment: Moment, rows: list[int], lowest: Floats, highest: Floats) -> Self:
        """Fit each (issue, series of `rows`).

        Where nothing fits, a level's smallest move stands for its step.
        """
        past, kinds = moment.past.only(rows), [moment.series[row].kind for row in rows]
        precision = np.array([[10.0**kind.decimals] for kind in kinds])
        finest, noise = 1 / precision, _NOISE / precision

        hourly, recent = past.hourly[..., : _HOURS + 1], past.recent
        quarters = past.quarter_past[..., :_HOURS] - hourly[..., 1:]
        levels = _stored(np.concatenate([hourly, recent], -1), precision)
        moves = np.abs(np.concatenate([np.diff(hourly), np.diff(recent), quarters], -1))
        moves = _stored(moves, precision)
        moves[moves == 0] = np.nan

        step, offset = _fit(levels, _rough_step(moves))
        fitting = _misfit(levels, step, offset) < _TOLERANCE * step
        found = (
            (_count(fitting) >= _FEWEST_FITTING * _count(np.isfinite(levels)))
            & (_count(np.isfinite(moves)) >= _FEWEST_MOVES)
            & (step > 2 * finest)
        )
        is_level = np.array([[not kind.adds_up] for kind in kinds])
        smallest_move = _stored(moment.scale.step[:, rows], precision) * is_level
        step = np.where(found, step, np.maximum(smallest_move, finest))
        offset = np.where(found, offset, 0)

        finer_than_tenths = np.abs(levels - levels.round(1)) > noise
        grain = np.where(found & (_count(fitting & finer_than_tenths) == 0), _TENTH, finest)
        misfit = _misfit(levels, step, offset)
        worst = np.where(misfit < _TOLERANCE * step, misfit, 0).max(-1, keepdims=True)
        # The last decimal covers what storing the readings has rounded away.
        slack = np.where(worst > noise, np.fmax(worst - grain / 2, 0) + finest, 0)
        now = _stored(past.now[..., None], precision)
        parts = np.broadcast_arrays(now, step, offset, grain, slack, precision)
        return cls._make([*(part[..., 0] for part in parts), lowest, highest])

    def nearest(self, values: Floats, outward: Floats | int = 0) -> Floats:
        """Round values to readings. The lattice's axes are their first.

        With `outward` at -1 or 1, return the least or the most that the reading may really be.
        """
        own = self._spread_over(values)
        steps = np.rint((values - own.now - own.offset) / own.step)
        change = own.offset + steps * own.step + outward * own.slack
        readings = self.kept(own.now + np.rint(change / own.grain) * own.grain)
        # Nothing at all is a reading that any sensor can give, whatever its steps.
        return np.where(values <= own.lowest, own.lowest, readings)

    def kept(self, values: Floats) -> Floats:
        """Round values only as finely as readings are kept, and keep them possible."""
        own = self._spread_over(values)
        return (np.rint(values * own.precision) / own.precision).clip(own.lowest, own.highest)

    def _spread_over(self, values: Floats) -> Lattice:
        return Lattice(*(p.reshape(p.shape + (1,) * (values.ndim - p.ndim)) for p in self))


def _rough_step(moves: Floats) -> Floats:
    """Return the mean of the moves of one step, refined by ever longer moves."""
    small = Ranked(moves).quantiles(np.ones(1), (_SMALL_MOVES,))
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


def _stored(values: Floats, precision: Floats) -> Floats:
    return np.rint(values * precision) / precision


def _count(flags: Flags) -> Floats:
    return flags.sum(-1, float, keepdims=True)
