"""Home Assistant's own thermostat heats a room, and the blueprint has it warm by seven."""

from datetime import UTC, datetime, timedelta
import json

import pytest

from devtools.instance import Scenario, running
from devtools.simulation import SITE
from tests.real.places import add_place

START = datetime(2027, 1, 11, 19, 1, tzinfo=UTC).timestamp()
SENSOR, HEATER, THERMOSTAT = "sensor.study_air", "input_boolean.heater", "climate.radiator"
CELSIUS = {"unit_of_measurement": "°C", "device_class": "temperature"}
STEP = timedelta(minutes=5)


class Room:
    """Air and walls, and a radiator that takes a quarter of an hour to warm up."""

    air = walls = 18.0
    radiator = 0.0

    def step(self, heating):
        self.radiator += 0.3 * (heating - self.radiator)
        flow = 0.04 * (self.walls - self.air)
        self.air += 0.36 * self.radiator + flow + 0.004 * (3 - self.air)
        self.walls -= 0.15 * flow
        return round(self.air, 1)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home"), Scenario.around(START)) as instance:
        thermostat = {"platform": "generic_thermostat", "name": "Radiator", "heater": HEATER}
        thermostat |= {"target_sensor": SENSOR, "target_temp": 16, "initial_hvac_mode": "heat"}
        thermostat |= {"cold_tolerance": 0.1, "hot_tolerance": 0.1}
        with (instance.folder / "configuration.yaml").open("a") as file:
            file.write(f"input_boolean: {{heater: }}\nclimate: {json.dumps([thermostat])}\n")
        instance.restart()
        yield instance


def write_two_weeks(path, room):
    lines, heating = ["time,temperature (°C),heating_setpoint (°C),heating"], False
    for ago in range(14 * 288, 0, -1):
        moment = datetime.fromtimestamp(START, SITE.time_zone) - ago * STEP
        setpoint = 21 if 6 <= moment.hour < 20 else 16
        heating = room.air < setpoint + (0.1 if heating else -0.1)
        lines.append(f"{moment.isoformat()},{round(room.air, 1)},{setpoint},{heating:d}")
        room.step(heating)
    path.write_text("\n".join(lines))


def test_warm_on_two_mornings_and_off_is_off(home):
    room = Room()
    write_two_weeks(path := home.folder / "study.csv", room)

    def report():
        reading = room.step(home.state(HEATER)["state"] == "on")
        home.rest(f"/api/states/{SENSOR}", {"state": reading, "attributes": CELSIUS})

    def live_until(hour):
        """Return the minutes for which the room was warm just before that hour."""
        warm = 0
        while (now := datetime.fromtimestamp(home.now, SITE.time_zone)).hour != hour:
            report()
            home.skip(minutes=5)
            warm = warm + 5 if room.air > 20.5 else 0
            if now.hour == 20:
                home.call("climate.set_temperature", entity_id=THERMOSTAT, temperature=16)
        return warm

    report()
    place = add_place(home, {"name": "Study", "temperature": SENSOR}, {"thermostat": THERMOSTAT})
    home.call("weatherglass.import_history", config_entry_id=place, path=str(path))
    home.call("weatherglass.install_blueprints")
    inputs = {"place": place, "thermostat": THERMOSTAT, "temperature": 21, "fixed_minutes": 0}
    blueprint = {"path": "weatherglass/warm_by.yaml", "input": inputs}
    home.rest("/api/config/automation/config/warm", {"alias": "warm", "use_blueprint": blueprint})
    home.wait_until(lambda: home.state("automation.warm"))

    for restarts in (False, True):
        live_until(2)
        assert home.state(THERMOSTAT)["attributes"]["temperature"] == 16
        if restarts:
            home.restart()
        assert 0 < live_until(7) <= 45

    live_until(18)
    off = {"config_entry_id": place, "quantities": "temperature", "hours": 15}
    foreseen = home.ask("weatherglass.get_forecast", **off, setpoints=[{"temperature": "off"}])
    home.call("climate.turn_off", entity_id=THERMOSTAT)
    live_until(19)
    forecast = home.ask("weatherglass.get_forecast", **off | {"hours": 14})
    live_until(9)
    assert home.state(THERMOSTAT)["state"] == "off"
    for answer in (foreseen, forecast):
        at_nine = answer["temperature"]["forecast"][-1]
        assert at_nine["lower"] <= room.air <= at_nine["upper"]
        assert at_nine["value"] == pytest.approx(room.air, abs=1.5)
