"""Simple forecasts of each series' change, by (issue, series, head), and how they scatter."""

import numpy as np

from ...air.physics import humidity_after
from ...gap_statistics import leading_means
from ...series.slots import SLOTS_PER_HOUR
from ..heads import CURVE, MATURITY, SMOOTHING
from . import heating
from .analogues import ALIKE_LEVELS, SCATTER_KERNELS, Kernel
from .blocks import Block, column, columns, joined, picked
from .companions import row_of
from .moment import Moment
from .movement import surprises
from .scale import ONE_HOUR

_LARGEST = 25
_SMOOTHED = (Kernel.DAYS, Kernel.ALIKE)
_LEVELS = (Kernel.YESTERDAY, Kernel.DAYS, Kernel.MONTH, Kernel.SAME_KIND_OF_DAY, Kernel.ALIKE)
_MIDDLE = ALIKE_LEVELS.index(0.5)
_DRYING = -0.06
"""The share of itself by which relative humidity changes for each degree of warming."""


def by_head(moment: Moment) -> Block:
    """Return the terms that differ from head to head."""
    analogues, scale = moment.analogues, moment.scale.by_head[..., None]
    unit = moment.scale.unit[..., None]
    levels = analogues.change + analogues.start[:, :, None]
    smoothed = SMOOTHING.T @ analogues.change.take(_SMOOTHED, -1)
    return _limited(
        scale.shape[:-1],
        columns("change", list(Kernel), analogues.change / scale),
        column("change.alike_median", analogues.alike[..., _MIDDLE] / scale[..., 0]),
        columns("smoothed_change", _SMOOTHED, smoothed / scale),
        column("reversion", analogues.reversion / scale[..., 0]),
        *_warming(moment),
        picked("level", levels / unit, _LEVELS),
        column("level.median", analogues.median_level / unit[..., 0]),
    )


def pulls(moment: Moment) -> Block:
    """Return the terms that all heads share, by (issue, series, 1): means and momentum."""
    past, scale = moment.past, moment.scale
    hours = (7, 25, 169)
    block = _limited(
        past.now.shape,
        columns("mean_over_hours", hours, leading_means(past.hourly, *hours) / scale.unit),
        surprises(moment, (1, 3, 8)),
        picked("slots_ago", past.recent / scale.by_lag[..., ONE_HOUR, None], (1, 2, 4, 12)),
    )
    return Block(block.names, block.values[:, :, None])


def scatter(moment: Moment) -> Block:
    """Describe how uncertain each head's change has been."""
    analogues, scale = moment.analogues, moment.scale
    own = scale.by_head[..., None]
    outer = [level for level in ALIKE_LEVELS if level != 0.5]
    as_far_back = moment.past.hourly.take(np.maximum(MATURITY // SLOTS_PER_HOUR, 1), -1)
    return joined(
        scale.by_head.shape,
        columns("change.alike_quantile", outer, np.delete(analogues.alike, _MIDDLE, -1) / own),
        columns("scatter", SCATTER_KERNELS, analogues.scatter / own),
        column("scale", np.log(scale.by_head / scale.unit)),
        column("step", scale.step / scale.by_head),
        column("as_far_back", as_far_back / scale.by_head),
    )


def _warming(moment: Moment) -> list[Block]:
    """Return what the usual warming does to humidity, and what unusual setpoints do to both."""
    companions, now, scale = moment.companions, moment.past.now[..., None], moment.scale.by_head
    drying = np.zeros_like(scale)
    overrides = np.zeros((*scale.shape, len(heating.OVERRIDES)), np.float32)
    if companions.temperature is not None:
        usual = row_of(moment.analogues.change, companions.temperature)[..., Kernel.DAYS]
        added = heating.overrides(moment.schedule, usual[..., CURVE])
        overrides[:, [companions.temperature]] = added
        if companions.humidity is not None:
            temperature = row_of(now, companions.temperature)
            humidity = row_of(now, companions.humidity)
            drying[:, [companions.humidity]] = (
                humidity_after(temperature, humidity, usual) - humidity
            )
            overrides[:, [companions.humidity]] = _DRYING * humidity[..., None] * added
    return [
        column("drying", drying / scale),
        columns("override", heating.OVERRIDES, overrides / scale[..., None]),
    ]


def _limited(shape: tuple[int, ...], *blocks: Block) -> Block:
    block = joined(shape, *blocks)
    return Block(block.names, block.values.clip(-_LARGEST, _LARGEST))
