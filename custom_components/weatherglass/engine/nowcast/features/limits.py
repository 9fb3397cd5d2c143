"""The readings that are physically possible."""

import numpy as np

from ...series.slots import Floats
from ..heads import CURVE
from .clock import is_night
from .moment import Moment


def limits(moment: Moment, rows: list[int]) -> tuple[Floats, Floats]:
    """Return the lowest and the highest possible reading, by (issue, series of `rows`, head)."""
    lowest, highest = np.empty((2, *moment.scale.by_head[:, rows].shape))
    for place, row in enumerate(rows):
        kind = moment.series[row].kind
        lowest[:, place], highest[:, place] = kind.lowest, kind.highest
        if kind.seldom_negative:
            lowest[moment.past.lowest(row) >= 0, place] = 0
        if kind.solar:
            highest[:, place, CURVE] = np.where(is_night(moment), 0, kind.highest)
    return lowest, highest


def floors(moment: Moment, rows: list[int]) -> Floats:
    """Return the floor that the network is told of, by (issue, series of `rows`).

    Power that has never been negative has a meter's floor, so a house is forecast alike by either.
    """
    lowest = np.empty((len(moment.issued), len(rows)), np.float32)
    for place, row in enumerate(rows):
        kind = moment.series[row].kind
        lowest[:, place] = kind.lowest
        if kind.seldom_negative and kind.adds_up:
            lowest[moment.past.lowest(row) >= 0, place] = 0
    return lowest
