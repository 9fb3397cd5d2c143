from datetime import UTC
import io
from pathlib import Path

import numpy as np
import pytest

from custom_components.weatherglass.engine.air.physics import sun_height
from custom_components.weatherglass.engine.nowcast.features import Family, Features
from custom_components.weatherglass.engine.nowcast.heads import (
    CURVE,
    DAY_MEAN,
    HIGH,
    LEADS,
    LOW,
    MEDIAN,
    SCORES,
    expectation,
    outcomes,
)
from custom_components.weatherglass.engine.nowcast.prior import (
    Prior,
    WrongFeaturesError,
    feature_names,
)
from custom_components.weatherglass.engine.series.air import HEATING_SETPOINT
from custom_components.weatherglass.engine.series.grid import MEMORY
from custom_components.weatherglass.engine.series.kinds import KINDS, Role, Series
from custom_components.weatherglass.engine.series.slots import SLOTS_PER_DAY, SLOTS_PER_HOUR, Site
from custom_components.weatherglass.engine.series.window import Window
from custom_components.weatherglass.engine.state import read_arrays

WEIGHTS = Path(__file__).parents[3] / "custom_components/weatherglass/weights"
ARCHIVES = {family: (WEIGHTS / f"prior_{family}.npz").read_bytes() for family in Family}
PRIOR = Prior.from_bytes(list(ARCHIVES.values()))
SITE = Site(latitude=50, longitude=0, time_zone=UTC, indoor=True)
ISSUE = 20_200 * SLOTS_PER_DAY + 14 * SLOTS_PER_HOUR
SLOTS = np.arange(ISSUE - MEMORY - SLOTS_PER_DAY, ISSUE + 2 * SLOTS_PER_DAY + 1)
HOURS = SLOTS % SLOTS_PER_DAY / SLOTS_PER_HOUR


def named(kind, role=Role.FORECAST):
    return Series(f"{kind}_{role}", KINDS[kind], role)


def home():
    """Return readings by series."""
    noise = np.random.default_rng(0).normal(size=(6, len(SLOTS) // SLOTS_PER_HOUR + 1))
    noise = noise.repeat(SLOTS_PER_HOUR, -1)[:, : len(SLOTS)]
    wave = np.sin(2 * np.pi * HOURS / 24)
    return {
        named("energy"): (0.2 + 1.0 * ((HOURS > 18) & (HOURS <= 21))) * np.exp(0.1 * noise[0]),
        named("humidity"): 50 - 5 * wave + noise[1],
        named("temperature", Role.INPUT): 8 + 4 * wave + noise[2],
        named("solar_energy"): 3 * sun_height(SLOTS - 6, SITE).clip(0) * np.exp(0.2 * noise[3]),
        named("temperature"): 20 + wave + 0.1 * noise[4],
        named("pm25"): (3 * noise[5]).clip(0),
    }


def window_of(readings):
    values = np.array(list(readings.values()), np.float32)
    return Window.of(tuple(readings), SLOTS[-1], values)


def forecast(readings, issued=(ISSUE,)):
    """Return quantiles by (issue, head, level), for each series that is forecast."""
    features = Features.of(window_of(readings), SITE, np.array(issued))
    series = features.moment.series
    quantiles = PRIOR.guess(features).readings(features)
    return {series[row]: quantiles[:, target] for target, row in enumerate(features.targets)}


def assert_same(these, those):
    assert these.keys() == those.keys()
    for series, quantiles in these.items():
        assert np.isfinite(quantiles).all()
        np.testing.assert_allclose(quantiles, those[series], atol=1e-4)


@pytest.mark.parametrize("family", Family)
@pytest.mark.parametrize("block", ["context", "heads", "terms"])
def test_weights_for_features_in_another_order_are_refused(family, block):
    arrays = dict(read_arrays(ARCHIVES[family]))
    arrays[f"names.{block}"][[0, 1]] = arrays[f"names.{block}"][[1, 0]]
    np.savez(archive := io.BytesIO(), **arrays)
    with pytest.raises(WrongFeaturesError, match=block):
        Prior.from_bytes(list((ARCHIVES | {family: archive.getvalue()}).values()))


@pytest.mark.parametrize("family", Family)
def test_no_two_features_share_a_name(family):
    for names in feature_names(family).values():
        assert len(set(names)) == len(names)


@pytest.mark.parametrize("issue", [ISSUE, ISSUE - 7])
def test_later_readings_and_setpoints_change_nothing(issue):
    later = issue < SLOTS
    heated = {HEATING_SETPOINT: np.where(HOURS > 6, 21, 17)} | home()
    altered = {series: values + 5 * later for series, values in heated.items()}
    assert_same(forecast(heated, [issue]), forecast(altered, [issue]))


def test_an_issue_does_not_depend_on_its_batch():
    together = forecast(home(), [ISSUE - 100, ISSUE, ISSUE + 31])
    assert_same(forecast(home()), {series: batch[1:2] for series, batch in together.items()})


def test_the_order_of_the_series_does_not_matter():
    assert_same(forecast(home()), forecast(dict(reversed(home().items()))))


@pytest.mark.parametrize("kind", ["temperature", "energy"])
def test_the_outdoor_temperature_informs_the_others(kind):
    colder = home()
    colder[named("temperature", Role.INPUT)] -= 10 * (SLOTS > ISSUE - 6 * SLOTS_PER_HOUR)
    assert not np.allclose(forecast(home())[named(kind)], forecast(colder)[named(kind)], atol=1e-3)


@pytest.mark.parametrize("name", [name for name, kind in KINDS.items() if not kind.is_setting])
@pytest.mark.parametrize("slots_known", [1, 5 * SLOTS_PER_HOUR, MEMORY])
def test_a_series_that_rests_at_its_lowest_stays_possible(name, slots_known):
    kind = KINDS[name]
    lowest = max(kind.lowest, 0)
    values = np.where(ISSUE - slots_known < SLOTS, lowest + 1.0 * (SLOTS % 500 < 20), np.nan)
    (quantiles,) = forecast({Series("alone", kind): values}).values()
    assert (quantiles >= kind.lowest).all()
    assert (np.diff(quantiles) >= 0).all()


@pytest.mark.parametrize("kind", ["power", "number"])
def test_a_series_is_forecast_below_zero_only_once_it_has_been_there(kind):
    values = home()[named("pm25")]
    assert forecast({named(kind): values})[named(kind)].min() == 0
    assert forecast({named(kind): values - 1})[named(kind)].min() < 0


def test_a_series_with_no_reading_has_no_forecast_and_spoils_no_other():
    readings = home()
    readings[named("temperature")][:] = readings[named("energy")][:] = np.nan
    for series, quantiles in forecast(readings).items():
        assert (np.isnan(quantiles) == np.isnan(readings[series][0])).all()


def test_a_roof_makes_nothing_at_night_and_much_at_noon():
    roof = forecast(home())[named("solar_energy")][0]
    assert not roof[CURVE[[9, 10, 11, 34]]].any()
    assert (roof[CURVE[[22, 46]], MEDIAN] > 1.5).all()


def test_a_kettle_does_not_move_the_evening_or_the_night():
    readings = home()
    readings[named("energy")] += 2.0 * (SLOTS > ISSUE - SLOTS_PER_HOUR)
    medians = forecast(readings)[named("energy")][0, CURVE, MEDIAN]
    assert medians[[6, 30]] == pytest.approx(1.2, rel=0.2)
    assert medians[[12, 36]] == pytest.approx(0.2, abs=0.05)


def test_the_days_total_is_about_what_the_house_uses():
    day = forecast(home())[named("energy")][0, DAY_MEAN]
    assert 24 * expectation(day) == pytest.approx(24 * 0.2 + 3, rel=0.07)


def test_a_number_is_forecast_alike_in_any_unit():
    values = home()[named("humidity")]
    (small,), (large,) = (forecast({named("number"): values * k}).values() for k in (1, 1000))
    np.testing.assert_allclose(large / 1000, small, atol=0.05)


def test_the_mean_of_a_skewed_distribution_is_found_from_its_quantiles():
    assert expectation(np.exp(SCORES)) == pytest.approx(np.exp(0.5), rel=0.03)


def test_outcomes_are_known_only_once_they_have_come():
    window = window_of({named("number"): (SLOTS - ISSUE) / SLOTS_PER_HOUR})
    (whole, partial), _ = outcomes(window, np.array([ISSUE, SLOTS[-1] - 23 * SLOTS_PER_HOUR]))
    assert whole[0, CURVE] == pytest.approx(LEADS / SLOTS_PER_HOUR)
    assert whole[0, [LOW, HIGH, DAY_MEAN]] == pytest.approx([1 / SLOTS_PER_HOUR, 24, 12.5])
    assert np.flatnonzero(np.isfinite(partial[0])).tolist() == list(range(24))


def test_too_short_a_window_is_refused():
    with pytest.raises(ValueError, match="must hold"):
        forecast(home(), [SLOTS[0] + MEMORY - 2])
