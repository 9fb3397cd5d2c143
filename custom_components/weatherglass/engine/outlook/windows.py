"""The last days as standardised anomalies, cut into gap-free windows."""

from dataclasses import dataclass

import numpy as np

from ..gap_statistics import filled, mean
from ..series.slots import Flags, Floats, Ints, Site
from ..state import Stateful
from .air_rows import AIR_KINDS
from .climatology import Climatology
from .days import Field
from .seasons import harmonics, year_share

WINDOW = 8
TARGET_FEATURES = 11
FEATURES = len(AIR_KINDS) * TARGET_FEATURES + 3
"""A day's inputs: `TARGET_FEATURES` for each target in turn, the season, and the placement."""
PREDICTORS = 10 * len(AIR_KINDS) + 3

_KEPT = 120
_MONTH = 30
_LARGEST, _USUAL_SIZE = 5, 0.6


@dataclass(frozen=True)
class Windows:
    """Each target's latest run of days without a gap, and other views of the same days."""

    steps: Floats
    """By (target, day, feature), oldest first; zeros follow a run shorter than `WINDOW`."""
    lengths: Ints
    """0 for a target that has no day in the last month."""
    ages: Ints
    """The days that are missing after the run."""
    latest: Floats
    """The anomaly of the run's last day."""
    predictors: Floats
    """Today's situation as one vector, for the regression."""


def latest_run(known: Flags) -> range:
    """Return the indices of the last unbroken run of known days, at most `WINDOW` of them."""
    if not len(indices := np.flatnonzero(known)):
        return range(0)
    end = int(indices[-1]) + 1
    after_gap = int(np.flatnonzero(~known[:end]).max(initial=-1)) + 1
    return range(max(after_gap, end - WINDOW), end)


class RecentDays(Stateful):
    """The summaries of the last four months."""

    STATE = ("summaries",)

    def __init__(self, site: Site) -> None:
        """Start with every day missing."""
        self._site = site
        self.summaries = np.full((len(Field), len(AIR_KINDS), _KEPT), np.nan)

    def append(self, summary: Floats) -> None:
        """Take the next day's summary (target, field)."""
        self.summaries = np.concatenate([self.summaries[..., 1:], summary.T[..., None]], axis=2)

    def shift(self, shifts: Floats) -> None:
        """Move each target's days to a new level."""
        self.summaries += shifts[:, None]

    def windows(self, today: int, climatology: Climatology) -> Windows:
        """Describe the days up to `today`. An input that is missing is 0, which is neutral."""
        days = today + np.arange(1 - _KEPT, 1)
        normals = climatology.normals(days)
        anomaly = (self.summaries[Field.MEAN] - normals.value) / normals.scale
        anomaly = anomaly.clip(-_LARGEST, _LARGEST)
        month, known = anomaly[:, -_MONTH:], np.isfinite(anomaly[:, -_MONTH:])
        shapes = self._shapes(normals.scale[:, -_MONTH:])
        slow = [mean(month), mean(anomaly)]
        restlessness = [mean(np.abs(series)) for series in (np.diff(month), shapes[-1])]
        maturity = np.sqrt(np.minimum(climatology.days / 730, 1))
        context = np.array([*slow, *restlessness, maturity])[..., None].repeat(_MONTH, 2)
        by_target = np.where(known, np.concatenate([[month, known], shapes, context]), 0)
        season = harmonics(year_share(days[-_MONTH:], self._site.latitude))[:, 1:3]
        features = np.column_stack(
            [by_target.T.reshape(_MONTH, -1), season, np.full(_MONTH, self._site.indoor)]
        )
        features[np.isnan(features)] = 0

        steps = np.zeros((len(AIR_KINDS), WINDOW, FEATURES))
        runs = [latest_run(days_known) for days_known in known]
        for target, run in enumerate(runs):
            steps[target, : len(run)] = features[run.start : run.stop]
        ends = np.array([run.stop for run in runs])
        return Windows(
            steps=steps,
            lengths=np.array([len(run) for run in runs]),
            ages=_MONTH - ends,
            latest=by_target[0, np.arange(len(AIR_KINDS)), ends - 1],
            predictors=_predictors(month, shapes[-2:, :, -1], season[-1]),
        )

    def _shapes(self, scale: Floats) -> Floats:
        """Return how each day's range and closing hours differ from those of the last month."""
        month = self.summaries[..., -_MONTH:]
        extent = month[Field.HIGH] - month[Field.LOW]
        shapes = np.concatenate([[extent], month[Field.HALF :] - month[Field.MEAN]])
        return ((shapes - mean(shapes)[..., None]) / scale).clip(-_LARGEST, _LARGEST)


def _predictors(anomaly: Floats, closing: Floats, season: Floats) -> Floats:
    """List the anomalies and their changes, with terms that let them act by sign and by season."""
    today, change = anomaly[:, -1], anomaly[:, -1] - anomaly[:, -2]
    plain = [today, change, mean(anomaly), *closing]
    sizes = np.abs([today, change]) - _USUAL_SIZE
    seasonal = [*np.outer(season, today), season[0] * change]
    return filled(np.concatenate([*plain, *sizes, *seasonal, season, [1]]))
