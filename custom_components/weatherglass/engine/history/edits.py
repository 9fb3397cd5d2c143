"""Forget a range, change a sensor, and set aside what should not be learned from."""

from collections.abc import Collection

import numpy as np

from ..series.rows import Mark, Origin, Rows, of_series
from .history import History
from .merging import without


def forget(history: History, after: int, until: int) -> int:
    """Delete the rows with `after < slot <= until` for good, and count the readings among them."""
    history.decide(forgotten=(*history.decisions.forgotten, (after, until)))
    deleted = 0
    for month in history.months(after, until):
        rows = history.read(month)
        deleted += int(np.isfinite(rows.between(after, until).reports["value"]).sum())
        history.write(month, without(rows, after, until))
    return deleted


def set_aside(history: History, keys: Collection[str], after: int, until: int) -> None:
    """Keep these series' reports with `after < slot <= until`, but stop learning from them."""
    for month in history.months(after, until):
        rows = history.read(month)
        reports = rows.between(after, until).reports
        reports["origin"][np.isin(reports["series"], list(keys))] = Origin.REPLACED
        history.write(month, rows)


def add_mark(history: History, slot: int, key: str, mark: Mark) -> None:
    """Note a decision."""
    history.decide(marks=tuple(sorted({*history.decisions.marks, (slot, key, mark)})))


def add_past(history: History, key: str, recorded: Rows) -> bool:
    """Add the recorded past of a series' sensor, and tell whether that changed anything.

    If it has replaced another, their readings must not take turns. The new sensor's states take
    over as far back as they go, and its hourly means fill only the time before and after the old.
    """
    past = history.unforgotten(Rows(of_series(recorded.reports, key)))
    marks = history.decisions.marks
    swaps = [slot for slot, *what in marks if what == [key, Mark.NEW_SENSOR]]
    old = past and swaps and _span_of(history, key, max(swaps) - 1)
    if not old:
        return history.merge(past)

    states = past.reports["slot"][past.reports["origin"] != Origin.STATISTIC]
    takes_over = int(states.min(initial=old[1] + 1))
    set_aside(history, [key], takes_over - 1, max(swaps) - 1)
    history.decide(marks=tuple(m for m in marks if m[1] != key or m[0] < takes_over))
    add_mark(history, takes_over, key, Mark.NEW_SENSOR)
    if past.span[0] < old[0] < takes_over:
        add_mark(history, old[0], key, Mark.NEW_SENSOR)
    history.merge(without(past, min(old[0], takes_over) - 1, takes_over - 1))
    return True


def _span_of(history: History, key: str, until: int) -> tuple[int, int] | None:
    """Return the slots of a series' first and last reading, up to `until`."""
    ends = []
    for rows in history.between(0, until):
        reports = rows.reports
        slots = reports["slot"][(reports["series"] == key) & np.isfinite(reports["value"])]
        ends += slots[:1].tolist() + slots[-1:].tolist()
    return (ends[0], ends[-1]) if ends else None
