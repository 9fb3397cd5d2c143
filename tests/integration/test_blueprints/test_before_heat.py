from datetime import timedelta

from homeassistant.util import dt as dt_util
import pytest

from tests.integration.home import watch

WATCH = "binary_sensor.garden_heat"
INPUTS = {
    "watch": WATCH,
    "evening": "14:00:00",
    "covers": ["cover.south"],
    "thermostats": ["climate.cooling", "climate.heating"],
    "cool_to": 70,
    "usual": 76,
    "before_actions": [{"action": "fan.turn_on"}],
    "evening_actions": [{"action": "fan.turn_off"}],
}
CLOSE = ("close_cover", {"entity_id": ["cover.south"]})
OPEN = ("open_cover", {"entity_id": ["cover.south"]})
COOL, RESET = (
    ("set_temperature", {"entity_id": ["climate.cooling"], "temperature": degrees})
    for degrees in (70, 76)
)
BEFORE, EVENING = [CLOSE, COOL, ("turn_on", {})], [OPEN, RESET, ("turn_off", {})]


@pytest.fixture
def done(hass):
    done = []

    async def note(call):
        done.append((call.service, dict(call.data)))

    for domain, actions in {
        "cover": ("close_cover", "open_cover"),
        "climate": ("set_temperature",),
        "fan": ("turn_on", "turn_off"),
    }.items():
        for action in actions:
            hass.services.async_register(domain, action, note)
    hass.states.async_set("climate.cooling", "cool")
    hass.states.async_set("climate.heating", "heat")
    return done


async def add(home, threshold, **changes):
    await home.add(watches=[watch("Heat", direction="above", threshold=threshold, **changes)])


async def test_acts_once_and_undoes_it_once_despite_a_restart(home, automation, done):
    await add(home, -40)
    await automation.create("before_heat", **INPUTS)
    await home.run(3)
    await automation.restart(minutes=3)
    await home.load()
    await home.run(3)
    assert done == BEFORE

    await automation.restart(hours=1)
    await home.run(3)
    assert done == BEFORE + EVENING


async def test_acts_again_the_next_day(home, automation, done):
    await add(home, -40)
    await automation.create("before_heat", **INPUTS)
    await home.run(2)
    await home.run(minutes=60)
    await home.run(minutes=16 * 60)
    assert done == BEFORE + EVENING
    await home.run(3, minutes=30)
    assert done == BEFORE + EVENING + BEFORE


async def test_waits_until_the_heat_is_near(hass, home, automation, done):
    # With a duration, the event cannot begin until that long after the first reading.
    await add(home, -40, duration=1)
    await automation.create("before_heat", **INPUTS | {"lead_hours": 0.5, "evening": "19:00:00"})
    await home.run(4)
    assert hass.states.get(WATCH).state == "on"
    assert done == []
    await home.run(5)
    assert done == BEFORE
    expected = dt_util.parse_datetime(home.state("heat_expected").state)
    assert timedelta() < expected - dt_util.utcnow() < timedelta(minutes=30)


@pytest.mark.parametrize(("threshold", "readings"), [(60, {}), (-40, {"temperature": "unknown"})])
async def test_does_nothing_when_cool_or_blind(home, automation, done, threshold, readings):
    home.report(**readings)
    await add(home, threshold)
    await automation.create("before_heat", **INPUTS)
    await home.run(4, minutes=20, **readings)
    assert done == []


async def test_only_shades_unless_both_temperatures_are_set(home, automation, done):
    await add(home, -40)
    inputs = {key: INPUTS[key] for key in ("watch", "evening", "covers", "thermostats", "cool_to")}
    await automation.create("before_heat", reopen=False, **inputs)
    await home.run(4, minutes=20)
    assert done == [CLOSE]
