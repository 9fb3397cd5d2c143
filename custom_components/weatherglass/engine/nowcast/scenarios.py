"""Possible futures, drawn through a curve's quantiles. All are changes from the present reading."""

import numpy as np

from ..gap_statistics import filled
from ..series.slots import SLOTS_PER_DAY, Floats, Ints
from .heads import DAY_LEADS, LEVELS, LOW


def to_slots(knots: Ints) -> Floats:
    """Return the weights of linear interpolation, by (knot, slots ahead up to the last knot)."""
    slots = np.arange(knots[-1] + 1)
    return np.array([np.interp(slots, knots, row) for row in np.eye(len(knots))])


KNOTS = np.append(0, DAY_LEADS)
"""The slots ahead at which a curve is known: now, and each lead."""
_SLOTS = np.arange(SLOTS_PER_DAY + 1)
TO_SLOTS = to_slots(KNOTS)

_LEADS_TO_SLOTS = TO_SLOTS[1:].astype(np.float32)
_KNOT_BEFORE = KNOTS[np.searchsorted(KNOTS, _SLOTS, "right") - 1]
_KNOT_AFTER = KNOTS[np.searchsorted(KNOTS, _SLOTS)]
_TEXTURE_DAYS = 8
_TEXTURE_SLOTS = _SLOTS - SLOTS_PER_DAY * np.arange(1, _TEXTURE_DAYS + 1)[:, None]


def at_leads(changes: Floats, places: Floats) -> Floats:
    """Return one target's futures by (issue, scenario, lead).

    `changes` are its quantiles by (issue, head, level), and `places` its part of `Copula.places`.
    """
    quantiles = changes[:, :LOW].astype(np.float32).reshape(len(changes), -1)
    below = np.minimum(places.astype(int), len(LEVELS) - 2)
    share = (places - below).astype(np.float32)
    below += np.arange(LOW) * len(LEVELS)
    lower, upper = quantiles.take(below, -1), quantiles.take(below + 1, -1)
    return lower + share * (upper - lower)


def at_slots(changes: Floats, places: Floats, readings: Floats, columns: Ints) -> Floats:
    """Return the same by (issue, scenario, slots ahead), for issues at these columns of `readings`.

    A threshold can be crossed and left again between two knots. So each future borrows, from a
    recent day at the same time of day, how far the readings strayed outside their knots.
    """
    days = readings[columns[:, None, None] + _TEXTURE_SLOTS]
    ends = days[..., _KNOT_BEFORE], days[..., _KNOT_AFTER]
    texture = filled(days - days.clip(np.minimum(*ends), np.maximum(*ends)))
    paths = at_leads(changes, places) @ _LEADS_TO_SLOTS
    paths.reshape(len(paths), -1, _TEXTURE_DAYS, len(_SLOTS))[:] += texture[:, None]
    return paths
