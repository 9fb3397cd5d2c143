"""Thin old reports to a few an hour, in a way that keeps each day's mean, extremes or total."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC

import numpy as np

from ..series.grid import screened
from ..series.kinds import Kind, Series, Summary
from ..series.rows import REPORT, Origin, Rows, Table, as_kept, keys_in, of_series
from ..series.screening import Screen
from ..series.slots import SLOTS_PER_HOUR, Flags, Ints, Site

_ANYWHERE = Site(latitude=0, longitude=0, time_zone=UTC, indoor=False)


def thinned_to_hours(reports: Table, series: Mapping[str, Series]) -> Rows:
    """Thin the reports of each series, as its kind is summarised."""
    return Rows.join(
        Rows(_thinned(of_series(reports, key), series[key].kind)) for key in keys_in(reports)
    )


def _thinned(reports: Table, kind: Kind) -> Table:
    if kind.summary is Summary.METER:
        return _hourly_totals(reports)
    if kind.summary is Summary.RATE:
        return _hourly_means(reports, kind)
    return _hourly_outline(reports, kind)


def _hourly_totals(reports: Table) -> Table:
    """Keep each hour's first and last total, and those around every fall and gap."""
    breaks = (np.diff(reports["value"]) < 0) | np.diff(np.isnan(reports["value"]))
    keep = _ends(-(-reports["slot"].astype(int) // SLOTS_PER_HOUR))
    keep |= np.roll(keep, 1)
    for before in np.flatnonzero(breaks):
        # A meter bridges a fall at the rate of the two reports before it.
        keep[max(before - 1, 0) : before + 2] = True
    return reports[keep]


def _hourly_means(reports: Table, kind: Kind) -> Table:
    """Put each hour's mean in place of its readings, since a few would not add up to it."""
    if (reports["origin"] == Origin.REPLACED).all():
        return _hourly_outline(reports, kind)
    key = reports["series"][0]
    # With no sun to go by, a sleeping inverter stays a gap, which is filled when it is learned.
    window = screened(Rows(reports), _ANYWHERE, [Series(key, replace(kind, solar=False))])
    first, last = Rows(reports).span
    hours = np.arange(first + -first % SLOTS_PER_HOUR, last + 1, SLOTS_PER_HOUR)
    means = np.empty(len(hours), REPORT)
    means["slot"], means["series"], means["origin"] = hours, key, Origin.STATISTIC
    means["value"] = as_kept(window.values[0, window.index(hours)].astype(float), kind)
    return means[np.isfinite(means["value"])]


def _hourly_outline(reports: Table, kind: Kind) -> Table:
    """Keep each hour's low, its high, and its last reading or gap.

    What is kept is screened as it was before. So it includes both sides of every jump, and the
    outline of what was doubted: seen with the month before, or the user's word, that may be true.
    """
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
        lead_up = np.isin(slots, misjudged[:, None] - np.arange(SLOTS_PER_HOUR + 1))
        if keep[lead_up].all():
            return reports[keep]
        keep |= lead_up


def _outline(reports: Table, among: Ints) -> Ints:
    """Pick each hour's last, low and high from among these reports."""
    slots, values = reports["slot"].astype(int), reports["value"]
    among = among[_ends(slots[among])]
    picked = [among[_ends(-(-slots[among] // SLOTS_PER_HOUR))]]
    readings = among[np.isfinite(values[among])]
    # Extremes go by clock hour, of which local days are made: 12:00 opens one and 12:55 ends it.
    hours = slots[readings] // SLOTS_PER_HOUR
    picked += [readings[np.lexsort((s * values[readings], hours))][_ends(hours)] for s in (-1, 1)]
    return np.concatenate(picked)


def _believed(reports: Table, kind: Kind) -> Flags:
    screen, readings = Screen(kind), reports[["slot", "value"]].tolist()
    # The flag only bears on how long a value holds, and spares working that out.
    return np.array([screen.report(slot, value, averaged=True) for slot, value in readings], bool)


def _ends(groups: Ints) -> Flags:
    """Mark the last of each run of equal numbers."""
    return np.diff(groups, append=-1) != 0
