from math import nan

from homeassistant.components.climate import ClimateEntity, ClimateEntityFeature, HVACMode
from homeassistant.setup import async_setup_component
import pytest

from custom_components.weatherglass.ingest import climate
from custom_components.weatherglass.ingest.sources import Source

SYSTEMS = ["metric", "us_customary"]
UNRECORDED = ("min_temp", "max_temp")


class Thermostat(ClimateEntity):
    _attr_name = "Room"
    _attr_hvac_modes = (HVACMode.HEAT, HVACMode.COOL, HVACMode.AUTO)
    _attr_supported_features = ClimateEntityFeature.TARGET_TEMPERATURE
    _attr_native_temperature_unit = "°C"

    def __init__(self, mode, target, dial):
        self._attr_hvac_mode, self._attr_native_target_temperature = HVACMode(mode), target
        self._attr_min_temp, self._attr_max_temp = dial


def read(hass, mode, attributes):
    return Source.in_field("thermostat", "climate.room").read(hass, mode, attributes)[:2]


@pytest.mark.parametrize("written_in", SYSTEMS)
@pytest.mark.parametrize("read_in", SYSTEMS)
@pytest.mark.parametrize(
    ("mode", "target", "dial", "expected"),
    [
        ("heat", 21, (7, 35), [21, nan]),
        ("auto", 21, (4.5, 30.5), [21, 21]),
        ("heat", 80, (40, 110), [80, nan]),  # A sauna.
        ("cool", -18, (-24, -14), [nan, -18]),  # A freezer.
        ("heat", 5, (0, 20), [5, nan]),  # A greenhouse.
        ("heat", 30.5, (7, 35), [30.5, nan]),  # A terrarium.
        ("heat", 30, (5, 30), [30, nan]),
        ("cool", 30.5, (4.5, 30.5), [nan, 30.5]),
        ("auto", 4.5, (4.5, 29.5), [nan, nan]),  # eQ-3.
        ("heat", 30, (4.5, 29.5), [nan, nan]),
        ("heat", 30.5, (4.5, 30.5), [nan, nan]),  # Homematic.
        ("heat", 4.5, (5, 30), [nan, nan]),
        ("auto", 30.5, (5, 30), [nan, nan]),
        ("auto", 5, (5, 25), [nan, nan]),  # Tado.
        ("heat", 28.5, (7.5, 28.5), [nan, nan]),  # Comet Blue.
    ],
)
async def test_a_state_means_the_same_whatever_the_homes_units(
    hass, written_in, read_in, mode, target, dial, expected
):
    await hass.config.async_update(unit_system=written_in)
    await async_setup_component(hass, "climate", {})
    await hass.data["climate"].async_add_entities([Thermostat(mode, target, dial)])
    await hass.config.async_update(unit_system=read_in)
    live = hass.states.get("climate.room").attributes
    # Older releases of Home Assistant name no unit.
    for dropped in ((), UNRECORDED, ("temperature_unit",), (*UNRECORDED, "temperature_unit")):
        attributes = {key: value for key, value in live.items() if key not in dropped}
        assert read(hass, mode, attributes) == pytest.approx(expected, abs=0.3, nan_ok=True)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("target", "expected"), [(21, 21), (70, 21.1), (4.5, nan), (40, nan), (30.5, nan), (87, nan)]
)
async def test_with_no_entity_to_ask_it_is_taken_for_a_rooms(hass, system, target, expected):
    await hass.config.async_update(unit_system=system)
    heating, _ = read(hass, "heat", {"temperature": target})
    assert heating == pytest.approx(expected, abs=0.1, nan_ok=True)


@pytest.mark.parametrize(
    ("mode", "doing", "expected"),
    [
        ("heat", "heating", 1),
        ("heat", "idle", 0),
        ("heat_cool", "cooling", -1),
        ("heat", None, nan),
        ("off", None, 0),
        ("unavailable", "heating", nan),
    ],
)
def test_what_it_is_doing(mode, doing, expected):
    assert climate.action(mode, {"hvac_action": doing}) == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize(
    ("mode", "target", "expected"),
    [("eco", 55, 55), ("heat_pump", 140, 60), ("off", 55, nan), ("unavailable", None, nan)],
)
async def test_a_water_heater_heats_in_any_mode_but_off(hass, system, mode, target, expected):
    if (system, target) == ("us_customary", 55):
        target = 131
    await hass.config.async_update(unit_system=system)
    aims = climate.setpoints(hass, "water_heater.tank", mode, {"temperature": target})
    assert aims == pytest.approx([expected, nan], nan_ok=True)
