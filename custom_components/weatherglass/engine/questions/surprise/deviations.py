"""How far readings have departed from what was expected some time before.

A check looks one way (its sign is 1 for up) over one span, from its origin to a slot.
"""

from typing import NamedTuple

import numpy as np

from ...gap_statistics import filled
from ...learning import HeadSet, Ridge
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints
from . import setpoints
from .recent_past import Past, median

_LEVEL_SPANS = np.array([2, 3, 6, 12])
_AMOUNT_HOURS = (2, 4, 6)
_MOMENTUM_SLOTS = (1, 3)
_MEAN_SLOTS = (SLOTS_PER_HOUR, 3 * SLOTS_PER_HOUR)
_UNREST_SLOTS = 2 * SLOTS_PER_HOUR
_RIDGE = 5
_LARGE = 0.98
"""The quantile of the changes from which they teach less, so that a fault teaches little."""


class Check(NamedTuple):
    """A direction, and a span in slots."""

    sign: int
    span: int


class Departures(NamedTuple):
    """By (check, slot), in the series' unit; NaN where a reading is missing."""

    sizes: Floats
    """Positive in the check's direction."""
    expected: Floats
    """The reading that was expected at the slot."""
    unrest: Floats
    """How much the reading had been moving before the origin."""


def weeks(slots: Ints) -> list[Ints]:
    """Split slots into weeks. Eight weeks at once would take over 10 MB of working memory."""
    return np.split(slots, range(7 * SLOTS_PER_DAY, len(slots), 7 * SLOTS_PER_DAY))


class LevelChecks:
    """Holds a level's change over 10 to 60 minutes against the change that was forecast.

    The forecast is up to an hour older than the origin, and straight between its hours. So a
    ridge regression corrects it for what was known at the origin, and for the setpoints since.
    """

    def __init__(self, past: Past, signs: tuple[int, ...], slots: Ints) -> None:
        """Learn the correction from these slots."""
        self._signs = signs
        # The last span has a second check, for a move that did not come.
        spans = [*_LEVEL_SPANS.tolist(), int(_LEVEL_SPANS[-1])]
        self.checks = [Check(sign, span) for sign in signs for span in spans]

        changes = past.readings(slots) - past.readings(slots - _LEVEL_SPANS[:, None])
        finest = 10.0**-past.series.kind.decimals
        large = np.quantile(filled(np.abs(changes)), _LARGE, -1, keepdims=True).clip(finest)
        count, width = len(_LEVEL_SPANS), _inputs(past, slots[:1]).shape[-1]
        heads = HeadSet(series=1, evidence=np.ones(count), sharing=np.eye(count))
        self._ridge = Ridge(heads, width, 1, ridge=_RIDGE, half_life=np.inf)
        for week in weeks(slots):
            change, inputs = changes[:, week - slots[0]], _inputs(past, week)
            extent = np.maximum(np.abs(change), np.abs(inputs[..., 1]))
            errors, weights = change - inputs[..., 0], np.maximum(extent, large) ** -2.0
            self._ridge.learn(inputs[None], errors[None, ..., None], weights[None])

    def measure(self, past: Past, slots: Ints) -> Departures:
        """Make every check at each slot."""
        origins, inputs = slots - _LEVEL_SPANS[:, None], _inputs(past, slots)
        start, now = past.readings(origins), past.readings(slots)
        correction = self._ridge.predict(inputs.swapaxes(0, 1)[:, None])[:, 0, :, 0].T
        forecast, unrest = start + inputs[..., 0] + correction, past.unrest(origins, _UNREST_SLOTS)
        sizes, expected = [], []
        for sign in self._signs:
            owed = setpoints.owed(past, forecast, origins, slots, sign)
            size, move = sign * (now - owed), (sign * (start[-1] - owed[-1])).clip(0)
            # Kept apart, a warm-up that fails is not drowned by the windows that are opened.
            # It counts from where half of it is missing, since heating is often merely slow.
            missing_move = np.minimum(2 * size[-1] - move, move)
            counts = ~setpoints.explained(past, origins, slots, sign)
            sizes += [*size * counts, missing_move * counts[-1]]
            expected += [*owed, owed[-1]]
        unrests = [*unrest, unrest[-1]] * len(self._signs)
        return Departures(np.array(sizes), np.array(expected), np.array(unrests))


def _inputs(past: Past, slots: Ints) -> Floats:
    """Return changes by (span, slot, input). The forecast's is first, and its error so far next."""
    origins, earlier = slots - _LEVEL_SPANS[:, None], past.on_earlier_days(slots)
    start = past.readings(origins)
    said_for_start, said = past.forecast(origins, np.stack(np.broadcast_arrays(origins, slots)))
    usual = past.readings(earlier) - past.readings(earlier - _LEVEL_SPANS[:, None, None])
    columns = (
        said - said_for_start,
        start - said_for_start,
        median(usual),
        *(start - past.readings(origins - lag) for lag in _MOMENTUM_SLOTS),
        *(start - past.mean_before(origins, count) for count in _MEAN_SLOTS),
        *setpoints.demands(past, origins, slots),
    )
    return filled(np.stack(columns, -1))


class AmountChecks:
    """Holds the quietest of a rate's or a meter's last hours against the same as expected.

    A kettle or a wash leaves the quietest hour as it was, and a load that stays on does not.
    Looking down, it is the busiest hour. Expected is halfway between the forecast and the usual.
    """

    def __init__(self, signs: tuple[int, ...]) -> None:
        """Look these ways."""
        self.checks = [Check(s, hours * SLOTS_PER_HOUR) for s in signs for hours in _AMOUNT_HOURS]

    def measure(self, past: Past, slots: Ints) -> Departures:
        """Make every check at each slot."""
        sizes, expected, earlier = [], [], past.on_earlier_days(slots)
        for sign, span in self.checks:
            back = np.arange(0, span, SLOTS_PER_HOUR)[:, None]
            held = (sign * past.readings(slots - back)).min(0)
            said = (sign * past.forecast(slots - span, slots - back)).min(0)
            usual = median((sign * past.readings(earlier - back[..., None])).min(0))
            level = np.where(np.isnan(usual), said, (said + usual) / 2)
            sizes.append(held - level)
            expected.append(sign * level)
        return Departures(np.array(sizes), np.array(expected), np.ones(np.shape(sizes)))
