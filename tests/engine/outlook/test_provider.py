"""The outlook with a weather provider."""

from dataclasses import replace
from datetime import timedelta

import numpy as np
import pytest

from custom_components.weatherglass.engine.outlook import Outlooker
from custom_components.weatherglass.engine.series.quantities import DAY, HOUR, Channel
from custom_components.weatherglass.engine.series.rows import Rows

from .places import FIRST_DATE, GREENWICH, START, WEIGHTS, hourly, spells

DAYS, OFFSET = 60, 3
MEANS = 10 + 2 * spells(DAYS + 3, 0.5)
END = START + DAYS * DAY


def linked_rows(said):
    """Return the readings, and an issue of these daily means at 23:00 each day."""
    parts = [hourly(MEANS)]
    for day in range(DAYS):
        slots = START + day * DAY + (23 + np.arange(49)) * HOUR
        values = said[(slots - START) // DAY, None] - OFFSET
        parts.append(Rows.of_issue(slots[0] * 300, slots * 300.0, values))
    return Rows.join(parts)


def replay(rows, site=GREENWICH):
    outlooker = Outlooker(site, WEIGHTS)
    outlooker.advance(rows, END)
    return outlooker


def days(outlooker, provider_days=None):
    return outlooker.outlook(0.9, provider_days).targets[Channel.TEMPERATURE].days


@pytest.fixture(scope="module")
def linked():
    return replay(linked_rows(MEANS))


@pytest.fixture(scope="module")
def alone():
    return replay(hourly(MEANS))


def test_a_good_provider_is_corrected_to_this_spot_and_trusted(linked, alone):
    for with_provider, without in zip(linked.scorecard()[:2], alone.scorecard(), strict=False):
        assert with_provider.member_mae["provider"] < 0.1
        assert with_provider.member_weight["provider"] > 0.8
        assert with_provider.mae < 0.5 * without.mae
    assert [day.uses_provider for day in days(linked)[:3]] == [True, True, False]


def test_a_useless_provider_is_demoted():
    score = replay(linked_rows(10 + 5 * spells(DAYS + 3, 0, seed=9))).scorecard()[0]
    assert score.member_weight["provider"] < 0.2


def test_issues_count_the_same_when_they_arrive_one_by_one(linked):
    rows, live = linked_rows(MEANS), Outlooker(GREENWICH, WEIGHTS)
    for slot in range(START, END + 1, 6):
        live.advance(rows.between(live.last, slot), slot)
    assert days(live) == days(linked)


def test_a_room_is_not_forecast_from_the_weather():
    room = replace(GREENWICH, indoor=True)
    assert days(replay(linked_rows(MEANS), room)) == days(replay(hourly(MEANS), room))


def test_daily_forecasts_pull_the_rest_of_the_week_less_and_less(linked, alone):
    said = {FIRST_DATE + timedelta(DAYS + ahead): (20.0, 26.0) for ahead in range(10)}
    pulls = [
        (pulled.value - plain.value) / (23 + OFFSET - plain.value)
        for pulled, plain in zip(days(linked, said), days(linked), strict=True)
    ]
    assert pulls[:2] == [0, 0]
    assert 1 > pulls[2] > pulls[4] > pulls[6] > 0.1
    assert not any(pulls[7:])
    assert days(alone, said) == days(alone)


@pytest.mark.parametrize("said", [(np.nan, 5), (9, 5), (5, 975)])
def test_an_impossible_daily_forecast_is_ignored(linked, said):
    assert days(linked, {FIRST_DATE + timedelta(DAYS + 3): said}) == days(linked)
