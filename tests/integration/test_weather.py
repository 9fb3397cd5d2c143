from datetime import datetime, timedelta

from homeassistant.components.weather import WeatherEntity, WeatherEntityFeature
from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
from homeassistant.util.unit_system import METRIC_SYSTEM, US_CUSTOMARY_SYSTEM
import pytest

from tests.integration.home import GARDEN, START
from tests.integration.test_provider import forecast

HOURLY, DAILY = WeatherEntityFeature.FORECAST_HOURLY, WeatherEntityFeature.FORECAST_DAILY
SKY = {
    "condition": "sunny",
    "native_precipitation": 2.54,
    "precipitation_probability": 40,
    "native_wind_speed": 10,
    "wind_bearing": 270,
    "uv_index": 3,
}


class Provider(WeatherEntity):
    _attr_name = _attr_unique_id = "provider"
    _attr_should_poll = False
    _attr_condition = "sunny"
    _attr_native_precipitation_unit = "mm"
    _attr_native_pressure = 1003
    _attr_native_pressure_unit = "hPa"
    _attr_native_temperature_unit = "°C"
    _attr_native_wind_speed = 5
    _attr_native_wind_speed_unit = "m/s"
    _attr_uv_index = 2

    def __init__(self, features, step):
        self._attr_supported_features, self.step = features, step

    async def async_forecast_hourly(self):
        starts = (START.replace(second=0) + timedelta(hours=h) for h in range(0, 48, self.step))
        return [SKY | {"datetime": at.isoformat(), "native_temperature": 7} for at in starts]

    async def async_forecast_daily(self):
        day = SKY | {"native_temperature": 9, "native_templow": 2, "native_precipitation": 25.4}
        return [day | {"datetime": (START + timedelta(d)).isoformat()} for d in range(10)]


@pytest.fixture
def link(hass, home):
    async def link(features=HOURLY | DAILY, step=1, **options):
        await async_setup_component(hass, "weather", {})
        await hass.data["weather"].async_add_entities([Provider(features, step)])
        er.async_get(hass).async_update_entity_options("weather.provider", "weather", options)
        await home.add(GARDEN | {"weather": "weather.provider"})

    return link


async def test_the_hourly_forecast_is_the_places_own_curve(hass, home):
    await home.add()
    state, rows = hass.states.get("weather.garden"), await forecast(hass, "hourly")
    assert state.attributes["temperature"] == home.weather("temperature")
    assert state.attributes["humidity"] == home.weather("humidity")
    curve = home.state("temperature_forecast").attributes["forecast"]
    assert [row["temperature"] for row in rows] == pytest.approx(
        [p["value"] for p in curve], abs=0.051
    )
    assert set(rows[0]) == {
        "datetime",
        "condition",
        "is_daytime",
        "temperature",
        "humidity",
        "pressure",
    }
    assert "sunny" not in {row["condition"] for row in rows[7:16]}


async def test_the_daily_forecast_grows_to_a_week_with_the_outlook(hass, home):
    await home.add()
    _, tomorrow, day_after = await forecast(hass, "daily")
    assert tomorrow["templow"] == pytest.approx(home.value("temperature_low"), abs=0.051)
    assert day_after["templow"] < day_after["temperature"]
    await home.teach(5)
    rows = await forecast(hass, "daily")
    assert [datetime.fromisoformat(row["datetime"]).day for row in rows] == list(range(1, 8))
    assert {row["condition"] for row in rows} <= {"sunny", "partlycloudy", "cloudy"}
    assert all(row["templow"] < row["temperature"] for row in rows)
    assert rows[0]["templow"] < home.weather("temperature") <= rows[0]["temperature"]
    assert rows[1]["templow"] == pytest.approx(home.value("temperature_low"), abs=0.051)


@pytest.mark.parametrize(
    ("temperature", "humidity", "fall", "condition"),
    [
        (15, 35, 0, "sunny"),
        (15, 82, 0, "cloudy"),
        (8, 100, 0, "cloudy"),
        (8, 95, 1, "cloudy"),
        (-2, 95, 1, "cloudy"),
    ],
)
async def test_the_rough_sky(hass, home, temperature, humidity, fall, condition):
    home.report(temperature=temperature, humidity=humidity, pressure=1000)
    await home.add()
    for step in range(8):
        await home.run(
            minutes=30, temperature=temperature, humidity=humidity, pressure=1000 - fall * step / 2
        )
    assert hass.states.get("weather.garden").state == condition


async def test_without_a_temperature_it_is_unavailable(hass, home):
    await home.add()
    await home.run(2, temperature="unavailable")
    assert hass.states.get("weather.garden").state == "unavailable"


@pytest.mark.parametrize("options", [{}, {"wind_speed_unit": "kn", "precipitation_unit": "in"}])
@pytest.mark.parametrize(
    ("units", "wind", "rain"), [(METRIC_SYSTEM, 36, 25.4), (US_CUSTOMARY_SYSTEM, 22.37, 1)]
)
async def test_the_providers_sky_is_passed_on(hass, link, options, units, wind, rain):
    hass.config.units = units
    await link(**options)
    now = hass.states.get("weather.garden").attributes
    assert (now["wind_speed"], now["uv_index"]) == pytest.approx((wind / 2, 2), rel=0.02)
    for kind, count, amount in (("hourly", 24, rain / 10), ("daily", 10, rain)):
        rows = await forecast(hass, kind)
        assert len(rows) == count
        keys = (
            "precipitation",
            "precipitation_probability",
            "wind_speed",
            "wind_bearing",
            "uv_index",
        )
        for row in rows:
            assert [row[key] for key in keys] == pytest.approx([amount, 40, wind, 270, 3], rel=0.02)


async def test_the_providers_days_follow_the_places_own(hass, home, link):
    await link()
    rows = await forecast(hass, "daily")
    assert rows[1]["templow"] == pytest.approx(home.value("temperature_low"), abs=0.051)
    assert {(row["templow"], row["temperature"]) for row in rows[2:]} == {(2, 9)}


async def test_rain_is_counted_once(hass, link):
    await link(HOURLY, step=3)
    hours, days = await forecast(hass, "hourly"), await forecast(hass, "daily")
    assert sum(row.get("precipitation", 0) for row in hours) == pytest.approx(8 * 2.54)
    # The provider's hours end in the middle of the third day, whose rain is therefore unknown.
    assert [row.get("precipitation") for row in days] == [4 * 2.54, 8 * 2.54, None]


@pytest.mark.parametrize("features", [HOURLY, DAILY])
async def test_the_sun_does_not_shine_at_night(hass, home, link, features):
    await link(features)
    rows = await forecast(hass, "hourly")
    assert {(row["condition"], row["is_daytime"]) for row in rows[6:16]} == {("clear-night", False)}
    assert rows[0]["condition"] == rows[-1]["condition"] == "sunny"
    assert any("precipitation" in row for row in rows) == (features == HOURLY)
    await home.run(7, minutes=60)
    assert hass.states.get("weather.garden").state == "clear-night"


async def test_a_frosty_night_has_no_rain_snow_or_fog(hass, home):
    await home.add()
    for hour in range(12):
        readings = {"temperature": 8 - hour, "humidity": min(50 + 6 * hour, 100)}
        await home.run(minutes=60, pressure=home.weather("pressure") - hour / 2, **readings)
    named = {row["condition"] for kind in ("hourly", "daily") for row in await forecast(hass, kind)}
    named.add(hass.states.get("weather.garden").state)
    assert named <= {"sunny", "clear-night", "partlycloudy", "cloudy"}


@pytest.mark.parametrize(
    ("elevation", "reading", "linked", "shown"),
    [
        (0, 975, False, 975),
        (500, 954.6, False, 1013.25),
        (500, 1013, False, 1013),
        (300, 990, False, 990),
        (100, 991.2, True, 1003),
        (100, 1002, True, 1002),
    ],
)
async def test_pressure_is_at_sea_level(hass, home, link, elevation, reading, linked, shown):
    hass.config.elevation = elevation
    home.report(pressure=reading)
    await (link() if linked else home.add())
    assert hass.states.get("weather.garden").attributes["pressure"] == pytest.approx(shown, abs=0.1)
    assert (await forecast(hass, "hourly"))[0]["pressure"] == pytest.approx(shown, abs=1.5)
