"""What a provider has said about each hour, as known at a given moment."""

from bisect import bisect_right

import numpy as np

from ..series.rows import PROVIDER_FIELDS, PROVIDER_HOURS, Table
from ..series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats, Ints
from ..state import Stateful

PAST_HOURS = 14 * 24
STALE_AFTER = SLOTS_PER_DAY


class Timeline(Stateful):
    """The provider's latest word by (field, hour), from two weeks back to two days ahead."""

    STATE = ("hour", "issued", "values")

    def __init__(self) -> None:
        """Start with nothing said."""
        self.hour = 0
        self.issued = 0
        self.values = np.full(
            (len(PROVIDER_FIELDS), PAST_HOURS + PROVIDER_HOURS), np.nan, np.float32
        )

    def advance(self, issues: Table, slots: Ints) -> Floats:
        """Take issues in order, and return what was known at each of the slots among them."""
        views, taken = np.empty((len(slots), *self.values.shape), np.float32), 0
        for view, slot in zip(views, slots.tolist(), strict=True):
            known = bisect_right(issues["slot"], slot)
            self._take(issues[taken:known])
            view[:], taken = self.view(slot), known
        self._take(issues[taken:])
        return views

    def view(self, slot: int) -> Floats:
        """Return the timeline with the slot's hour at `PAST_HOURS`; stale, it has no future."""
        view = self._from(slot // SLOTS_PER_HOUR)
        if slot - self.issued > STALE_AFTER:
            view[:, PAST_HOURS:] = np.nan
        return view

    def _take(self, issues: Table) -> None:
        for slot, values in issues[["slot", "values"]].tolist():
            self.values, self.hour, self.issued = (
                self._from(slot // SLOTS_PER_HOUR),
                slot // SLOTS_PER_HOUR,
                slot,
            )
            if np.isnan(values).all():
                self.values[:, PAST_HOURS:] = np.nan
            np.copyto(self.values[:, PAST_HOURS:], values, where=np.isfinite(values))

    def _from(self, hour: int) -> Floats:
        kept = self.values[:, hour - self.hour :]
        shifted = np.full_like(self.values, np.nan)
        shifted[:, : kept.shape[1]] = kept
        return shifted
