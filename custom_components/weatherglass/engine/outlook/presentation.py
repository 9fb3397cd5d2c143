"""Turn the model's latest forecast into days that a person can read."""

from collections.abc import Mapping
from datetime import date

import numpy as np

from ..series.quantities import TARGETS, Channel, Flags, Floats, Ints
from ..series.screening import LIMITS
from .climatology import OWN_SEASONS_FROM, Normals
from .days import date_of
from .degree_days import GROWING_BASE, HEATING_BASE, expected_excess
from .horizons import interpolation
from .ledger import Member
from .model import DailyModel
from .results import Basis, DayOutlook, Outlook, TargetOutlook

type ProviderDays = Mapping[date, tuple[float, float]]
"""A provider's low and high in °C, by local date."""

# The share of the trust that a provider has earned on day 1 which its later days get.
_PROVIDER_SHARES = {2: 0.9, 3: 0.8, 4: 0.7, 5: 0.55, 6: 0.4, 7: 0.3}
_MOST_OF_A_YEAR = 0.9


def present(
    model: DailyModel,
    horizons: Ints,
    confidence: float,
    last_24_hours: Floats,
    provider_days: ProviderDays | None = None,
) -> Outlook:
    """Describe the days at these horizons, for each target that has a recorded day."""
    issue, between = model.issue, interpolation(horizons).T
    normals = model.climatology.normals(model.day + horizons)
    value = normals.value + issue.value @ between * normals.scale
    uses_provider = np.isfinite(issue.members[Member.PROVIDER]) @ between == 1
    if provider_days:
        _add_provider_days(model, horizons, provider_days, normals, value, uses_provider)
    lower, upper = (
        value + issue.spread * model.calibration.band(confidence) @ between * normals.scale
    )
    columns = np.array(
        [value, lower, upper, normals.value, value - normals.below, value + normals.above]
    )
    deviation = issue.spread @ between * normals.scale
    beats = ~model.verification.beats_climatology @ between == 0
    departures = last_24_hours - model.climatology.normals(np.array([model.day + 1])).value[:, 0]
    targets = {}
    for target in TARGETS:
        if recorded := int(model.climatology.days[target]):
            flags = np.array([beats[target], uses_provider[target]])
            targets[target] = TargetOutlook(
                days=_days(
                    target, model.day, horizons, columns[:, target], deviation[target], flags
                ),
                departure=None if np.isnan(departures[target]) else float(departures[target]),
                basis=_basis(model, target),
                days_recorded=recorded,
                last_recorded=date_of(int(model.last_recorded[target])),
                tau_days=float(np.exp(model.gate.log_tau[target])),
            )
    return Outlook(issued=date_of(model.day), confidence=confidence, targets=targets)


def _add_provider_days(
    model: DailyModel,
    horizons: Ints,
    provider_days: ProviderDays,
    normals: Normals,
    value: Floats,
    uses_provider: Flags,
) -> None:
    """Move the temperatures that the provider's hours do not reach toward its daily forecast."""
    target, limits = Channel.TEMPERATURE, LIMITS[Channel.TEMPERATURE]
    if np.isnan(offset := model.provider.offset[target]):
        return
    trust = model.blend.weights(np.zeros(model.blend.leads.shape))[Member.PROVIDER, target, 0]
    for index, horizon in enumerate(horizons.tolist()):
        low, high = provider_days.get(date_of(model.day + horizon), (np.nan, np.nan))
        if not limits.lowest <= low <= high <= limits.highest or uses_provider[target, index]:
            continue
        if share := _PROVIDER_SHARES.get(horizon):
            lopsided = normals.below[target, index] - normals.above[target, index]
            mean = (low + high + lopsided) / 2 + offset
            value[target, index] += trust * share * (mean - value[target, index])
            uses_provider[target, index] = True


def _days(
    target: Channel, issued: int, horizons: Ints, columns: Floats, deviation: Floats, flags: Flags
) -> tuple[DayOutlook, ...]:
    limits, thermal = LIMITS[target], target == Channel.TEMPERATURE
    possible = columns.clip(limits.lowest, min(limits.highest, limits.ceiling))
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


def _basis(model: DailyModel, target: Channel) -> Basis:
    if model.climatology.year_seen[target] >= _MOST_OF_A_YEAR:
        return Basis.OWN_SEASONS
    own = model.climatology.days[target] > OWN_SEASONS_FROM
    return Basis.PART_OF_A_YEAR if own else Basis.TYPICAL_SEASONS
