"""Turn the latest forecast of series other than air into days that a person can read."""

import numpy as np

from ..series.slots import Floats
from .days import date_of
from .figure_forecast import Prospect, band_of
from .figure_model import FigureModel
from .horizons import interpolation
from .results import Basis, DayOutlook, Outlook, TargetOutlook

_SOME_DAYS, _MOST_OF_A_YEAR = 30, 0.9


def present_figures(
    model: FigureModel, ahead: Prospect, confidence: float, departures: Floats
) -> Outlook | None:
    """Describe the days of a prospect, for each series that has a recorded day, if any has."""
    issued, between = model.latest, interpolation(ahead.horizons).T
    band = band_of(issued["quantiles"], issued["value"], confidence)
    value, lower, upper = ahead.figures(np.array([issued["value"], *band]) @ between)
    below, above, _ = model.habits.shape[..., None] * ahead.exposure
    low, high = np.array([value - below, value + above]).clip(*ahead.limits)
    columns = np.stack([value, lower, upper, ahead.normal, low, high], -1)
    beats = ~model.verification.beats_climatology @ between == 0
    tau_days = model.filter.tau_days
    targets = {
        series: TargetOutlook(
            days=_days(model.day, ahead.horizons.tolist(), columns[row], beats[row].tolist()),
            departure=None if np.isnan(departures[row]) else float(departures[row]),
            basis=_basis(model, row),
            days_recorded=int(model.habits.days[row]),
            last_recorded=date_of(int(model.habits.last_recorded[row])),
            tau_days=float(tau_days[row]),
        )
        for row, series in enumerate(model.targets)
        if model.habits.days[row]
    }
    outlook = Outlook(issued=date_of(model.day), confidence=confidence, targets=targets)
    return outlook if targets else None


def _days(
    issued: int, horizons: list[int], columns: Floats, beats: list[bool]
) -> tuple[DayOutlook, ...]:
    table = zip(horizons, columns.tolist(), beats, strict=True)
    return tuple(
        DayOutlook(
            date=date_of(issued + horizon),
            horizon_days=horizon,
            value=value,
            lower=lower,
            upper=upper,
            normal=normal,
            anomaly=value - normal,
            low=low,
            high=high,
            heating_degree_days=None,
            growing_degree_days=None,
            beats_climatology=is_better,
            uses_provider=False,
        )
        for horizon, (value, lower, upper, normal, low, high), is_better in table
    )


def _basis(model: FigureModel, row: int) -> Basis:
    if model.habits.periods_seen[row].mean() >= _MOST_OF_A_YEAR:
        return Basis.OWN_SEASONS
    return Basis.PART_OF_A_YEAR if model.habits.days[row] > _SOME_DAYS else Basis.TYPICAL_SEASONS
