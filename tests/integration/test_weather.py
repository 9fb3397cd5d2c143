from datetime import datetime

import pytest

from tests.integration.test_provider import forecast


async def test_the_hourly_forecast_is_the_places_own_curve(hass, home):
    await home.add()
    state, rows = hass.states.get("weather.garden"), await forecast(hass, "hourly")
    assert state.attributes["temperature"] == home.weather("temperature")
    assert state.attributes["humidity"] == home.weather("humidity")
    curve = home.state("temperature_forecast").attributes["forecast"]
    assert [row["temperature"] for row in rows] == pytest.approx(
        [p["value"] for p in curve], abs=0.051
    )
    assert set(rows[0]) == {"datetime", "condition", "temperature", "humidity", "pressure"}
    assert "sunny" not in {row["condition"] for row in rows[7:16]}


async def test_the_daily_forecast_grows_to_a_week_with_the_outlook(hass, home):
    await home.add()
    assert len(await forecast(hass, "daily")) == 1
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
        (8, 100, 0, "fog"),
        (8, 95, 1, "rainy"),
        (-2, 95, 1, "snowy"),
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
