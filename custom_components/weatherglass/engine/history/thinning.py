"""Thin old reports to a few an hour, in a way that keeps each day's mean, low and high."""

from collections.abc import Mapping

import numpy as np

from ..series.kinds import Kind, Series
from ..series.quantities import HOUR, Flags, Ints
from ..series.rows import Rows, Table, keys_in, of_series
from ..series.screening import Screen


def thinned_to_hours(reports: Table, series: Mapping[str, Series]) -> Rows:
    """Keep each hour's low, its high, and its last reading or gap.

    What is kept is screened as it was before. So it includes both sides of every jump, and the
    outline of what was doubted: seen with the month before, or the user's word, that may be true.
    """
    return Rows.join(
        Rows(_thinned(of_series(reports, key), series[key].kind)) for key in keys_in(reports)
    )


def _thinned(reports: Table, kind: Kind) -> Table:
    slots, values = reports["slot"].astype(int), reports["value"]
    believed, gaps = _believed(reports, kind), np.isnan(values)
    keep = np.zeros(len(reports), bool)
    for chosen in (believed | gaps, ~believed & ~gaps):
        keep[_outline(reports, np.flatnonzero(chosen))] = True

    numbers = np.flatnonzero(~gaps)
    leaps = np.abs(np.diff(values[numbers])) > kind.jump
    for edge in np.flatnonzero(leaps | np.diff(believed[numbers])):
        keep[numbers[max(edge - 1, 0) : edge + 3]] = True

    # Where thinning has changed a verdict, as by making a slope a jump, the hour before is kept.
    while True:
        misjudged = slots[keep][_believed(reports[keep], kind) != believed[keep]]
        lead_up = np.isin(slots, misjudged[:, None] - np.arange(HOUR + 1))
        if keep[lead_up].all():
            return reports[keep]
        keep |= lead_up


def _outline(reports: Table, among: Ints) -> Ints:
    """Pick each hour's last, low and high from among these reports."""
    slots, values = reports["slot"].astype(int), reports["value"]
    among = among[_ends(slots[among])]
    picked = [among[_ends(-(-slots[among] // HOUR))]]
    readings = among[np.isfinite(values[among])]
    # Extremes go by clock hour, of which local days are made: 12:00 opens one and 12:55 ends it.
    hours = slots[readings] // HOUR
    picked += [readings[np.lexsort((s * values[readings], hours))][_ends(hours)] for s in (-1, 1)]
    return np.concatenate(picked)


def _believed(reports: Table, kind: Kind) -> Flags:
    screen, readings = Screen(kind), reports[["slot", "value"]].tolist()
    # The flag only bears on how long a value holds, and spares working that out.
    return np.array([screen.report(slot, value, averaged=True) for slot, value in readings], bool)


def _ends(groups: Ints) -> Flags:
    """Mark the last of each run of equal numbers."""
    return np.diff(groups, append=-1) != 0
