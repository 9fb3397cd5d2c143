import re

from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from tests.integration.home import ATTRIBUTES

CELLAR = {"temperature": "sensor.cellar_t", "humidity": "sensor.cellar_h", "placement": "indoor"}


@pytest.fixture
async def advise(hass, home, automation):
    """Return a function that gives the advice at 13:10, for a cellar with these readings."""
    garden = await home.add()
    await home.teach(3)

    async def advise(temperature, humidity, **inputs):
        for target, value in (("temperature", temperature), ("humidity", humidity)):
            hass.states.async_set(CELLAR[target], str(value), ATTRIBUTES[target])
        cellar = await home.add(CELLAR, title="Cellar")
        places = {"room": cellar.entry_id, "outdoors": garden.entry_id}
        await automation.create("air_a_room", at="13:12:00", **places, **inputs)
        await home.run(2)
        assert automation.told() == []
        await home.wait(minutes=2)
        [(title, message)] = automation.told()
        assert title == "Airing: Cellar"
        return message

    advise.garden = garden
    return advise


async def differences(home, garden, quantity):
    """Return the cellar's forecast less the garden's, by local time, soonest first."""
    inside = await home.ask("get_forecast", step=30)
    outside = await home.ask("get_forecast", step=30, config_entry_id=garden.entry_id)
    return {
        f"{dt_util.as_local(dt_util.parse_datetime(here['time'])):%H:%M}": round(
            here["value"] - there["value"], 2
        )
        for here, there in zip(
            inside[quantity]["forecast"], outside[quantity]["forecast"], strict=True
        )
    }


async def test_picks_the_driest_time_before_the_latest(home, advise):
    message = await advise(20, 80, latest="18:00:00")
    gains = await differences(home, advise.garden, "absolute_humidity")
    best = max((time for time in gains if "13:12" < time <= "18:00"), key=gains.get)
    assert message == (
        f"The best time is {best}, when the air outside should be {gains[best]:.1f} g/m³ drier."
    )


async def test_cools_overnight_in_fahrenheit(hass, home, advise):
    hass.config.units = US_CUSTOMARY_SYSTEM
    message = await advise(26, 50, quantity="temperature", latest="13:00:00")
    gains = await differences(home, advise.garden, "temperature")
    best = max(gains, key=gains.get)
    assert best < "13:00"
    assert re.fullmatch(rf"The best time is {best}, .* {gains[best]:.1f} °F cooler\.", message)


async def test_advises_against_damper_air(advise):
    assert (await advise(5, 20)).startswith("Keep the windows shut.")


async def test_gives_no_advice_without_a_reading(advise):
    assert (await advise(20, "unavailable")).startswith("There is no advice")
