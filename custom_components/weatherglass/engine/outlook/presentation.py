"""Turn the model's latest forecast into days that a person can read."""

import numpy as np

from ..series.kinds import TEMPERATURE, Kind
from ..series.slots import Flags, Floats, Ints
from .anomaly_forecast import Member
from .climatology import OWN_SEASONS_FROM
from .daily_model import DailyModel
from .days import date_of
from .degree_days import GROWING_BASE, HEATING_BASE, expected_excess
from .horizons import interpolation
from .results import Basis, DayOutlook, Outlook, TargetOutlook

_MOST_OF_A_YEAR = 0.9


def present(model: DailyModel, horizons: Ints, confidence: float, last_24_hours: Floats) -> Outlook:
    """Describe the days at these horizons, for each target that has a recorded day."""
    issued, between = model.latest, interpolation(horizons).T
    normals = model.climatology.normals(model.day + horizons)
    value = normals.value + issued.value @ between * normals.scale
    uses_provider = np.isnan(issued.members[..., Member.PROVIDER]) @ between == 0
    band = issued.spread * model.calibration.band(confidence)
    lower, upper = value + band @ between * normals.scale
    columns = np.array(
        [value, lower, upper, normals.value, value - normals.below, value + normals.above]
    )
    deviation = issued.spread @ between * normals.scale
    beats = ~model.verification.beats_climatology @ between == 0
    departures = last_24_hours - model.climatology.normals(np.array([model.day + 1])).value[:, 0]
    targets = {}
    for row, series in enumerate(model.targets):
        if recorded := int(model.climatology.days[row]):
            flags = np.array([beats[row], uses_provider[row]])
            targets[series] = TargetOutlook(
                days=_days(
                    series.kind, model.day, horizons, columns[:, row], deviation[row], flags
                ),
                departure=None if np.isnan(departures[row]) else float(departures[row]),
                basis=_basis(model, row),
                days_recorded=recorded,
                last_recorded=date_of(int(model.last_recorded[row])),
                tau_days=float(np.exp(model.gate.log_tau[row])),
            )
    return Outlook(issued=date_of(model.day), confidence=confidence, targets=targets)


def _days(
    kind: Kind, issued: int, horizons: Ints, columns: Floats, deviation: Floats, flags: Flags
) -> tuple[DayOutlook, ...]:
    thermal = kind == TEMPERATURE
    possible = columns.clip(kind.lowest, kind.highest)
    table = zip(*(a.tolist() for a in (horizons, *possible, deviation, *flags)), strict=True)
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
            heating_degree_days=expected_excess(HEATING_BASE - value, spread) if thermal else None,
            growing_degree_days=expected_excess(value - GROWING_BASE, spread) if thermal else None,
            beats_climatology=beats,
            uses_provider=provided,
        )
        for horizon, value, lower, upper, normal, low, high, spread, beats, provided in table
    )


def _basis(model: DailyModel, row: int) -> Basis:
    if model.climatology.year_seen[row] >= _MOST_OF_A_YEAR:
        return Basis.OWN_SEASONS
    own = model.climatology.days[row] > OWN_SEASONS_FROM
    return Basis.PART_OF_A_YEAR if own else Basis.TYPICAL_SEASONS
