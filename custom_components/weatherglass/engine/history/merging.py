"""Decide which rows stand when several cover the same time."""

from collections.abc import Sequence

import numpy as np

from ..series.quantities import DAY, HOUR, SETPOINTS, Channel, Flags, Ints
from ..series.rows import Origin, Rows, Table
from ..series.screening import NEVER


def without(rows: Rows, after: int, until: int) -> Rows:
    """Drop the rows with `after < slot <= until`."""
    return Rows.join([rows.between(-1, after), rows.between(until, NEVER)])


def merged(old: Rows, new: Rows) -> Rows:
    """Keep the most trusted reports of each channel's slot, and the old on a tie."""
    cells, cell = np.unique(
        np.concatenate([_cells(old.reports), _cells(new.reports)]), return_inverse=True
    )
    rank = np.concatenate([old.reports["origin"] * 2, new.reports["origin"] * 2 + 1])
    best = np.full(len(cells), 2 * len(Origin), rank.dtype)
    np.minimum.at(best, cell, rank)
    reports = np.concatenate([old.reports, new.reports])[rank == best[cell]]
    unseen = new.issues[~np.isin(new.issues["slot"], old.issues["slot"])]
    return Rows.join([Rows(reports, old.issues), Rows(issues=unseen)])


def unmeasured(new: Table, held: Table, forgotten: Sequence[tuple[int, int]]) -> Table:
    """Return the new reports that fall outside the times which the place measured itself."""
    keep = np.ones(len(new), bool)
    for channel in Channel:
        own = held[(held["channel"] == channel) & (held["origin"] != Origin.IMPORTED)]
        if len(own):
            chosen = new["channel"] == channel
            keep[chosen] = ~_within(new["slot"][chosen], *_measured(own, channel, forgotten))
    return new[keep]


def in_new_periods(new: Table, held: Table, period: int) -> Table:
    """Return the new reports of the periods in which their channel has no report yet."""
    return new[~np.isin(_cells(new, period), _cells(held, period))]


def _measured(
    own: Table, channel: Channel, forgotten: Sequence[tuple[int, int]]
) -> tuple[Ints, Ints]:
    """Return the first and the last slot that each report speaks for.

    A reading lasts until the next, or for an hour if a day's silence follows. An hourly mean
    speaks for the hour before it, and a setpoint lasts until it is changed.
    """
    slots = own["slot"].astype(int)
    following = np.append(slots[1:], NEVER)
    averaged = own["origin"] == Origin.STATISTIC
    last = following - 1
    if channel not in SETPOINTS:
        last = np.where((following - slots > DAY) | averaged, slots + HOUR - 1, last)
        last = np.where(np.isnan(own["value"]), slots, last)
    for after, _ in forgotten:
        last = np.where(slots <= after, np.minimum(last, after), last)
    return np.where(averaged, slots - HOUR + 1, slots), last


def _within(slots: Ints, first: Ints, last: Ints) -> Flags:
    begun = np.searchsorted(np.sort(first), slots, "right")
    return begun > np.searchsorted(np.sort(last), slots, "left")


def _cells(reports: Table, period: int = 1) -> Ints:
    return -(-reports["slot"].astype(int) // period) * len(Channel) + reports["channel"]
