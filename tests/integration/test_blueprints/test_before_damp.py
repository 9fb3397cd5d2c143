import pytest

from tests.integration.home import watch

WATCH, PLUG = "binary_sensor.garden_damp", "switch.plug"
DAMP = watch("Damp", quantity="humidity", direction="above", threshold=70, window=0.25)


@pytest.fixture
async def switched(hass, home):
    """Start a damp place, and return the list of what the plug has been told."""
    switched = []

    async def switch(call):
        assert call.data["entity_id"] == [PLUG]
        switched.append(call.service.removeprefix("turn_"))
        hass.states.async_set(PLUG, switched[-1])

    hass.states.async_set(PLUG, "off")
    for action in ("turn_on", "turn_off"):
        hass.services.async_register("switch", action, switch)
    home.report(humidity=75)
    await home.add(watches=[DAMP])
    await home.run(humidity=75)
    return switched


async def test_follows_the_watch(hass, home, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    assert switched == ["on"]
    for humidity in range(74, 40, -2):
        await home.run(humidity=humidity)
    assert switched == ["on", "off"]
    humidity = 42
    while hass.states.get(PLUG).state == "off" and humidity < 80:
        await home.run(humidity=(humidity := humidity + 1))
    assert switched == ["on", "off", "on"]
    assert humidity <= 70


async def test_runs_on_through_a_reload_and_a_restart(home, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    await home.reload()
    await automation.restart(minutes=3)
    await home.load()
    await home.run(8, humidity=75)
    assert set(switched) == {"on"}


async def test_stops_when_the_watch_stays_blind(home, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    await home.run(5, humidity="unavailable")
    assert switched == ["on"]
    await home.run(4, humidity="unavailable")
    assert switched == ["on", "off"]


async def test_stops_when_the_place_does_not_start(home, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    await automation.restart(minutes=1)
    await home.run(8)
    assert switched == ["on", "off"]


async def test_keeps_to_its_hours(home, automation, switched):
    hours = {"earliest": "13:20:00", "latest": "13:40:00"}
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG, **hours)
    await home.run(4, humidity=75)
    assert switched == ["off", "on"]
    await home.run(4, humidity=75)
    assert switched == ["off", "on", "off"]


async def test_a_plug_that_comes_back_is_switched_again(hass, home, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    for state in ("unavailable", "off"):
        hass.states.async_set(PLUG, state)
        await home.settle()
    assert switched == ["on", "on"]


async def test_saving_automations_does_not_overrule_a_person(hass, automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    await automation.home.wait(minutes=1)
    hass.states.async_set(PLUG, "off")
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    assert switched == ["on"]


async def test_new_hours_take_effect_when_they_are_saved(automation, switched):
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG)
    await automation.home.wait(minutes=1)
    hours = {"earliest": "20:00:00", "latest": "22:00:00"}
    await automation.create("before_damp", watch=WATCH, dehumidifier=PLUG, **hours)
    assert switched == ["on", "off"]
