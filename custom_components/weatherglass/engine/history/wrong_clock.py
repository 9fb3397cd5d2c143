"""What to make of a clock that shows an earlier time than history's last row."""

import numpy as np

from ..series.rows import Rows
from ..series.screening import NEVER
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from .edits import set_aside
from .history import History


def is_behind(history: History, now: int, last_step: int) -> bool:
    """Tell whether the clock is wrong now, and not the one that stamped the later rows.

    A clock that ran ahead left a hole in history, in which the present lies. `last_step` is when
    the place last ran, by the clock of that time, or 0.
    """
    if (resumes := history.first_after(now)) is None:
        return False
    if (hole_opens := history.last_until(now)) is None or resumes <= now + SLOTS_PER_HOUR:
        return True
    if 0 < last_step <= now and resumes > now + SLOTS_PER_DAY:
        return False
    # The part of the hole that is past has to match the time spent under the wrong clock.
    hours = sum(
        len(np.unique(rows.reports["slot"] // SLOTS_PER_HOUR)) for rows in history.between(now)
    )
    return (
        not (hours - 2) * SLOTS_PER_HOUR
        <= now - hole_opens
        <= hours * SLOTS_PER_HOUR + SLOTS_PER_DAY
    )


def disown_future(history: History, now: int) -> None:
    """Take out of use all that a clock which ran ahead has stamped later than now."""
    set_aside(history, history.series, now, NEVER)
    for month in history.months(after=now):
        rows = history.read(month)
        history.write(month, Rows(rows.reports, rows.between(-1, now).issues))
    # The slot that is open now may have been forgotten, or marked, by a clock that is right.
    latest, decisions = now + 1, history.decisions
    history.decide(
        forgotten=tuple((a, min(until, latest)) for a, until in decisions.forgotten if a < latest),
        marks=tuple((min(slot, latest), key, mark) for slot, key, mark in decisions.marks),
    )
