"""Score the outlook on stations that the weights have not seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product
from statistics import fmean

import numpy as np

from custom_components.weatherglass.engine.outlook import OutlookScore, OutlookWeights
from custom_components.weatherglass.engine.outlook.daily_model import DailyModel
from custom_components.weatherglass.engine.outlook.horizons import HORIZONS
from custom_components.weatherglass.engine.outlook.verification import Verification
from custom_components.weatherglass.engine.series.air import AIR
from custom_components.weatherglass.engine.series.kinds import Series

from .fit import fit_weights
from .seasons import fit_prior
from .stations import Station

_FOLDS = 2
_LEAST_DAYS, _WARM_UP = 3000, 730
_YEAR, _SEASON, _FAR = 365, 91, (30, 90, 180)
_MEMBERS = ("damped_persistence", "network", "regression")


def validate(stations: Sequence[Station]) -> None:
    """Train without the places of half of the long records, replay those, and swap."""
    long = [station for station in stations if len(station.days) >= _LEAST_DAYS]
    scores: list[OutlookScore] = []
    for fold in range(_FOLDS):
        places = {station.site.latitude for station in long[fold::_FOLDS]}
        others = [s for s in stations if s.licensed and s.site.latitude not in places]
        weights, _ = fit_weights(others)
        for station in long[fold::_FOLDS]:
            scores += _replay(station, weights)
    print("Mean absolute error as a share of climatology's, on", *(s.name for s in long))
    print("target", "day", *_MEMBERS, "blend", "coverage", sep="\t")
    for target in AIR:
        for horizon in HORIZONS:
            head = _of_head(scores, target, horizon)
            print(target.key, horizon, *(f"{figure:.3f}" for figure in _figures(head)), sep="\t")
    _validate_first_years(stations, weights)


def _validate_first_years(stations: Sequence[Station], weights: OutlookWeights) -> None:
    """Start each outdoor place in each season, with a prior that was fitted without it."""
    places = {s.site.latitude: s for s in stations if not s.site.indoor and len(s.days) >= _YEAR}
    by_place = []
    for latitude, station in places.items():
        others = [s for s in stations if s.licensed and s.site.latitude != latitude]
        held_out = replace(weights, outdoor=fit_prior(others, indoor=False))
        scores: list[OutlookScore] = []
        for start in range(0, len(station.days) - _YEAR + 1, _SEASON)[:4]:
            year = replace(station, days=station.days[start : start + _YEAR])
            scores += _replay(year, held_out)
        by_place.append(scores)
    print(f"The first year at {len(places)} outdoor places")
    print("target", "day", "error", "coverage", "lowest", sep="\t")
    for target, horizon in product(AIR, _FAR):
        heads = [head for scores in by_place if (head := _of_head(scores, target, horizon))]
        errors, coverages = np.array(
            [np.mean([(score.mae, score.coverage) for score in head], 0) for head in heads]
        ).T
        figures = errors.mean(), coverages.mean(), coverages.min()
        print(target.key, horizon, *(f"{figure:.3f}" for figure in figures), sep="\t")


def _of_head(scores: Sequence[OutlookScore], target: Series, horizon: int) -> list[OutlookScore]:
    return [score for score in scores if (score.target, score.horizon_days) == (target, horizon)]


def _replay(station: Station, weights: OutlookWeights) -> Iterable[OutlookScore]:
    model = DailyModel(station.site, weights)
    for index, day in enumerate(station.days):
        if index == _WARM_UP:
            model.verification = Verification()
        model.step(day)
    return model.scorecard()


def _figures(scores: Sequence[OutlookScore]) -> list[float]:
    errors = np.array([[*(s.member_mae[name] for name in _MEMBERS), s.mae] for s in scores])
    shares = errors / [[score.member_mae["climatology"]] for score in scores]
    return [*np.exp(np.log(shares).mean(0)), fmean(score.coverage for score in scores)]
