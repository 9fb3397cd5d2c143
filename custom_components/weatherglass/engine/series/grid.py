"""Turn reports into screened values on the five-minute grid."""

from collections.abc import Mapping, Sequence
import math
from operator import itemgetter

import numpy as np

from ..state import Stateful
from .doubt import Doubt
from .kinds import Series, Summary
from .meter import Meter
from .night import Night
from .rate import HourlyMean
from .rows import MARK, Mark, Origin, Rows, Table, of_series
from .screening import Screen
from .slots import SLOTS_PER_DAY, Flags, Floats, Ints, Site
from .window import Swap, Window

MEMORY = 56 * SLOTS_PER_DAY + 1
"""In slots: the present one, and the eight weeks that the nowcast looks back on."""
_NO_MARKS = np.empty(0, MARK)


class Grid(Stateful):
    """The last eight weeks of some series. It passes over the rows of any other."""

    STATE = ("last", "screens", "meters", "means", "nights", "values", "averaged", "level_from")

    def __init__(self, site: Site, series: Sequence[Series]) -> None:
        """Start empty."""
        self.series = tuple(series)
        self.last = 0
        self.values = np.full((len(series), MEMORY), np.nan, np.float32)
        self.averaged = np.zeros((len(series), MEMORY), bool)
        self.level_from: Ints = np.zeros(len(series), int)

        # The parts that series need, by row.
        kinds = list(enumerate(one.kind for one in series))
        self.meters = {row: Meter(kind) for row, kind in kinds if kind.summary is Summary.METER}
        self.screens = {row: Screen(kind) for row, kind in kinds if row not in self.meters}
        self.means = {row: HourlyMean() for row, kind in kinds if kind.summary is Summary.RATE}
        self.nights = {row: Night(site) for row, kind in kinds if kind.solar}

        self._screened_rows = {series[row].key: row for row in self.screens}
        self._siblings: dict[int, list[int]] = {row: [] for row in self.screens}
        for keys in site.shared_devices:
            rows = [self._screened_rows[key] for key in keys if key in self._screened_rows]
            for row in rows:
                self._siblings[row] += [other for other in rows if other != row]

    @property
    def window(self) -> Window:
        """Return the values kept, to forecast from.

        After a gap, a rate or a meter takes an hour to have a figure again. Meanwhile its present
        one is a guess, which is not kept, and so is never learned from or scored against.
        """
        values, is_missing = self.values, np.isnan(self.values[:, -1])
        guesses = {row: m.estimate(self.last) for row, m in self.meters.items() if is_missing[row]}
        guesses |= {row: mean.estimate() for row, mean in self.means.items() if is_missing[row]}
        if guesses:
            values = values.copy()
            for row, guess in guesses.items():
                values[row, -1] = round(guess, self.series[row].kind.decimals)
        return Window(self.series, self.last, values, self.averaged, self.level_from)

    @property
    def held(self) -> set[Series]:
        """Return the series that have a value now."""
        latest = zip(self.series, self.window.values[:, -1].tolist(), strict=True)
        return {series for series, value in latest if not math.isnan(value)}

    @property
    def doubts(self) -> Mapping[Series, Doubt]:
        """Return why each series that is sending, and is not believed, is withheld."""
        return {
            self.series[row]: refusal
            for row, screen in self.screens.items()
            if (refusal := screen.refusal)
            and screen.expires < self.last <= screen.last_refused + SLOTS_PER_DAY
        }

    def skip_silence(self, rows: Rows, until: int, lead_in: int) -> bool:
        """If no reading is remembered, jump to `lead_in` slots before the next row or `until`."""
        if until - self.last <= lead_in:
            return False
        coming = rows.between(self.last, until)
        resume = (coming.span[0] if coming else until) - lead_in - 1
        measured = [not series.kind.is_setting for series in self.series]
        if resume <= self.last or np.isfinite(self.values[measured]).any():
            return False
        self.last = resume
        return True

    def advance(self, reports: Table, until: int, marks: Table = _NO_MARKS) -> Window:
        """Take the rows of the slots up to `until`; return those slots and the memory before."""
        values = np.empty((len(self.series), MEMORY + until - self.last), np.float32)
        averaged = np.empty(values.shape, bool)
        values[:, :MEMORY], values[:, MEMORY:] = self.values, np.nan
        averaged[:, :MEMORY], averaged[:, MEMORY:] = self.averaged, False
        new = values[:, MEMORY:], averaged[:, MEMORY:]
        swaps = self._write_readings(reports, marks, *new)
        if until > self.last:
            self._write_amounts(reports, marks, *new)

        window = Window(self.series, until, values, averaged, self.level_from, tuple(swaps))
        kept = window.as_known_at(until)
        self.last, self.level_from = until, kept.level_from
        self.values, self.averaged = kept.values[:, -MEMORY:], averaged[:, -MEMORY:]
        return window

    def _write_readings(
        self, reports: Table, marks: Table, values: Floats, averaged: Flags
    ) -> list[Swap]:
        """Screen all but the meters, and fill the new slots with the readings that hold in them."""
        first = self.last + 1
        written = dict.fromkeys(self.screens, first)

        def hold(row: int, before: int) -> None:
            """Write what is believed, from where the row stands to just before a slot."""
            screen = self.screens[row]
            start, end = written[row], min(before, screen.expires + 1)
            if start < end:
                values[row, start - first : end - first] = screen.value
                if screen.averaged:
                    averaged[row, start - first : end - first] = True
            written[row] = before

        swaps: list[Swap] = []
        for slot, row, what, value in _in_order(marks, reports, self._screened_rows):
            screen = self.screens[row]
            hold(row, slot)
            if value is None and what == Mark.NEW_SENSOR:
                screen.change_sensor(slot)
                continue
            if value is None:
                believed = screen.confirm(slot)
            else:
                is_mean = what == Origin.STATISTIC
                believed = screen.report(slot, value, averaged=is_mean)
                for sibling in self._siblings[row] if believed and not is_mean else ():
                    hold(sibling, slot)
                    self.screens[sibling].sign_of_life(slot)
            if believed and screen.step:
                swaps.append(Swap(slot, row, screen.step))
        for row in self.screens:
            hold(row, first + values.shape[1])
        return swaps

    def _write_amounts(self, reports: Table, marks: Table, values: Floats, averaged: Flags) -> None:
        """Put in a solar sensor's nights, and turn rates and meters into figures for an hour."""
        first, count = self.last + 1, values.shape[1]
        asleep = np.zeros(values.shape, bool)
        for row, night in self.nights.items():
            own = of_series(reports, self.series[row].key)
            asleep[row] = night.advance(own, first, self.last + count)
        values[asleep], averaged[asleep] = 0, False
        for row, mean in self.means.items():
            means = mean.advance(values[row], averaged[row])
            values[row], averaged[row] = means.round(self.series[row].kind.decimals), False
        for row, meter in self.meters.items():
            key = self.series[row].key
            own, own_marks = of_series(reports, key), of_series(marks, key)
            values[row] = meter.advance(own, own_marks, first, asleep[row])


def _in_order(
    marks: Table, reports: Table, rows: Mapping[str, int]
) -> list[tuple[int, int, int, float | None]]:
    """List (slot, row, mark or origin, value) for the keys that have a row.

    A mark has no value, and opens its slot.
    """
    both = [(*mark, None) for mark in marks.tolist()] + reports.tolist()
    listed = [(slot, rows[key], what, value) for slot, key, what, value in both if key in rows]
    return sorted(listed, key=itemgetter(0)) if len(marks) else listed


def screened(rows: Rows, site: Site, series: Sequence[Series]) -> Window:
    """Return a whole record's values, after a gap as long as the memory. There must be a report."""
    first, last = Rows(rows.reports).span
    grid = Grid(site, series)
    grid.last = first - 1
    return grid.advance(rows.reports, last, rows.between(grid.last, last).marks)
