from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import METRIC_SYSTEM, US_CUSTOMARY_SYSTEM
import pytest

from tests.integration.home import ATTRIBUTES, watch

WATCHES = [
    watch("Calm", threshold=-60),
    watch("Chill", threshold=60),
    watch("Damp", quantity="humidity", direction="above", threshold=70),
    watch("Long chill", threshold=60, duration=12),
]


async def brief(home, automation, **readings):
    await automation.create("morning_briefing", place=home.entry.entry_id, at="13:12:00")
    await home.run(2, **readings)
    assert automation.told() == []
    await home.wait(minutes=2)
    [(title, message)] = automation.told()
    assert title == "Forecast: Garden"
    return message.splitlines()


@pytest.mark.parametrize(("units", "unit"), [(METRIC_SYSTEM, "°C"), (US_CUSTOMARY_SYSTEM, "°F")])
async def test_gives_the_extremes_and_the_watches_that_matter(hass, home, automation, units, unit):
    hass.config.units = units
    hass.states.async_set("sensor.shed", "5", ATTRIBUTES["temperature"])
    shed = {"temperature": "sensor.shed", "placement": "indoor"}
    await home.add(shed, title="Shed", watches=[watch(threshold=60)])
    await home.add(watches=WATCHES)

    lines = await brief(home, automation, humidity="unavailable")

    temperature = (await home.ask("get_forecast", hours=16))["temperature"]

    def extreme(name):
        point = temperature[name]
        time = dt_util.as_local(dt_util.parse_datetime(point["time"]))
        value, lower, upper = (round(point[key]) for key in ("value", "lower", "upper"))
        return f"{value} {unit} at about {time:%H:%M} ({lower} to {upper})."

    assert lines[:3] == [
        f"It is {round(temperature['now'])} {unit}.",
        f"High: {extreme('high')}",
        f"Low: {extreme('low')}",
    ]
    assert sorted(lines[3:]) == [
        "Garden Chill: happening now.",
        "Garden Damp: blind.",
        "Garden Long chill: likely.",
    ]


async def test_says_so_when_there_is_no_forecast(home, automation):
    await home.add(watches=[watch()])
    assert await brief(home, automation, temperature="unavailable") == [
        "There is no forecast. Check the temperature sensor.",
        "Garden Frost: blind.",
    ]


async def test_a_morning_that_only_gets_warmer_has_no_coming_low(home, automation):
    await home.add()
    await home.run(21, minutes=60)
    await home.teach(10)
    await automation.create("morning_briefing", place=home.entry.entry_id, at="10:02:00", hours=5)
    await home.wait(minutes=2)
    [(_, message)] = automation.told()
    _, high, low = message.splitlines()
    assert high.startswith("High: ")
    assert low == "It gets hardly colder than now."
