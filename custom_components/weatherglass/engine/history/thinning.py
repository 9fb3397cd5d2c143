"""Thin old reports to a few an hour, in a way that keeps each day's mean, low and high."""

import numpy as np

from ..series.quantities import HOUR, Channel, Flags, Ints
from ..series.rows import Rows, Table
from ..series.screening import LIMITS, Screen


def thinned_to_hours(reports: Table) -> Rows:
    """Keep each hour's low, its high, and its last reading or gap."""
    return Rows.join(Rows(_thinned(reports[reports["channel"] == c], c)) for c in Channel)


def _thinned(reports: Table, channel: Channel) -> Table:
    slots, values = reports["slot"].astype(int), reports["value"]
    # With its neighbours gone, a spike that screening once withheld could pass for a reading.
    shown = np.flatnonzero(_believed(reports, channel) | np.isnan(values))
    shown = shown[_ends(slots[shown])]
    hours = -(-slots // HOUR)
    keep = _ends(hours) & ~np.isin(hours, hours[shown])
    keep[shown[_ends(hours[shown])]] = True
    readings = shown[np.isfinite(values[shown])]
    # Extremes go by clock hour, of which local days are made: 12:00 opens one and 12:55 ends it.
    blocks = slots[readings] // HOUR
    for sign in (-1, 1):
        keep[readings[np.lexsort((sign * values[readings], blocks))][_ends(blocks)]] = True

    # A step that thinning has made look like a jump keeps the report that confirms it.
    kept, jump = np.flatnonzero(keep & np.isfinite(values)), LIMITS[channel].jump
    jumps = kept[1:][np.abs(np.diff(values[kept])) > jump]
    keep[jumps[np.abs(values[jumps] - values[jumps - 1]) <= jump] - 1] = True
    return reports[keep]


def _believed(reports: Table, channel: Channel) -> Flags:
    screen, readings = Screen(channel), reports[["slot", "value"]].tolist()
    # The flag only bears on how long a value holds, and spares working that out.
    return np.array([screen.report(slot, value, averaged=True) for slot, value in readings], bool)


def _ends(groups: Ints) -> Flags:
    """Mark the last of each run of equal numbers."""
    return np.diff(groups, append=-1) != 0
