"""Measure a network on records that it was not trained on."""

from collections.abc import Mapping

import numpy as np

from custom_components.weatherglass.engine.gap_statistics import mean
from custom_components.weatherglass.engine.nowcast.features import Family, Features
from custom_components.weatherglass.engine.nowcast.heads import (
    DAY_MEAN,
    LEVELS,
    SECOND_DAY,
    expectation,
    outcomes,
)
from custom_components.weatherglass.engine.nowcast.network import Network
from custom_components.weatherglass.engine.nowcast.prior import Prior
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Floats

from .stretch import Stretch

_ISSUES = 400
_WARM_AFTER = 14 * SLOTS_PER_DAY
_FIRST_DAY = (slice(1, 2), slice(2, 4), slice(4, 7), slice(7, 13), slice(13, 25))
_SECOND_DAY = (SECOND_DAY,)
_BAND = np.searchsorted(LEVELS, (0.05, 0.5, 0.95))
_MISS_PENALTY = 2 / 0.1


def measured(family: Family, network: Network, stretch: Stretch) -> Mapping[str, float]:
    """Score forecasts at whole hours, from the third week on.

    Errors and interval scores are multiples of the error of the better simple forecast, which is
    no change or the usual one. They are geometric means over series and groups of hours.
    """
    hours = np.arange(
        -stretch.first % SLOTS_PER_HOUR + _WARM_AFTER, len(stretch.issuable), SLOTS_PER_HOUR
    )
    hours = np.random.default_rng(0).permutation(hours[np.isfinite(stretch.values[0, hours])])
    issued = stretch.first + hours[:_ISSUES]
    window = stretch.window()
    features = Features.of(window, stretch.site, issued)
    quantiles = Prior({family: network}, "").guess(features).readings(features)
    now = features.now[..., None]
    truth = np.where(np.isnan(now), np.nan, outcomes(window, issued)[0][:, features.targets])

    lower, median, upper = np.moveaxis(quantiles[..., _BAND], -1, 0)
    beyond = np.maximum(lower - truth, 0) + np.maximum(truth - upper, 0)
    simple = np.abs(truth - now), np.abs(truth - now - features.usual * features.scale)

    def relative(losses: Floats, groups: tuple[slice, ...]) -> float:
        baseline = np.fmin(*(_by_group(misses, groups) for misses in simple))
        return float(np.exp(np.log(_by_group(losses, groups) / baseline).mean()))

    is_known = np.isfinite(truth)
    whole_days = is_known[..., DAY_MEAN]
    expected = expectation(quantiles[..., DAY_MEAN, :])
    return {
        "error": relative(np.abs(truth - median), _FIRST_DAY),
        "interval": relative(upper - lower + _MISS_PENALTY * beyond, _FIRST_DAY),
        "second day's error": relative(np.abs(truth - median), _SECOND_DAY),
        "coverage": float((beyond[is_known] < 1e-6).mean()),
        "day's mean / truth": expected[whole_days].sum() / truth[whole_days, DAY_MEAN].sum(),
    }


def _by_group(losses: Floats, groups: tuple[slice, ...]) -> Floats:
    """Take (issue, series, head) to means by (group, series)."""
    by_series = losses.swapaxes(0, 1)
    return np.array([mean(by_series[..., heads].reshape(len(by_series), -1)) for heads in groups])
