"""A provider's cloud and temperature, for a roof, a load and a pool."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from custom_components.weatherglass.engine.nowcast.heads import CURVE
from custom_components.weatherglass.engine.series.rows import Rows
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR
from tests.engine.nowcast.weather_home import HEATED, HOME, POOL, ROOF, UNHEATED, WeatherHome
from tests.engine.runs import FIRST, INDOOR, Run

WEEKS, FEW_DAYS = WeatherHome(49), WeatherHome(3)
FIRST_DAY, SECOND_DAY = np.arange(4, 25), np.arange(25, 46)


def run(home, issues=None):
    return Run(Rows.join([home.rows(), issues or Rows()]), INDOOR, series=HOME)


@cache
def weeks(provider):
    issues = {"fallible": WEEKS.issues(), "elsewhere": replace(WEEKS, seed=1).issues()}
    return run(WEEKS, issues.get(provider)).hourly


def scores(provider, target, hours):
    """Return the error, the band's width and its coverage, from day 10 on."""
    hourly, row = weeks(provider), HOME.index(target)
    issues = np.arange(10 * 24, len(hourly.issued) - hours[-1])
    truth = hourly.now[issues[:, None] + hours, row]
    value, lower, upper = hourly.bands(0.9)[issues, row][:, CURVE[hours]][truth > 0].T
    truth = truth[truth > 0]
    inside = (lower <= truth) & (truth <= upper)
    return np.array([np.abs(value - truth).mean(), (upper - lower).mean(), inside.mean()])


@pytest.mark.parametrize("target", [ROOF, HEATED, POOL], ids=lambda one: one.key)
@pytest.mark.parametrize("hours", [FIRST_DAY, SECOND_DAY], ids=["first day", "second day"])
def test_a_fallible_provider_helps_and_the_band_holds(target, hours):
    linked, alone = scores("fallible", target, hours), scores(None, target, hours)
    assert linked[0] < 0.98 * alone[0]
    assert linked[2] > min(alone[2], 0.9) - 0.03


@pytest.mark.parametrize(
    ("provider", "target"), [("fallible", UNHEATED), *(("elsewhere", one) for one in HOME)]
)
def test_a_provider_that_knows_nothing_about_a_series_does_it_little_harm(provider, target):
    hours = np.append(FIRST_DAY, SECOND_DAY)
    linked, alone = scores(provider, target, hours), scores(None, target, hours)
    assert linked[0] < 1.04 * alone[0]
    assert linked[2] > alone[2] - 0.03


def test_a_provider_is_used_only_for_the_hours_and_the_fields_that_it_gives():
    issues = FEW_DAYS.issues()
    issues.issues["values"][:, 3] = issues.issues["values"][..., 12:] = np.nan
    linked, alone = run(FEW_DAYS, issues).now[:, CURVE], run(FEW_DAYS).now[:, CURVE]
    np.testing.assert_array_equal(linked[HOME.index(ROOF)], alone[HOME.index(ROOF)])
    np.testing.assert_array_equal(linked[:, 12:], alone[:, 12:])
    assert not np.array_equal(linked[HOME.index(HEATED)], alone[HOME.index(HEATED)])


def test_what_a_provider_says_later_changes_no_earlier_forecast():
    cut = FIRST + 2 * SLOTS_PER_DAY + SLOTS_PER_HOUR
    issues, others = FEW_DAYS.issues(), replace(FEW_DAYS, seed=1).issues()
    switched = Rows.join([issues.between(0, cut), others.between(cut, cut + SLOTS_PER_DAY)])
    original, altered = run(FEW_DAYS, issues).hourly, run(FEW_DAYS, switched).hourly
    earlier = original.issued <= cut
    np.testing.assert_array_equal(altered.quantiles[earlier], original.quantiles[earlier])
    assert not np.allclose(altered.quantiles[~earlier], original.quantiles[~earlier])
