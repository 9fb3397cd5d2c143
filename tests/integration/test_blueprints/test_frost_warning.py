import re

from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util
from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from tests.integration.home import watch

WATCH = "binary_sensor.garden_frost"
WARNING, BLIND, WATCHING = (f"Garden Frost {end}" for end in ("warning", "is blind", "is watching"))


@pytest.fixture
async def mild(home, automation):
    home.report(temperature=14)
    await home.add(watches=[watch()])
    await home.run(temperature=14)
    assert home.hass.states.get(WATCH).state == "off"


async def cool(home):
    """Cool until the watch turns on, and return the temperature then."""
    for temperature in range(13, 0, -1):
        await home.run(temperature=temperature)
        if home.hass.states.get(WATCH).state == "on":
            await home.wait(seconds=3)
            return temperature
    pytest.fail("no alarm ahead of the frost")


def titles(automation):
    return [title for title, _ in automation.told()]


@pytest.mark.usefixtures("mild")
async def test_warns_once_ahead_of_the_frost(hass, home, automation):
    phones = async_mock_service(hass, "notify", "send_message")
    await automation.create("frost_warning", watch=WATCH, notifiers=["notify.phone"])
    await home.run(2, temperature=14)
    assert automation.told() == []

    temperature = await cool(home)
    chance = home.state("frost_probability").state
    start = dt_util.as_local(dt_util.parse_datetime(home.state("frost_expected").state))
    message = f"There is a {chance} % chance that it falls below 0 °C, at about {start:%H:%M}."
    for colder in range(temperature, -3, -1):
        await home.run(temperature=colder)

    assert automation.told() == [(WARNING, message)]
    assert [call.data for call in phones] == [
        {"entity_id": ["notify.phone"], "title": WARNING, "message": message}
    ]


@pytest.mark.usefixtures("mild")
async def test_does_not_repeat_after_a_reload_or_a_restart(hass, home, automation):
    await automation.create("frost_warning", watch=WATCH)
    temperature = await cool(home)
    assert titles(automation) == [WARNING]

    await home.reload()
    await home.run(2, temperature=temperature)
    await automation.restart(minutes=3)
    await home.wait(minutes=5)
    assert hass.states.get(WATCH).state == "unavailable"
    await home.load()
    await home.run(8, temperature=temperature)

    assert hass.states.get(WATCH).state == "on"
    assert automation.told() == []


@pytest.mark.usefixtures("mild")
async def test_warns_of_the_next_alarm_too(hass, home, automation):
    await automation.create("frost_warning", watch=WATCH)
    for temperature in range(await cool(home), 30):
        await home.run(temperature=temperature)
    await home.run(8, minutes=30, temperature=29)
    assert hass.states.get(WATCH).state == "off"
    assert titles(automation) == [WARNING]

    for temperature in range(29, 0, -1):
        await home.run(temperature=temperature)
    assert titles(automation) == [WARNING]


async def test_an_alarm_from_the_first_minutes_of_a_place_is_told_once(home, automation):
    home.report(temperature=-2)
    await home.add(watches=[watch()])
    await automation.create("frost_warning", watch=WATCH)
    await home.reload()
    await home.run(3, temperature=-2)
    assert automation.told() == [(WARNING, "It is below 0 °C now.")]


@pytest.mark.usefixtures("mild")
async def test_tells_once_of_blindness_and_of_its_end(home, automation):
    await automation.create("frost_warning", watch=WATCH)
    await home.run(6, temperature="unavailable")
    assert automation.told() == []
    await home.run(12, temperature="unavailable")
    assert titles(automation) == [BLIND]
    await home.run(3, temperature=14)
    assert titles(automation) == [WATCHING]


@pytest.mark.usefixtures("mild")
async def test_blindness_does_not_hide_the_frost_that_follows(home, automation):
    await automation.create("frost_warning", watch=WATCH, blind_minutes=10)
    await home.run(4, temperature="unavailable")
    await home.run(4, temperature=-1)
    assert titles(automation) == [BLIND, WARNING]


@pytest.mark.usefixtures("mild")
async def test_a_place_that_does_not_start_is_blind(home, automation):
    await automation.create("frost_warning", watch=WATCH)
    await automation.restart(minutes=1)
    await home.run(5)
    assert automation.told() == []
    await home.run(5)
    assert titles(automation) == [BLIND]


@pytest.mark.usefixtures("mild")
async def test_a_deleted_watch_is_blind(hass, home, automation):
    await automation.create("frost_warning", watch=WATCH)
    hass.config_entries.async_remove_subentry(home.entry, *home.entry.subentries)
    await home.run(10, temperature=14)
    assert hass.states.get(WATCH) is None
    assert titles(automation) == [f"{WATCH} is blind"]


@pytest.mark.usefixtures("mild")
@pytest.mark.parametrize("mistake", ["rename", "delete the place"])
async def test_a_watch_that_goes_after_a_first_message_is_blind(hass, home, automation, mistake):
    await automation.create("frost_warning", watch=WATCH)
    await cool(home)
    assert titles(automation) == [WARNING]
    if mistake == "rename":
        er.async_get(hass).async_update_entity(WATCH, new_entity_id="binary_sensor.frost")
    else:
        await hass.config_entries.async_remove(home.entry.entry_id)
    await home.run(8, temperature=3)
    [(title, message)] = automation.told()
    assert title == f"{WATCH} is blind"
    assert "renamed or deleted" in message


@pytest.mark.usefixtures("mild")
async def test_fahrenheit_and_renamed_sensors(hass, home, automation):
    hass.config.units = US_CUSTOMARY_SYSTEM
    registry = er.async_get(hass)
    registry.async_update_entity("sensor.garden_frost_probability", new_entity_id="sensor.a")
    registry.async_update_entity("sensor.garden_frost_expected", new_entity_id="sensor.b")
    await automation.create("frost_warning", watch=WATCH)
    await cool(home)
    [(_, message)] = automation.told()
    assert re.fullmatch(r"There is a \d+ % chance .* below 32 °F, at about \d\d:\d\d\.", message)


@pytest.mark.usefixtures("mild")
async def test_warns_without_its_other_sensors(hass, home, automation):
    er.async_get(hass).async_remove("sensor.garden_frost_expected")
    await automation.create("frost_warning", watch=WATCH)
    await cool(home)
    assert automation.told() == [(WARNING, "It may fall below 0 °C within 18 h.")]


@pytest.mark.usefixtures("mild")
async def test_running_it_by_hand_sends_the_present_state(automation):
    await automation.create("frost_warning", watch=WATCH)
    await automation.trigger()
    assert titles(automation) == [WATCHING]


async def test_a_heat_watch_is_not_told_as_frost(home, automation):
    await home.add(watches=[watch("Heat", direction="above", threshold=-40, duration=12)])
    await automation.create("frost_warning", watch="binary_sensor.garden_heat")
    [(title, message)] = automation.told()
    assert title == "Garden Heat warning"
    assert "chance that it rises above -40 °C" in message
    await home.run(4, minutes=30, temperature="unavailable")
    [(_, message)] = automation.told()
    assert message == "It has no current reading, so it cannot warn you. Check the sensor."


@pytest.mark.parametrize(
    ("language", "country", "title", "message"),
    [
        ("de", "DE", "Warnung: Garden Frost", r".* gegen \d\d:\d\d unter 60 °C fällt, .*"),
        ("en", "US", WARNING, r".* below 60 °C, at about 1:\d\d PM\."),
        ("pl", "PL", WARNING, r".* below 60 °C, at about 13:\d\d\."),
    ],
)
async def test_follows_the_homes_language_and_clock(
    home, automation, language, country, title, message
):
    await home.add(watches=[watch(threshold=60, duration=12)])
    await home.hass.config.async_update(language=language, country=country)
    await automation.create("frost_warning", watch=WATCH)
    [told] = automation.told()
    assert told[0] == title
    assert re.fullmatch(message, told[1])
