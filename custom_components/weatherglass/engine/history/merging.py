"""Decide which rows stand when several cover the same time."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..series.kinds import Kind, Series
from ..series.rows import Origin, Rows, Table, cells_of, keys_in, of_series
from ..series.screening import NEVER
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Flags, Ints


def without(rows: Rows, after: int, until: int) -> Rows:
    """Drop the rows with `after < slot <= until`."""
    return Rows.join([rows.between(-1, after), rows.between(until, NEVER)])


def of_origin(reports: Table, *origins: Origin) -> Table:
    """Return the reports that came from one of these."""
    return reports[np.isin(reports["origin"], origins)]


def merged(old: Rows, new: Rows) -> Rows:
    """Keep the most trusted reports of each series in each slot, and the old on a tie.

    An hour that has a reading needs no mean. Reports that were set aside displace no other.
    """
    kept = old.reports[~_outranked_means(old.reports, new.reports)]
    added = new.reports[~_outranked_means(new.reports, old.reports)]
    reports = np.concatenate([kept, added])
    aside = reports["origin"] == Origin.REPLACED
    cells, cell = np.unique(2 * cells_of(reports) + aside, return_inverse=True)
    rank = np.concatenate([kept["origin"] * 2, added["origin"] * 2 + 1])
    best = np.full(len(cells), 2 * len(Origin), rank.dtype)
    np.minimum.at(best, cell, rank)
    unseen = new.issues[~np.isin(new.issues["slot"], old.issues["slot"])]
    return Rows.join([Rows(reports[rank == best[cell]], old.issues), Rows(issues=unseen)])


def is_measured(
    new: Table, own: Table, series: Mapping[str, Series], forgotten: Sequence[tuple[int, int]]
) -> Flags:
    """Tell the new reports that fall in times for which the place's own readings speak."""
    measured = np.zeros(len(new), bool)
    for key in keys_in(own):
        readings, chosen = of_series(own, key), new["series"] == key
        last = _holds_until(readings, series[key].kind, forgotten)
        measured[chosen] = _within(new["slot"][chosen], readings["slot"], last)
    return measured


def shares_period(new: Table, held: Table, period: int) -> Flags:
    """Tell the new reports of periods in which their series has a report already."""
    cells = cells_of(np.concatenate([new, held]), period)
    return np.isin(cells[: len(new)], cells[len(new) :])


def _outranked_means(reports: Table, others: Table) -> Flags:
    outranked = reports["origin"] == Origin.STATISTIC
    if outranked.any():
        readings = others[(others["origin"] < Origin.STATISTIC) & np.isfinite(others["value"])]
        outranked &= shares_period(reports, readings, SLOTS_PER_HOUR)
    return outranked


def _holds_until(own: Table, kind: Kind, forgotten: Sequence[tuple[int, int]]) -> Ints:
    """Return the last slot that each report speaks for.

    A reading lasts until the next, or for an hour if a day's silence follows. A setpoint lasts
    until it is changed.
    """
    slots = own["slot"].astype(int)
    following = np.append(slots[1:], NEVER)
    last = following - 1
    if not kind.is_setting:
        last = np.where(following - slots > SLOTS_PER_DAY, slots + SLOTS_PER_HOUR - 1, last)
        last = np.where(np.isnan(own["value"]), slots, last)
    for after, _ in forgotten:
        last = np.where(slots <= after, np.minimum(last, after), last)
    return last


def _within(slots: Ints, first: Ints, last: Ints) -> Flags:
    begun = np.searchsorted(np.sort(first), slots, "right")
    return begun > np.searchsorted(np.sort(last), slots, "left")
