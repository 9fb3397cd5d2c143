"""Score the outlook on stations that the weights have not seen."""

from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np

from custom_components.weatherglass.engine.outlook import OutlookScore, OutlookWeights
from custom_components.weatherglass.engine.outlook.horizons import HORIZONS
from custom_components.weatherglass.engine.outlook.model import DailyModel
from custom_components.weatherglass.engine.outlook.verification import Verification
from custom_components.weatherglass.engine.quantities import TARGETS

from .fit import fit_weights
from .stations import Station

_FOLDS = 2
_LEAST_DAYS, _WARM_UP = 3000, 730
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
    for target in TARGETS:
        for horizon in HORIZONS:
            head = [s for s in scores if (s.target, s.horizon_days) == (target, horizon)]
            print(target.key, horizon, *(f"{figure:.3f}" for figure in _figures(head)), sep="\t")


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
