"""The outlook of a place's series other than its air."""

from collections.abc import Sequence

import numpy as np

from ..intake import Stretch
from ..series.kinds import Role, Series
from ..series.slots import SLOTS_PER_DAY, Site
from ..series.window import Window
from ..state import Stateful
from .air_rows import air_among
from .days import first_slot
from .figure_model import FigureModel
from .figure_presentation import present_figures
from .figures import Figures, figures_between
from .horizons import LONGEST
from .results import Outlook, OutlookScore
from .summaries import DaySummariser
from .verification import VERIFIED_CONFIDENCE


def others_among(series: Sequence[Series]) -> tuple[Series, ...]:
    """Return the series that are forecast, and that air's outlook leaves out."""
    air = air_among(series)
    return tuple(one for one in series if one.role is Role.FORECAST and one not in air)


class OtherSensors(Stateful):
    """Takes screened rows, and forecasts each day's mean or total at each local midnight."""

    STATE = ("calendar", "swapped", "model")

    def __init__(self, site: Site, targets: Sequence[Series]) -> None:
        """Start with no day. There must be a target."""
        self._site = site
        self.calendar = DaySummariser(site)
        self.swapped = np.zeros(len(targets), bool)
        """By target: whether another sensor took over today, at another level."""
        self.model = FigureModel(site, targets)

    def take(self, stretch: Stretch) -> list[Outlook]:
        """Return the outlook issued for each day that ended, from the first recorded day on.

        These hold the verified horizons only, with 90 % bands; `outlook` gives every day.
        """
        self._follow_swaps(stretch)
        issued = []
        for midnight, day in self.calendar.take(stretch):
            figures = self._figures(stretch, day.number, midnight)
            self.swapped[:] = False
            ahead = self.model.step(day.number, figures)
            departures = self.model.departures(figures.value, day.number)
            if outlook := present_figures(self.model, ahead, VERIFIED_CONFIDENCE, departures):
                issued.append(outlook)
        return issued

    def outlook(self, confidence: float, window: Window) -> Outlook | None:
        """Return days 1 to 180 for each target that has a recorded day, or None if none has.

        `window` holds the readings up to now, which give the departure from today's normal.
        """
        model, now = self.model, window.last
        latest = figures_between(window, model.targets, now - SLOTS_PER_DAY, now, self._site)
        departures = model.departures(latest.value, model.day + 1)
        ahead = model.prospect(np.arange(1, LONGEST + 1))
        return present_figures(model, ahead, confidence, departures)

    def scorecard(self) -> tuple[OutlookScore, ...]:
        """Return the scores of each target and horizon that has had an outcome."""
        return self.model.scorecard()

    def _follow_swaps(self, stretch: Stretch) -> None:
        """Move a level's past to that of its new sensor. Two readings of a rate tell no offset."""
        for swap in stretch.swaps:
            series = stretch.window.series[swap.row]
            if swap.step.size and not (series.kind.adds_up or series.kind.solar):
                is_swapped = np.array([target == series for target in self.model.targets])
                self.model.shift(is_swapped * swap.step.size)
                self.swapped |= is_swapped

    def _figures(self, stretch: Stretch, day: int, midnight: int) -> Figures:
        if midnight < stretch.first:
            return Figures.missing(len(self.swapped))
        start = first_slot(day, self._site.time_zone)
        figures = figures_between(stretch.window, self.model.targets, start, midnight, self._site)
        # A day that two sensors shared is nobody's truth.
        return figures.without(self.swapped)
