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
    # The afternoon is past its peak, so such warmth comes tomorrow at the earliest.
    await add(home, home.weather("temperature") + 1.5, window=24, probability=5)
    await home.teach(5)
    await home.run(4, minutes=60)
    expected = dt_util.parse_datetime(home.state("heat_expected").state)
    assert timedelta(hours=12) < expected - dt_util.utcnow()
    await automation.create("before_heat", **INPUTS | {"lead_hours": 12, "evening": "23:59:00"})
    await home.run(2)
    assert hass.states.get(WATCH).state == "on"
    assert done == []
    await automation.create("before_heat", **INPUTS | {"lead_hours": 24, "evening": "23:59:00"})
    await home.run(2)
    assert done == BEFORE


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


@pytest.mark.parametrize(
    ("mode", "setpoint", "modes", "undone"),
    [
        ("off", 70, ["off", "cool"], [RESET]),
        ("off", None, ["off", "cool"], [RESET]),
        ("fan_only", 70, ["fan_only", "cool"], [RESET]),
        ("off", 73, ["off", "cool"], []),
        ("off", 70, ["off", "heat"], []),
        ("heat", 70, ["heat", "cool"], []),
    ],
)
async def test_sets_back_a_thermostat_that_has_stopped_cooling(
    home, automation, done, mode, setpoint, modes, undone
):
    await add(home, -40)
    await automation.create("before_heat", **INPUTS)
    await home.run(2)
    home.hass.states.async_set(
        "climate.cooling", mode, {"temperature": setpoint, "hvac_modes": modes}
    )
    await home.run(minutes=60)
    assert done == [*BEFORE, OPEN, *undone, ("turn_off", {})]
