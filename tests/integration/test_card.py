"""The card's bundle, and what its subscription sends."""

from dataclasses import replace
from datetime import UTC, datetime
import hashlib
import json
from pathlib import Path
from unittest.mock import patch

from homeassistant.components.frontend import DATA_EXTRA_MODULE_URL
from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.core import SupportsResponse
from homeassistant.setup import async_setup_component
import numpy as np
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.weatherglass.engine import Quantity
from custom_components.weatherglass.engine.nowcast import provider_members, sensor_members
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from custom_components.weatherglass.present.card.forecast import show_forecast
from custom_components.weatherglass.present.card.track_record import KIN
from custom_components.weatherglass.present.units import Unit
from tests.integration import house
from tests.integration.home import GARDEN, START, WEATHER, watch

ROOT = Path(__file__).parents[2]
HOUR = 3600


class Card:
    """Subscribes as the card does."""

    def __init__(self, home, client):
        self.home, self.client = home, client

    async def subscribe(self, place=None):
        place = place or self.home.entry.entry_id
        await self.client.send_json_auto_id({"type": "weatherglass/subscribe", "place": place})
        reply = await self.client.receive_json()
        assert reply["success"]
        self.id = reply["id"]
        return await self.latest()

    async def received(self):
        await self.home.settle()
        await self.client.send_json_auto_id({"type": "ping"})
        events = []
        while (message := await self.client.receive_json())["type"] != "pong":
            events += [message["event"]] if "event" in message else []
        return events

    async def latest(self):
        return (await self.received())[-1]


@pytest.fixture
async def connect(hass, home, hass_ws_client, hass_read_only_user):
    """Connect as a user who is no administrator, with a token from the frozen clock."""

    async def connect():
        refresh = await hass.auth.async_create_refresh_token(hass_read_only_user, "http://card")
        return Card(home, await hass_ws_client(hass, hass.auth.async_create_access_token(refresh)))

    return connect


async def payload(connect):
    card = await connect()
    shown = await card.subscribe()
    await card.client.close()
    return shown


def seconds(text):
    return datetime.fromisoformat(text).timestamp()


async def test_the_frontend_is_told_of_the_bundle(hass, hass_client_no_auth):
    hass.config.components.add("frontend")
    hass.data[DATA_EXTRA_MODULE_URL] = urls = set()
    assert await async_setup_component(hass, "weatherglass", {})
    [url] = urls
    served = await (await (await hass_client_no_auth()).get(url)).read()
    assert b"weatherglass-card" in served
    assert url.endswith(f"?v={hashlib.sha256(served).hexdigest()[:12]}")


async def test_the_forecast_is_the_sensors(home, connect):
    await home.add()
    await home.teach()
    await home.run(3)
    shown = await payload(connect)
    temperature = shown["targets"]["temperature"]
    now, *curve = temperature["forecast"]["curve"]
    sensor = home.state("temperature_forecast")

    assert (shown["name"], shown["progress"], shown["confidence"]) == ("Garden", 100, 90)
    assert list(shown["targets"]) == ["temperature", "humidity", "pressure"]
    assert now == [shown["now"], *[float(sensor.state)] * 3]
    assert temperature["measured"][-1] == now[:2]
    assert temperature["measured"][0][0] == shown["now"] - 24 * HOUR
    assert curve == [
        [seconds(point["time"]), point["value"], point["lower"], point["upper"]]
        for point in sensor.attributes["forecast"]
    ]
    low = home.entry.runtime_data.data.forecasts[Quantity.TEMPERATURE].extremes["low"]
    assert temperature["forecast"]["low"][1:] == [low.value, low.lower, low.upper]
    assert temperature["forecast"]["low"][0] == round(low.time.timestamp() / HOUR) * HOUR
    assert {value for _, value in temperature["forecast"]["provider"]} == {None}


async def test_tonights_low_is_kept_when_tomorrows_is_lower(home):
    await home.add()
    await home.teach()
    await home.run(12, minutes=60)
    snapshot = home.entry.runtime_data.data
    forecast = snapshot.forecasts[Quantity.TEMPERATURE]
    tonight = forecast.extremes["low"]
    tomorrow = tonight._replace(time=forecast.hourly[-1].time, value=tonight.value - 5)
    colder = replace(forecast, extremes=forecast.extremes | {"low": tomorrow})
    unit = Unit.at_home(home.hass, Quantity.TEMPERATURE)
    shown = show_forecast(colder, snapshot.prediction, AIR_TEMPERATURE, 0.9, unit)
    time, value, lower, upper = shown["sooner"]["low"]
    assert shown["curve"][0][0] < time < shown["high"][0] < shown["low"][0]
    assert lower < value < upper
    assert value < forecast.now


async def test_nights_run_from_sunset_to_sunrise(home, connect):
    await home.add()
    _, (sunset, sunrise), next_night, *_ = (await payload(connect))["nights"]
    assert next_night == pytest.approx([sunset + 24 * HOUR, sunrise + 24 * HOUR], abs=900)
    assert sunset == pytest.approx(datetime(2027, 3, 1, 17, 15, tzinfo=UTC).timestamp(), abs=900)
    assert sunrise == pytest.approx(datetime(2027, 3, 2, 6, 30, tzinfo=UTC).timestamp(), abs=900)


async def test_a_new_place_has_a_forecast_and_nothing_else(home, connect):
    await home.add({"temperature": GARDEN["temperature"], "placement": "indoor"})
    await home.run()
    shown = await payload(connect)
    [temperature] = shown["targets"].values()
    assert shown["progress"] == 0
    assert temperature["forecast"]["curve"]
    assert temperature["measured"][0][1] is None
    assert (temperature["outlook"], temperature["record"]["scores"]) == (None, {})


async def test_a_stale_sensor_has_no_forecast_and_blinds_its_watch(home, connect):
    home.set("pressure", "unavailable")
    await home.add(watches=[watch()])
    await home.run(2, pressure="unavailable")
    await home.run(2, temperature="unavailable", pressure="unavailable")
    shown = await payload(connect)
    temperature, humidity, pressure = shown["targets"].values()
    assert temperature["forecast"] is None
    assert temperature["last_reading"] == shown["now"] - 600
    assert humidity["forecast"]
    assert pressure["last_reading"] is None
    assert shown["watches"][0]["probability"] is None


async def test_a_sensor_that_is_not_believed_is_told_from_a_silent_one(home, connect):
    await home.add()
    await home.run(3)
    await home.run(3, temperature="-127", pressure="unavailable")
    shown = await payload(connect)
    temperature, _, pressure = shown["targets"].values()
    assert temperature["doubt"] == {"value": -127, "since": shown["now"] - 600}
    assert (pressure["forecast"], pressure["doubt"]) == (None, None)


async def test_only_a_watch_on_the_reading_itself_has_a_line(hass, home, connect):
    hass.states.async_set("sensor.wall", "5", {"unit_of_measurement": "°C"})
    await home.add(
        watches=[
            watch(threshold=40),
            watch("Dew", quantity="dew_point", threshold=-40),
            watch("Mould", quantity="humidity", wall_temperature="sensor.wall"),
        ]
    )
    await home.run()
    frost, dew, mould = (await payload(connect))["watches"]
    assert frost == {
        "name": "Frost",
        "target": "temperature",
        "direction": "below",
        "threshold": 40,
        "probability": 100,
        "happening": True,
        "alarm": True,
    }
    assert (dew["target"], dew["threshold"], dew["alarm"]) == ("humidity", None, False)
    assert (mould["target"], mould["threshold"]) == ("humidity", None)


async def test_the_record_shows_what_was_said_at_the_time(home, connect):
    await home.add()
    await home.teach()
    await home.run(12)
    said = home.state("temperature_in_3_h")
    await home.run(36)
    # The rebuild replays the live hours too.
    await home.teach(days=12)
    record = (await payload(connect))["targets"]["temperature"]["record"]
    live, replayed = (record["horizons"]["3"][kind] for kind in ("live", "replayed"))

    valid_at, lower, upper = (said.attributes[key] for key in ("valid_at", "lower", "upper"))
    assert live[-1] == [seconds(str(valid_at)), float(said.state), lower, upper]
    hours = [row[0] for row in replayed + live]
    assert hours == list(range(live[-1][0] - 72 * HOUR, live[-1][0] + 1, HOUR))
    assert record["basis"] == "replayed"
    scorecard = (await home.ask("get_scorecard"))["targets"]["temperature"]
    assert record["scores"] == scorecard["replayed"]


async def test_a_provider_has_a_line_and_a_share(hass, home, connect):
    def forecasts(call):
        times, _ = WEATHER.provider_forecast(home.slot)
        rows = [
            {"datetime": datetime.fromtimestamp(time, UTC).isoformat(), "temperature": 12.5}
            for time in times.tolist()
        ]
        return {"weather.region": {"forecast": rows}}

    hass.states.async_set(
        "weather.region", "sunny", {"supported_features": 2, "temperature_unit": "°C"}
    )
    await home.add(GARDEN | {"weather": "weather.region"})
    hass.services.async_register(
        "weather", "get_forecasts", forecasts, supports_response=SupportsResponse.ONLY
    )
    await home.teach()
    await home.run(16, minutes=30)
    temperature, humidity, _ = (await payload(connect))["targets"].values()
    shares = temperature["record"]["horizons"]["3"]["members"]

    assert {value for _, value in temperature["forecast"]["provider"]} == {12.5}
    assert shares["provider"] > 0
    assert sum(shares.values()) == pytest.approx(100, abs=0.5)
    assert "provider" not in humidity["record"]["horizons"]["3"]["members"]


def test_every_member_has_a_name():
    strings = json.loads((ROOT / "card/src/translations/en.json").read_text())
    names = {*sensor_members.SPEC.members, *provider_members.SPEC.members} - {"sensors"}
    assert {f"member.{KIN.get(name, name)}" for name in names} == {
        key for key in strings if key.startswith("member.")
    }


async def test_the_outlook_starts_today(home, connect):
    await home.add()
    await home.teach()
    outlook = (await payload(connect))["targets"]["temperature"]["outlook"]
    days = home.entry.runtime_data.data.outlook.targets[AIR_TEMPERATURE].days
    assert len(outlook["days"]) == 180
    first = days[0]
    assert outlook["days"][0] == pytest.approx(
        [START.timestamp() // 86400 * 86400, first.value, first.lower, first.upper, first.normal],
        abs=0.01,
    )
    assert (outlook["skilful_days"], outlook["basis"]) == (0, "typical_seasons")


async def test_a_meter_has_hours_and_the_totals_of_its_sensors(recorder_mock, home, connect):
    await house.record_hours(home, house.METER, house.use, 12)
    house.show(home, house.METER, 100, friendly_name="House meter")
    await house.set_up(home, sensors=[house.METER])
    await home.run()
    [meter] = (await payload(connect))["targets"].values()
    ends = [row[0] for row in meter["measured"] + meter["forecast"]["curve"][1:]]
    tomorrow, record = house.state(home, "meter_expected_tomorrow"), meter["record"]["totals"]

    assert (meter["name"], meter["unit"], meter["decimals"]) == ("Meter", "kW", 2)
    assert set(np.diff(ends)) == {HOUR}
    assert (meter["totals"]["unit"], meter["totals"]["decimals"]) == ("kWh", 1)
    assert meter["totals"]["tomorrow"] == pytest.approx(
        [float(tomorrow.state), tomorrow.attributes["lower"], tomorrow.attributes["upper"]],
        rel=0.02,
    )
    scores = (await home.ask("get_scorecard"))["targets"]["energy"]["replayed"]
    assert record["scores"] == {day: scores[day] for day in ("today", "tomorrow")}
    assert (record["basis"], meter["outlook"]["scale"]["unit"]) == ("replayed", "kWh")
    assert 5 < record["days"] < 12


@pytest.mark.parametrize(
    ("device_class", "unit", "reading", "decimals"),
    [("carbon_dioxide", "ppm", 800, 0), ("temperature", "°C", 4, 1), (None, None, 7.1, 2)],
)
async def test_an_added_sensor_gets_the_decimals_that_suit_it(
    home, connect, device_class, unit, reading, decimals
):
    house.show(home, "sensor.probe", reading, **house.described(device_class, unit))
    await house.set_up(home, sensors=["sensor.probe"])
    await home.run()
    [probe] = (await payload(connect))["targets"].values()
    assert (probe["unit"], probe["decimals"], probe["totals"]) == (unit or "", decimals, None)


async def test_it_follows_steps_units_and_reloads(hass, home, connect):
    await home.add(watches=[watch()])
    await home.run()
    card = await connect()
    before = await card.subscribe()
    await home.run()
    assert (await card.latest())["now"] == before["now"] + 300

    await hass.config.async_update(unit_system="us_customary")
    shown = await card.latest()
    assert [target["unit"] for target in shown["targets"].values()] == ["°F", "%", "inHg"]
    assert shown["watches"][0]["threshold"] == 32

    await home.unload()
    assert await card.latest() == {"state": "starting", "name": "Garden"}
    await home.load()
    await card.received()
    await home.run()
    assert (await card.latest())["now"] == before["now"] + 600


async def test_it_says_why_there_is_nothing_to_show(hass, home, connect):
    entry = await home.add()
    card = await connect()
    await card.subscribe()
    await hass.config_entries.async_set_disabled_by(entry.entry_id, ConfigEntryDisabler.USER)
    assert await card.latest() == {"state": "disabled", "name": "Garden"}
    with patch("custom_components.weatherglass.async_get_weights", side_effect=OSError):
        await hass.config_entries.async_set_disabled_by(entry.entry_id, None)
    assert await card.latest() == {"state": "failed", "name": "Garden"}
    await hass.config_entries.async_remove(entry.entry_id)
    assert await card.latest() == {"state": "missing"}


async def test_the_whole_home_follows_every_place(hass, home, connect):
    entry = await home.add(watches=[watch(threshold=40)])
    await home.run()
    MockConfigEntry(
        domain="weatherglass", title="Shed", disabled_by=ConfigEntryDisabler.USER
    ).add_to_hass(hass)
    MockConfigEntry(domain="sun", title="Private").add_to_hass(hass)
    alone, card = await payload(connect), await connect()
    await card.client.send_json_auto_id({"type": "weatherglass/subscribe"})
    assert (await card.client.receive_json())["success"]

    garden, shed = (await card.latest())["places"]
    assert shed == {"state": "disabled", "name": "Shed"}
    assert garden["watches"] == alone["watches"]
    assert garden["targets"]["temperature"].items() < alone["targets"]["temperature"].items()
    await home.run()
    assert (await card.latest())["places"][0]["now"] == garden["now"] + 300
    await hass.config_entries.async_remove(entry.entry_id)
    assert (await card.latest())["places"] == [shed]


async def test_another_integrations_entry_is_no_place(hass, home, connect):
    await home.add()
    other = MockConfigEntry(domain="sun", title="Private")
    other.add_to_hass(hass)
    assert await (await connect()).subscribe(other.entry_id) == {"state": "missing"}


async def test_a_failure_to_make_the_data_is_logged(home, connect, caplog):
    await home.add()
    card = await connect()
    await card.subscribe()
    maker = "custom_components.weatherglass.present.card.subscription.async_payload"
    with patch(maker, side_effect=ValueError):
        await home.run()
        await card.received()
    assert "Could not make the card's data" in caplog.text


async def test_nothing_is_made_once_nobody_listens(hass, home, connect):
    await home.add()
    card = await connect()
    await card.subscribe()
    await card.client.send_json_auto_id({"type": "unsubscribe_events", "subscription": card.id})
    await card.received()
    with patch("custom_components.weatherglass.present.card.subscription.async_payload") as make:
        await home.run()
        await home.reload()
        await hass.config.async_update(unit_system="us_customary")
        await home.settle()
    make.assert_not_called()
