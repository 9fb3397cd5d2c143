"""Learn what seasons are usually like, from stations that have seen a whole year."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from custom_components.weatherglass.engine.outlook.air_rows import (
    AIR_KINDS,
    PRESSURE_ROW,
    TEMPERATURE_ROW,
)
from custom_components.weatherglass.engine.outlook.seasons import (
    SPREAD_TERMS,
    TERMS,
    SeasonalPrior,
    cycle_strengths,
    harmonics,
    season_strength,
    year_share,
)
from custom_components.weatherglass.engine.series.slots import Floats

from .stations import Station

_LEAST_DAYS = 330
_UNSEEN_STATIONS = 4
"""The covariance also allows for this many stations whose seasons peak at any time of year."""
_STRENGTH_DOUBT = 0.22
"""As a share: a few weeks' restlessness says less than the whole records that are fitted here."""
_UNHEATED = 0.02
# A few years' third harmonic is largely weather: none of it is shared, and only some is real.
_SHARED = np.array([0, 1, 1, 1, 1, 0, 0])
_REAL = np.array([0, 1, 1, 1, 1, 0.6, 0.6])


@dataclass(frozen=True)
class _Climate:
    latitude: float
    restlessness: float
    cycle: Floats
    variance: float
    variance_cycle: Floats


def fit_prior(stations: Sequence[Station], *, indoor: bool) -> SeasonalPrior:
    """Fit the prior of one placement. Walls do not keep out pressure, so all stations teach it."""
    climates = []
    for target in range(len(AIR_KINDS)):
        alike = [s for s in stations if s.site.indoor == indoor or target == PRESSURE_ROW]
        climates.append([climate for s in alike if (climate := _climate(s, target))])
    restlessness = np.median(
        [c.restlessness / season_strength(c.latitude) for c in climates[TEMPERATURE_ROW]]
    )
    parts = [
        _pool(climates[target], target, float(restlessness)) for target in range(len(AIR_KINDS))
    ]
    cycle, covariance, variance, variance_cycle = map(np.array, zip(*parts, strict=True))
    doubt = _STRENGTH_DOUBT * cycle[TEMPERATURE_ROW, 1:]
    covariance[TEMPERATURE_ROW] += np.outer(doubt, doubt)
    prior = SeasonalPrior(cycle, covariance, variance, variance_cycle, np.array(restlessness))
    if not indoor:
        return prior
    # The indoor records are of heated rooms, but a cellar or a garage feels the seasons outside.
    outside = (fit_prior(stations, indoor=False).cycle[:, 1:] ** 2).reshape(len(AIR_KINDS), -1, 2)
    leak = _UNHEATED * outside.mean(2).repeat(2, 1)[..., None] * np.eye(TERMS - 1)
    return replace(prior, covariance=prior.covariance + leak)


def _climate(station: Station, target: int) -> _Climate | None:
    known = [(day.number, day.means[target]) for day in station.days]
    days, means = np.array(known)[np.isfinite(known).all(1)].T
    if len(days) < _LEAST_DAYS:
        return None
    basis = harmonics(year_share(days, station.site.latitude))
    cycle = np.linalg.lstsq(basis, means)[0]
    squares = (means - basis @ cycle) ** 2
    shares = np.linalg.lstsq(basis[:, :SPREAD_TERMS], squares / squares.mean())[0]
    shares[0] = 0
    restlessness = np.abs(np.diff(means))[np.diff(days) == 1].mean()
    return _Climate(station.site.latitude, restlessness, cycle, squares.mean(), shares)


def _pool(
    climates: Sequence[_Climate], target: int, restlessness: float
) -> tuple[Floats, Floats, float, Floats]:
    """Regress the stations' cycles on the strength of their seasons, shrunk toward none."""
    strengths = np.array(
        [cycle_strengths(c.latitude, c.restlessness / restlessness)[target] for c in climates]
    )
    cycles = np.array([climate.cycle for climate in climates])
    usual = _slope(strengths) @ cycles * _SHARED
    departures = ((cycles - np.outer(strengths, usual)) * _REAL)[:, 1:]
    power = (departures**2).reshape(len(climates), -1, 2).mean((0, 2)).repeat(2)
    covariance = departures.T @ departures + _UNSEEN_STATIONS * power * np.eye(TERMS - 1)
    return (
        usual,
        covariance / (len(climates) - 1 + _UNSEEN_STATIONS),
        float(np.median([climate.variance for climate in climates])),
        _slope(np.array([season_strength(climate.latitude) for climate in climates]))
        @ [climate.variance_cycle for climate in climates],
    )


def _slope(strengths: Floats) -> Floats:
    return strengths / (strengths @ strengths + 0.5)
