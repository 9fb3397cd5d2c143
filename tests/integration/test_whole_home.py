"""What the forms guess, offer and add along with a place."""

from homeassistant.const import EntityCategory
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er
import pytest

from tests.integration.home import ATTRIBUTES, GARDEN
from tests.integration.house import first_form, set_up, show

THERMOMETER = ATTRIBUTES["temperature"]


def put(home, area, entity_id, reading, attributes=THERMOMETER, **entry):
    domain, name = entity_id.split(".")
    registry = er.async_get(home.hass)
    registry.async_get_or_create(domain, "test", name, suggested_object_id=name, **entry)
    if area:
        area_id = ar.async_get(home.hass).async_get_or_create(area).id
        registry.async_update_entity(entity_id, area_id=area_id)
    show(home, entity_id, reading, **attributes)


def field(form, name):
    return form["data_schema"].schema[name].config


async def test_ticked_areas_get_places_with_their_links(hass, home):
    put(home, "Bedroom", "sensor.a_plug", 41, entity_category=EntityCategory.DIAGNOSTIC)
    put(home, "Bedroom", "sensor.bedroom", 19)
    put(home, "Bedroom", "sensor.bedroom_damp", 50, ATTRIBUTES["humidity"])
    put(home, "Hall", "climate.hall", "heat", {"current_temperature": 20, "temperature": 21})
    put(home, "Attic", "sensor.attic", 12)
    put(home, "Garage", "sensor.lamp", 5, {"device_class": "power"})

    form = await first_form(home, name="Garden", temperature=GARDEN["temperature"])
    assert [option["label"] for option in field(form, "areas")["options"]] == [
        "Attic: attic",
        "Bedroom: bedroom, bedroom damp",
        "Hall: hall",
    ]
    await hass.config_entries.flow.async_configure(form["flow_id"], {"areas": ["bedroom", "hall"]})
    await home.settle()
    places = {
        e.title: dict(e.data) for e in hass.config_entries.async_loaded_entries("weatherglass")
    }
    indoors = {"placement": "indoor", "outdoor_temperature": GARDEN["temperature"]}
    assert places == {
        "Garden": {"temperature": GARDEN["temperature"], "placement": "outdoor"},
        "Bedroom": {"temperature": "sensor.bedroom", "humidity": "sensor.bedroom_damp", **indoors},
        "Hall": {"temperature": "climate.hall", "thermostat": "climate.hall", **indoors},
    }

    show(home, "sensor.shed", 3, **THERMOMETER)
    form = await first_form(home, temperature="sensor.shed")
    assert [option["value"] for option in field(form, "areas")["options"]] == ["attic"]


@pytest.mark.parametrize(
    ("name", "area", "reading", "placement", "watches", "has_weather"),
    [
        ("Spot", "Balkon", 21, "outdoor", 1, True),
        ("Spot", "Cellar", 8, "indoor", 0, False),
        ("Spot", None, 21, "indoor", 0, False),
        ("Spot", None, 4, "outdoor", 1, True),
        ("Gewächshaus", "Garten", 4, "indoor", 1, False),
        ("Swimming pool", "Garden", 12, "indoor", 0, False),
    ],
)
async def test_the_sort_of_place_is_guessed(
    hass, home, name, area, reading, placement, watches, has_weather
):
    put(home, area, "sensor.spot", reading)
    entry = await set_up(home, name=name, temperature="sensor.spot")
    assert (entry.data["placement"], len(entry.subentries)) == (placement, watches)
    assert bool(hass.states.async_all("weather")) is has_weather


async def test_a_pool_is_water_even_outdoors(hass, home):
    put(home, None, "sensor.spot", 12)
    entry = await set_up(home, name="Pool", temperature="sensor.spot", placement="outdoor")
    assert list(entry.data["series"]) == ["water_temperature"]
    assert not hass.states.async_all("weather")


async def test_pickers_go_by_unit_too_and_leave_out_our_own(hass, home):
    await home.add()
    show(home, "sensor.plain", 5, unit_of_measurement="°C")
    show(home, "number.dial", 5, unit_of_measurement="°F")
    form = await hass.config_entries.flow.async_init("weatherglass", context={"source": "user"})
    everything = set(hass.states.async_entity_ids(("sensor", "number")))
    assert everything - set(field(form, "temperature")["exclude_entities"]) == {
        GARDEN["temperature"],
        "sensor.plain",
        "number.dial",
    }
