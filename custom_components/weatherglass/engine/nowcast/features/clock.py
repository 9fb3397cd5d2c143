"""Features of the sun and the calendar, which all of a place's series share."""

import numpy as np

from ...air.physics import DUSK, solar_angle, stays_dark, sun_height
from ...series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Floats, is_weekend
from ..heads import (
    DAY_MEAN,
    HEADS,
    HIGH,
    IS_SECOND_DAY,
    LEADS,
    LOW,
    MATURITY,
    lagging,
    with_summaries,
)
from .blocks import Block, column, columns
from .moment import Moment

_HARMONICS = (1, 2)
_SLOWLY = lagging(4)

HEAD_IDENTITY = (
    column("lead.log", np.log(MATURITY / (6 * SLOTS_PER_HOUR))),
    column("lead.linear", MATURITY / (12 * SLOTS_PER_HOUR) - 1),
    *(
        column(f"is_{name}", flags.astype(np.float32))
        for name, flags in {
            "quarter": HEADS == 0,
            "first_hour": HEADS == 1,
            "low": HEADS == LOW,
            "high": HEADS == HIGH,
            "day_mean": HEADS == DAY_MEAN,
            "second_day": IS_SECOND_DAY,
        }.items()
    ),
)


def at_issue(moment: Moment, *, weekends: bool) -> list[Block]:
    """Describe the time of issue, by (issue, 1). Without `weekends`, all days look alike."""
    issued, site = moment.issued[:, None, None], moment.site
    angle = solar_angle(issued, site)
    noon = issued - np.rint(angle / (2 * np.pi) * SLOTS_PER_DAY).astype(int) + SLOTS_PER_DAY // 2
    sun = sun_height(np.concatenate([issued, issued - 2 * SLOTS_PER_HOUR, noon], -1), site)
    weekend = is_weekend(moment.local[:, None, None] + SLOTS_PER_DAY * np.arange(-1, 2))
    return [
        *_time_of_day(angle),
        columns("sun", ("now", "two_hours_ago", "noon"), 2 * sun),
        columns("weekend", ("yesterday", "today", "tomorrow"), weekend * np.float32(weekends)),
    ]


def at_valid_time(moment: Moment, *, weekends: bool) -> list[Block]:
    """Describe the time that each head asks about, by (issue, 1, head)."""
    issued, site = moment.issued[:, None, None], moment.site
    sun = np.maximum(sun_height(issued + np.append(0, LEADS), site), DUSK)
    rise = (sun[..., 1:] - sun[..., :1]).astype(np.float32)
    weekend = is_weekend(moment.local[:, None, None] + MATURITY)
    return [
        column("sun", 2 * with_summaries(sun[..., 1:])),
        column("sun.rise", 2 * with_summaries(rise)),
        column("sun.lagged_rise", 3 * rise @ _SLOWLY),
        *_time_of_day(solar_angle(issued + MATURITY, site)[..., None]),
        column("weekend", weekend * np.float32(weekends)),
    ]


def is_night(moment: Moment) -> Flags:
    """Tell, by (issue, lead), where the sun is well down all through the hour that ends then."""
    return stays_dark(moment.issued[:, None] + LEADS, SLOTS_PER_HOUR, moment.site)


def _time_of_day(angle: Floats) -> list[Block]:
    angles = angle * _HARMONICS
    return [
        columns("sine", _HARMONICS, np.sin(angles)),
        columns("cosine", _HARMONICS, np.cos(angles)),
    ]
