import asyncio
from datetime import UTC, datetime, timedelta

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.weatherglass.ingest.provider_forecast import ProviderForecast
from tests.integration.home import GARDEN, START
from tests.integration.test_sources import our_log

HOUR = timedelta(hours=1)
METRIC = {"temperature_unit": "°C", "pressure_unit": "hPa"}


class Provider(WeatherEntity):
    _attr_name = "Provider"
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
                "native_temperature": 68,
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
    return np.isfinite(home.entry.runtime_data.data.prediction.forecasts.provider[0, 0]).all()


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
    assert issues["values"][:, 0].max() == 20
    compared = (await home.ask("get_scorecard"))["targets"]["temperature"]["live"]["60min"][
        "provider"
    ]
    assert compared["error"] > 10 > compared["our_error"]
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


def temperatures(answers, attributes=METRIC):
    points = ProviderForecast.of(answers, attributes).points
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
    merged = ProviderForecast.of({"hourly": hourly, "daily": daily}, METRIC)
    assert merged.days == {at(2, 0).date(): (2, 12), at(3, 0).date(): (2, 12)}
    assert (merged.condition_on(at(3, 0).date()), merged.condition_on(at(4, 0).date())) == (
        "fog",
        None,
    )


async def test_days_and_nights_become_highs_and_lows(home):
    rows = [
        {"datetime": at(2, 6).isoformat(), "temperature": 50, "is_daytime": True},
        {"datetime": at(2, 18).isoformat(), "temperature": 32, "is_daytime": False},
    ]
    assert temperatures({"twice_daily": rows}, {"temperature_unit": "°F"}) == pytest.approx(
        {at(2, 15): 10, at(3, 6): 0}
    )


async def test_a_day_stamped_at_midnight_utc_is_that_day_in_america(hass, home):
    await hass.config.async_set_time_zone("America/Denver")
    assert list(
        temperatures({"daily": [{"datetime": "2027-03-02T00:00:00Z", "temperature": 9}]})
    ) == [at(2, 15)]
