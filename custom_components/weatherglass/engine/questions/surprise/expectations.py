"""The forecasts of past hours, for readings to be held against."""

import numpy as np

from ...gap_statistics import filled
from ...learning import Ledger
from ...nowcast.forecasts import Forecasts
from ...nowcast.heads import LEVELS, LOW, MEDIAN
from ...nowcast.scenarios import KNOTS, TO_SLOTS
from ...series.grid import MEMORY
from ...series.kinds import Series
from ...series.slots import SLOTS_PER_HOUR, Floats, Ints, Site
from ...state import Stateful

_NEAR_HEADS = 8
"""Up to seven hours ahead: the longest span, and the hour in which it starts."""
_NEAR_TO_SLOTS = TO_SLOTS[1 : _NEAR_HEADS + 1, : KNOTS[_NEAR_HEADS] + 1]
_BAND = [MEDIAN, *np.searchsorted(LEVELS, (0.05, 0.95))]


class Expectations(Stateful):
    """What was forecast at each whole hour, as changes from the reading then.

    It belongs to the model, and is kept for every series, so a replay fills it and a new watch
    finds it full. Eight weeks of near medians are kept, and the last hours' whole curves.
    """

    STATE = ("medians", "curves")

    def __init__(self, site: Site, targets: tuple[Series, ...]) -> None:
        """Start with no forecast."""
        self.site, self._targets = site, targets
        hours = MEMORY // SLOTS_PER_HOUR
        self.medians = Ledger(len(targets), np.array([hours]), {"changes": _NEAR_HEADS})
        self.curves = Ledger(len(targets), np.full(LOW, _NEAR_HEADS), {"band": len(_BAND)})

    def add(self, forecasts: Forecasts) -> None:
        """Keep the forecasts of some whole hours."""
        hours = forecasts.issued // SLOTS_PER_HOUR
        bands = forecasts.quantiles[:, :, :LOW, _BAND] - forecasts.now[..., None, None]
        self.medians.write(hours, changes=bands[:, :, None, :_NEAR_HEADS, 0])
        self.curves.write(hours, band=bands)

    def change(self, series: Series, issued: Ints, slots: Ints) -> Floats:
        """Return the median change from whole hours to slots after them, or 0 if none was given."""
        hours = issued // SLOTS_PER_HOUR
        kept = self.medians.read(np.arange(hours.min(), hours.max() + 1)[None])["changes"]
        by_slot = filled(kept[self._targets.index(series), 0]) @ _NEAR_TO_SLOTS
        return by_slot.astype(np.float32)[hours - hours.min(), slots - issued]

    def curve(self, series: Series, issued: int) -> Floats:
        """Return a recent hour's changes by (knot, [median, lower, upper]), or NaN."""
        kept = self.curves.read(np.full((LOW, 1), issued // SLOTS_PER_HOUR))["band"]
        return np.vstack([np.zeros(len(_BAND)), kept[self._targets.index(series), :, 0]])
