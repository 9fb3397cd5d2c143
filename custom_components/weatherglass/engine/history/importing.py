"""Add a file's reports to history, a month at a time, so that a large file needs little memory."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

from ..series.rows import REPORT, Origin, Rows, Table, keys_in, of_series
from ..series.slots import SLOTS_PER_HOUR, Flags
from .history import History
from .merging import is_measured, of_origin, shares_period
from .months import bounds, months_in

_OWN = (Origin.LIVE, Origin.RECORDED)


class LeftOut(StrEnum):
    """Why a report of a file was not added."""

    IN_THE_FUTURE = "in_the_future"
    ALREADY_MEASURED = "already_measured"
    ALREADY_IMPORTED = "already_imported"


@dataclass
class Imported:
    """What became of a file's reports."""

    added: int = 0
    left_out: Counter[LeftOut] = field(default_factory=Counter)


def add_import(history: History, months: Iterable[Rows], now: int) -> Imported:
    """Add reports, but never over or in between the place's own, nor over an earlier import's.

    Readings take the place of hourly means.
    """
    outcome, edges = Imported(), _edges_of_own_months(history)
    for offered in months:
        past = offered.between(-1, now)
        outcome.left_out[LeftOut.IN_THE_FUTURE] += len(offered) - len(past)
        for month in months_in(past):
            new = past.between(*bounds(month)).reports
            held = history.read(month).reports
            elsewhere = [Rows(edge) for other, edge in edges.items() if other != month]
            own = Rows.join([Rows(of_origin(held, *_OWN)), *elsewhere]).reports
            measured = is_measured(new, own, history.series, history.decisions.forgotten)
            measured &= new["origin"] != Origin.REPLACED
            repeated = ~measured & _is_held(new, held, hourly=history.is_hourly(month))
            taken = new[~measured & ~repeated]
            history.merge(Rows(taken))
            outcome.added += len(taken)
            outcome.left_out[LeftOut.ALREADY_MEASURED] += int(measured.sum())
            outcome.left_out[LeftOut.ALREADY_IMPORTED] += int(repeated.sum())
    outcome.left_out = +outcome.left_out
    return outcome


def _edges_of_own_months(history: History) -> dict[str, Table]:
    """Return each series' first and last own report by month: they speak for time outside it."""
    edges = {}
    for month in history.months():
        own = of_origin(history.read(month).reports, *_OWN)
        ends = [of_series(own, key)[[0, -1]] for key in keys_in(own)]
        edges[month] = np.concatenate([np.empty(0, REPORT), *ends])
    return edges


def _is_held(new: Table, held: Table, *, hourly: bool) -> Flags:
    """Tell the new reports for whose time history has something at least as good."""
    readings = of_origin(held, *_OWN, Origin.IMPORTED)
    # What a thinned month has lost must not count as new.
    period = SLOTS_PER_HOUR if hourly else 1
    is_mean, is_aside = (new["origin"] == origin for origin in (Origin.STATISTIC, Origin.REPLACED))
    return np.select(
        [is_mean, is_aside],
        [
            shares_period(new, readings[np.isfinite(readings["value"])], SLOTS_PER_HOUR)
            | shares_period(new, held[held["origin"] != Origin.REPLACED], period),
            shares_period(new, of_origin(held, Origin.REPLACED), period),
        ],
        shares_period(new, readings, period),
    )
