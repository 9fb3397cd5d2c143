"""On a real record, forecast each large change of setpoint with and without being told of it."""

from dataclasses import dataclass

import numpy as np

from custom_components.weatherglass.engine.air.warm_ups import WarmUpScore
from custom_components.weatherglass.engine.forecaster import Forecaster
from custom_components.weatherglass.engine.nowcast.heads import LEADS
from custom_components.weatherglass.engine.nowcast.prior import Prior
from custom_components.weatherglass.engine.nowcast.tuning import Tuning
from custom_components.weatherglass.engine.questions.plans import PlannedSetpoint
from custom_components.weatherglass.engine.scoring.track_record import TrackRecord
from custom_components.weatherglass.engine.series.air import (
    AIR_AND_INPUTS,
    AIR_TEMPERATURE,
    HEATING_SETPOINT,
)
from custom_components.weatherglass.engine.series.grid import MEMORY, screened
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, Flags
from training.catalogue import Listing

from .outcomes import Outcomes

_HOURS = slice(1, 7)
_LEAST_CHANGE = 1.5
_FROM_DAY, _DAYS = 14, 180


@dataclass(frozen=True)
class Changes:
    """The six hours after each change, forecast five minutes before it."""

    told: Outcomes
    untold: Outcomes
    is_unusual: Flags
    """By change: whether the same was not set at about that time a day or a week before."""
    warm_ups: WarmUpScore | None


def setpoint_changes(listing: Listing, prior: Prior) -> Changes | None:
    """Replay a record, or return None if it has no such change. To or from off is one."""
    rows = listing.read()
    rows = rows.between(0, rows.span[0] + _DAYS * SLOTS_PER_DAY)
    series = tuple(one for one in AIR_AND_INPUTS if one.key in set(rows.reports["series"]))
    if HEATING_SETPOINT not in series:
        return None
    whole = screened(rows, listing.site, series)
    setpoints, readings = whole.values_of(HEATING_SETPOINT), whole.values_of(AIR_TEMPERATURE)
    moves = np.abs(np.diff(np.nan_to_num(setpoints, nan=-99)))
    before = np.flatnonzero((moves >= _LEAST_CHANGE) & np.isfinite(readings[:-1]))
    leads = LEADS[_HOURS]
    before = before[
        (before > MEMORY + _FROM_DAY * SLOTS_PER_DAY) & (before < len(moves) - leads[-1])
    ]
    if not len(before):
        return None

    forecaster, record = Forecaster(listing.site, series, prior, Tuning()), TrackRecord(0.9)
    told, untold = [], []
    for column in before.tolist():
        slot = whole.last - len(moves) + column
        forecaster.advance(rows, slot, record)
        coming = np.flatnonzero(moves[column : column + leads[-1]]) + 1
        plan = [
            PlannedSetpoint(slot + ahead, None if np.isnan(setpoint) else setpoint)
            for ahead, setpoint in zip(
                coming.tolist(), setpoints[column + coming].tolist(), strict=True
            )
        ]
        told.append(forecaster.forecast(plan).bands(0.9)[0, 0, _HOURS])
        untold.append(forecaster.forecast().bands(0.9)[0, 0, _HOURS])
    now, truth = readings[before, None], readings[before[:, None] + leads]
    numbers, after = np.nan_to_num(setpoints, nan=-99), before[:, None] + 1
    earlier = after - (SLOTS_PER_DAY * np.array([[1], [7]]) + np.arange(-6, 7)).ravel()
    is_repeat = (moves[earlier - 1] > 0) & (np.abs(numbers[earlier] - numbers[after]) < 0.5)
    assert forecaster.nowcast.thermostat
    return Changes(
        told=Outcomes(np.array(told), now, truth),
        untold=Outcomes(np.array(untold), now, truth),
        is_unusual=np.asarray(~is_repeat.any(1)),
        warm_ups=forecaster.nowcast.thermostat.warm_ups.score,
    )
