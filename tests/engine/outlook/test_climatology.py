"""Normals, from a long record and from a young one."""

from datetime import date

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook.climatology import Climatology
from custom_components.weatherglass.engine.outlook.days import Field

from .places import FIRST_DATE, FIRST_DAY, WEIGHTS, days_of, spells

YEAR = np.arange(365)


def climatology_after(temperatures, latitude=50, first=FIRST_DAY, indoor=False):
    climatology = Climatology(latitude, WEIGHTS.prior(indoor=indoor))
    for day in days_of(temperatures, first):
        day.summary[:, [Field.LOW, Field.HIGH]] += -3, 5
        climatology.learn(day.number, day.summary)
    return climatology


def season(days):
    return 10 - 12 * np.cos(2 * np.pi * (days - 20) / 365.2425)


def test_years_of_days_give_the_cycle_and_its_spread():
    days = FIRST_DAY + np.arange(4 * 365)
    deviation = 2 + np.cos(2 * np.pi * days / 365.2425)
    climatology = climatology_after(season(days) + deviation * spells(len(days), 0))
    normals = climatology.normals(days[:365])
    assert normals.value[0] == pytest.approx(season(days[:365]), abs=0.5)
    assert normals.scale[0] == pytest.approx(deviation[:365], rel=0.25)
    assert normals.below[0] == pytest.approx(3)
    assert normals.above[0] == pytest.approx(5)


def test_leap_days_neither_break_nor_shift_the_cycle():
    climatology = climatology_after(season(FIRST_DAY + np.arange(730)))
    for year in (2024, 2028, 2064):
        days = FIRST_DAY + (date(year, 2, 29) - FIRST_DATE).days + np.arange(-2, 60)
        assert climatology.normals(days).value[0] == pytest.approx(season(days), abs=0.1)


@pytest.mark.parametrize(("latitude", "warmest"), [(45, (7, 8)), (-45, (1, 2))])
def test_a_young_record_takes_the_seasons_of_its_hemisphere(latitude, warmest):
    normals = climatology_after([15] * 3, latitude).normals(FIRST_DAY + YEAR).value[0]
    assert date.fromordinal(FIRST_DATE.toordinal() + int(normals.argmax())).month in warmest
    assert normals[1] == pytest.approx(15, abs=0.05)


def test_first_seasons_are_weaker_indoors_and_toward_the_equator():
    def swing(latitude, indoor=False):
        climatology = climatology_after([20], latitude, indoor=indoor)
        return np.ptp(climatology.normals(FIRST_DAY + YEAR).value[0])

    assert swing(50) > 15 > swing(20) > swing(50, indoor=True) > 1 > swing(1)


@pytest.mark.parametrize(
    ("indoor", "calm", "restless"), [(False, 1.2, 4.5), (True, 0.2, 3)], ids=["coast", "garage"]
)
def test_first_seasons_are_weaker_where_days_differ_less(indoor, calm, restless):
    def swing(deviation):
        climatology = climatology_after(10 + deviation * spells(25, 0.7), indoor=indoor)
        return np.ptp(climatology.normals(FIRST_DAY + YEAR).value[0])

    assert swing(restless) > 1.7 * swing(calm)


def test_a_change_across_a_gap_is_not_restlessness():
    moved = climatology_after([5] * 10 + [np.nan] + [25] * 10)
    assert moved.restlessness.share == climatology_after([5] * 19).restlessness.share


@pytest.mark.parametrize("indoor", [False, True])
def test_a_three_week_trend_is_not_extended_into_a_season(indoor):
    rising, falling = (
        climatology_after(15 + sign * np.linspace(-5, 5, 21), indoor=indoor) for sign in (1, -1)
    )
    days = FIRST_DAY + 21 + np.arange(180)
    assert rising.normals(days).value[0] == pytest.approx(falling.normals(days).value[0], abs=0.05)


def test_seasons_that_have_not_been_seen_are_less_certain():
    climatology = climatology_after(15 + spells(40, 0.7), first=FIRST_DAY + 80)
    spring, autumn = climatology.normals(FIRST_DAY + np.array([105, 287])).scale[0]
    assert autumn > 1.25 * spring
