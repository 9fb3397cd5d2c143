import asyncio
from datetime import UTC, datetime, timedelta

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockEntityPlatform,
    async_fire_time_changed,
)

from custom_components.weatherglass.engine.nowcast.heads import LOW
from custom_components.weatherglass.ingest.provider_feed import ProviderFeed
from custom_components.weatherglass.ingest.provider_forecast import ProviderForecast
from custom_components.weatherglass.ingest.provider_habits import HABITS, Habits
from custom_components.weatherglass.present.units import Unit
from tests.integration.home import GARDEN, START
from tests.integration.test_sources import our_log

HOUR = timedelta(hours=1)
METRIC = {"temperature": Unit("°C"), "pressure": Unit("hPa")}


class Provider(WeatherEntity):
    _attr_name = "Provider"
    _attr_unique_id = "provider"
    _attr_should_poll = False
    _attr_native_pressure_unit = "hPa"
    _attr_condition = "pouring"
    _attr_native_temperature_unit = "°F"
    _attr_supported_features = WeatherEntityFeature.FORECAST_HOURLY
    trouble = None

    async def async_forecast_hourly(self):
        if self.trouble == "slow":
            await asyncio.Event().wait()
        if self.trouble == "broken":
            raise KeyError("hourly")
        first = (START if self.trouble == "frozen" else dt_util.utcnow()).replace(
            minute=0, second=0
        )
        return [
            {
                "datetime": (first + hour * HOUR).isoformat(),
                "native_temperature": 50 + 9 * np.cos((first.hour + hour - 14) * np.pi / 12),
                "native_pressure": 1010,
                "condition": "hail",
            }
            for hour in range(0 if self.trouble == "empty" else 60)
        ]

    def suffer(self, trouble):
        self.trouble, self._attr_available = trouble, trouble != "unavailable"
        self.async_write_ha_state()


@pytest.fixture
async def provider(hass, home):
    await async_setup_component(hass, "weather", {})
    await hass.data["weather"].async_add_entities([provider := Provider()])
    await home.add(GARDEN | {"weather": "weather.provider"})
    await home.run()
    return provider


def is_linked(home):
    return np.isfinite(home.entry.runtime_data.data.prediction.forecasts.provider[0, 0, :LOW]).all()


async def forecast(hass, kind):
    data = {"entity_id": "weather.garden", "type": kind}
    answer = await hass.services.async_call(
        "weather", "get_forecasts", data, blocking=True, return_response=True
    )
    return answer["weather.garden"]["forecast"]


async def test_at_most_one_issue_an_hour_is_kept_and_compared(hass, home, provider):
    await home.run(8, minutes=30)
    issues = (await home.history()).issues
    assert len(issues) == 4
    assert issues["values"][:, 0].max() == 15
    compared = (await home.ask("get_scorecard"))["targets"]["temperature"]["live"]["60min"][
        "provider"
    ]
    assert compared["error"] > 5 > compared["our_error"]
    assert hass.states.get("weather.garden").state == "pouring"
    assert {row["condition"] for row in await forecast(hass, "hourly")} == {"hail"}


@pytest.mark.parametrize("trouble", ["unavailable", "empty", "broken", "slow"])
async def test_a_failing_provider_is_dropped_and_taken_back(hass, home, provider, caplog, trouble):
    assert is_linked(home)
    provider.suffer(trouble)
    for _ in range(14):
        home.report()
        # Not `home.wait`, which would wait for the slow provider too.
        home.freezer.tick(timedelta(minutes=5))
        async_fire_time_changed(hass)
        await home.entry.runtime_data.async_refresh()
        assert home.value("temperature_in_1_h")
    assert not is_linked(home)
    provider.suffer(None)
    await home.settle()
    await home.run(1 if trouble == "unavailable" else 7)
    assert is_linked(home)
    gone, back = our_log(caplog)
    assert gone.endswith("Garden uses its sensors alone")
    assert "forecasts again" in back


async def test_a_forecast_that_never_changes_goes_stale(home, provider, caplog):
    provider.suffer("frozen")
    await home.run(23, minutes=60)
    assert is_linked(home)
    await home.run(4, minutes=60)
    assert not is_linked(home)
    assert len(our_log(caplog)) == 1


async def test_an_unlinked_provider_stops_counting(hass, home, provider):
    hass.config_entries.async_update_entry(home.entry, data=GARDEN)
    await home.settle()
    await home.run()
    assert not is_linked(home)


def at(day, hour):
    return datetime(2027, 3, day, hour, tzinfo=dt_util.get_default_time_zone())


def temperatures(answers, units=METRIC, integration=None):
    points = ProviderForecast.of(answers, units, HABITS.get(integration, Habits())).points
    return {datetime.fromtimestamp(point[0], UTC): point[1] for point in points}


async def test_daily_rows_fill_what_lies_beyond_the_hourly_ones(home):
    daily = [
        {"datetime": at(day, 0).isoformat(), "temperature": 12, "templow": 2, "condition": "fog"}
        for day in (2, 3)
    ]
    hourly = [
        {"datetime": at(2, 9).isoformat(), "temperature": 5},
        {"datetime": "soon"},
        {"datetime": at(2, 10).isoformat()},
    ]
    assert temperatures({"hourly": hourly, "daily": daily}) == {
        at(2, 9): 5,
        at(2, 15): 12,
        at(3, 6): 2,
        at(3, 15): 12,
    }
    merged = ProviderForecast.of({"hourly": hourly, "daily": daily}, METRIC, Habits())
    assert merged.days == {at(2, 0).date(): (2, 12), at(3, 0).date(): (2, 12)}
    assert [merged.sky.on_day(at(day, 0).date()) for day in (3, 4)] == [{"condition": "fog"}, {}]


async def test_days_and_nights_become_highs_and_lows(home):
    rows = [
        {"datetime": at(2, 6).isoformat(), "temperature": 50, "is_daytime": True},
        {"datetime": at(2, 18).isoformat(), "temperature": 32, "is_daytime": False},
    ]
    assert temperatures(
        {"twice_daily": rows}, METRIC | {"temperature": Unit("°F", 32, 1.8)}
    ) == pytest.approx({at(2, 15): 10, at(3, 6): 0})


async def test_a_day_stamped_at_midnight_utc_is_that_day_in_america(hass, home):
    await hass.config.async_set_time_zone("America/Denver")
    assert list(
        temperatures({"daily": [{"datetime": "2027-03-02T00:00:00Z", "temperature": 9}]})
    ) == [at(2, 15)]


LOWS = {2: 6, 3: -4, 4: 3, 5: 8}
"""By the day on whose morning they come."""


def daily_rows(*, low_follows):
    return [
        {"datetime": at(day, 7).isoformat(), "temperature": 12, "templow": LOWS[day + low_follows]}
        for day in (2, 3, 4)
    ]


def hourly_rows(hours=24):
    curve = [(24 * day + h, v) for day, low in LOWS.items() for h, v in ((6, low), (15, 12))]
    return [
        {
            "datetime": (at(2, 12) + hour * HOUR).isoformat(),
            "temperature": np.interp(60 + hour, *np.transpose(curve)),
        }
        for hour in range(hours)
    ]


@pytest.mark.parametrize(
    ("integration", "low_follows"),
    [("environment_canada", True), ("google_weather", True), ("met", False), (None, False)],
)
async def test_a_daily_low_goes_to_the_night_that_its_integration_means(
    home, integration, low_follows
):
    answers = {"daily": daily_rows(low_follows=low_follows)}
    read = ProviderForecast.of(answers, METRIC, HABITS.get(integration, Habits()))
    assert [read.days[at(day, 0).date()] for day in (3, 4)] == [(-4, 12), (3, 12)]
    assert temperatures(answers, integration=integration)[at(3, 6)] == -4


@pytest.mark.parametrize("low_follows", [True, False])
@pytest.mark.parametrize("integration", [None, "accuweather"])
@pytest.mark.parametrize("finer", ["hourly", "twice_daily"])
async def test_a_finer_forecast_shows_which_night_it_is(home, finer, integration, low_follows):
    night = {"datetime": at(2, 18).isoformat(), "temperature": -4, "is_daytime": False}
    answers = {
        finer: hourly_rows() if finer == "hourly" else [night],
        "daily": daily_rows(low_follows=low_follows),
    }
    assert temperatures(answers, integration=integration)[at(4, 6)] == 3


async def test_a_cold_evening_does_not_move_the_lows_of_calendar_days(home):
    hourly = hourly_rows(36)
    hourly[-1]["temperature"] = -9
    daily = daily_rows(low_follows=False)
    daily[0]["templow"], daily[1]["templow"] = -4, -9
    assert temperatures({"hourly": hourly, "daily": daily})[at(4, 6)] == 3


async def test_an_issue_at_midnight_utc_in_western_canada_keeps_its_day(hass, home):
    await hass.config.async_set_time_zone("America/Vancouver")
    tonight = {"datetime": "2027-03-03T00:00:00+00:00", "temperature": None, "templow": -4}
    assert temperatures({"daily": [tonight]}, integration="environment_canada") == {at(3, 6): -4}


async def test_daily_lows_fill_in_where_half_days_have_no_nights(home):
    days = [row | {"is_daytime": True} for row in daily_rows(low_follows=False)]
    assert temperatures({"twice_daily": days, "daily": days})[at(3, 6)] == -4


async def test_the_ends_of_a_range_are_not_taken_for_the_forecast(home):
    bounds = [{"datetime": at(3, 12).isoformat(), "temperature": 16, "is_daytime": True}]
    answers = {"twice_daily": bounds, "daily": daily_rows(low_follows=True)}
    assert temperatures(answers, integration="metoffice")[at(3, 15)] == 12


async def test_both_hours_of_a_clock_put_back_are_kept(home):
    first = datetime(2027, 10, 30, 23, tzinfo=UTC)
    rows = [
        {"datetime": (first + hour * HOUR).isoformat(), "temperature": hour} for hour in range(4)
    ]
    assert list(temperatures({"hourly": rows}).values()) == [0, 1, 2, 3]


class FullProvider(Provider):
    _attr_supported_features = (
        WeatherEntityFeature.FORECAST_HOURLY | WeatherEntityFeature.FORECAST_DAILY
    )
    daily = ()

    async def async_forecast_daily(self):
        if self.daily == "slow":
            await asyncio.Event().wait()
        if self.daily == "broken":
            raise KeyError("daily")
        return self.daily


class Link:
    """A feed of its own, which the test reads."""

    def __init__(self, home):
        self.home, self.provider = home, FullProvider()
        self.entry = MockConfigEntry(domain="test")
        self.entry.add_to_hass(home.hass)
        self.feed = ProviderFeed(home.hass, self.entry, "weather.provider")

    async def add(self, integration="test"):
        await async_setup_component(self.home.hass, "weather", {})
        platform = MockEntityPlatform(self.home.hass, domain="weather", platform_name=integration)
        await platform.async_add_entities([self.provider])
        await self.home.settle()

    async def start(self, integration="test"):
        await self.add(integration)
        self.feed.async_start()
        await self.home.settle()


@pytest.fixture
def link(home):
    return Link(home)


@pytest.mark.parametrize("systems", [("metric", "us_customary"), ("us_customary", "metric")])
@pytest.mark.parametrize("option", [{}, {"temperature_unit": "°C", "pressure_unit": "mmHg"}])
async def test_a_change_of_units_changes_no_value(hass, home, link, systems, option):
    await hass.config.async_update(unit_system=systems[0])
    await link.start()
    er.async_get(hass).async_update_entity_options("weather.provider", "weather", option)
    await home.wait(minutes=60)
    await hass.config.async_update(unit_system=systems[1])
    await home.wait(minutes=60)
    assert len(link.feed.peek()) == 3
    for _, issued in link.feed.peek():
        assert max(point[1:4:2] for point in issued.points) == pytest.approx((15, 1010), abs=0.2)


@pytest.mark.parametrize(
    "daily",
    [
        "broken",
        None,
        [5],
        [{"datetime": "9999-12-31T23:00:00-05:00", "temperature": 1}, {"datetime": None}],
        [{"datetime": START.isoformat(), "temperature": "warm", "templow": [], "condition": []}],
    ],
)
async def test_a_bad_daily_forecast_leaves_the_hourly_one(link, daily):
    link.provider.daily = daily
    await link.start()
    assert (link.feed.fault, len(link.feed.latest.points)) == (None, 60)


async def test_a_daily_forecast_that_hangs_leaves_the_hourly_one(home, link):
    link.provider.daily = "slow"
    await link.add()
    link.feed.async_start()
    # Not `home.settle`, which would wait for the daily forecast too.
    for _ in range(20):
        await asyncio.sleep(0)
    await home.wait(seconds=31)
    assert (link.feed.fault, len(link.feed.latest.points)) == (None, 60)


async def test_the_integrations_lows_and_highs_reach_the_issue(link):
    link.provider.native_temperature_unit = "°C"
    link.provider.daily, link.provider.trouble = daily_rows(low_follows=True), "broken"
    await link.start("environment_canada")
    ((issued, read),) = link.feed.peek()
    lows, highs = read.rows(issued).issues["days"][0]
    np.testing.assert_equal(lows[:5], [np.nan, np.nan, -4, 3, np.nan])
    np.testing.assert_equal(highs[2:4], 12)


@pytest.mark.parametrize(
    ("trouble", "fault"),
    [("unavailable", "unavailable"), ("broken", "no_answer"), ("empty", "no_forecast")],
)
async def test_the_fault_is_named_until_it_ends(home, link, trouble, fault):
    await link.start()
    link.provider.suffer(trouble)
    await home.wait(minutes=30)
    assert link.feed.fault == fault
    link.provider.condition = "sunny"
    link.provider.suffer(None)
    await home.settle()
    assert (link.feed.fault, len(link.feed.latest.points)) == (None, 60)


async def test_a_deleted_provider_is_missing_until_it_returns(hass, home, link):
    await link.start()
    er.async_get(hass).async_remove("weather.provider")
    await home.settle()
    assert (link.feed.fault, link.feed.peek()[-1][1].points) == ("missing", ())
    link.provider = FullProvider()
    await link.add()
    assert (link.feed.fault, len(link.feed.peek()[-1][1].points)) == (None, 60)
    assert ProviderFeed(hass, link.entry, None).fault is None
