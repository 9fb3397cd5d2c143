"""Read a forecast at the round times of the local clock."""

from datetime import datetime
from typing import NamedTuple

import numpy as np

from .air.derived import Quantity
from .air.physics import stays_dark
from .nowcast.heads import DAY_LEADS, LOW
from .prediction import KNOTS, Prediction, resample
from .series.kinds import Series
from .series.slots import SLOT_MINUTES, SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints, Site, time_of


class Point(NamedTuple):
    """A value and its band, at a time. For a rate or a meter, that is the end of a period."""

    time: datetime
    value: float
    lower: float
    upper: float


def clock_slots(issued: int, site: Site, window: int = SLOTS_PER_DAY, minutes: int = 60) -> Ints:
    """Return the slots ahead, up to `window`, at which the local clock shows a round time."""
    period = minutes // SLOT_MINUTES
    past = int(site.local(np.array([issued]))[0]) % SLOTS_PER_HOUR % period
    return np.arange(period - past, window + 1, period)


def points(
    quantity: Quantity, curve: Floats, issued: int, site: Site, window: int, minutes: int = 60
) -> list[Point]:
    """Read a curve every so many minutes, up to `window` slots ahead."""
    ahead = clock_slots(issued, site, window, minutes)
    period = minutes // SLOT_MINUTES if quantity.is_amount else 0
    # An amount is of the hour that ends at a time. A shorter period takes the hour around it.
    later = (SLOTS_PER_HOUR - period) // 2 if period else 0
    decimals = quantity.needs[0].kind.decimals
    values = resample(curve, np.minimum(ahead + later, KNOTS[len(curve) - 1]), decimals)
    if quantity.target and quantity.target.kind.solar:
        values[stays_dark(issued + ahead, period, site)] = 0
    times = map(time_of, (issued + ahead).tolist())
    return list(map(Point._make, zip(times, *values.T.tolist(), strict=True)))


def provider_at(prediction: Prediction, target: Series, ahead: Ints) -> Floats:
    """Read what the provider says at these slots ahead, or NaN."""
    return np.interp(ahead, DAY_LEADS, prediction.provider(target)[:LOW])
