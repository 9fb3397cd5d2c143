"""A real Home Assistant with a simulated home: four places, weeks of history and a dashboard."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
import errno
from functools import partial
from pathlib import Path
import signal
from tempfile import TemporaryDirectory
import time

from homeassistant.const import RESTART_EXIT_CODE

from .dashboard import dashboard
from .instance import PASSWORD, USERNAME, Instance, Scenario, running

DASHBOARD = "weatherglass-demo"
PROVIDER = "weather.simulated_provider"
THERMOSTAT = "climate.simulated_thermostat"
GARDEN = {
    "name": "Garden",
    "temperature": "sensor.simulated_garden_temperature",
    "humidity": "sensor.simulated_garden_humidity",
    "pressure": "sensor.simulated_garden_pressure",
    "placement": "outdoor",
}
GARDEN_LINKS = {"weather": PROVIDER}
LIVING_ROOM = {
    "name": "Living room",
    "temperature": "sensor.simulated_room_temperature",
    "humidity": "sensor.simulated_room_humidity",
    "placement": "indoor",
}
LIVING_ROOM_LINKS = GARDEN_LINKS | {
    "thermostat": THERMOSTAT,
    "outdoor_temperature": GARDEN["temperature"],
}
CARBON_DIOXIDE = "sensor.simulated_room_carbon_dioxide"
HOUSE_METER = "sensor.simulated_house_energy"
HOUSE_POWER = "sensor.simulated_house_power"
ROOF_METER = "sensor.simulated_roof_energy"
HOUSE = {"name": "House", "sensors": [HOUSE_METER]}
HOUSE_LINKS = GARDEN_LINKS | {"outdoor_temperature": GARDEN["temperature"]}
ROOF = {"name": "Roof", "solar": [ROOF_METER], "placement": "outdoor"}
_HEAVY_DAY = {
    "name": "Heavy day",
    "direction": "above",
    "threshold": 20,
    "window": 24,
    "probability": 70,
}
_OPEN_WINDOW = {
    "name": "Open window",
    "quantity": "temperature",
    "direction": "below",
    "sensitivity": "monthly",
}
_RECORDED_DAYS = 60


@dataclass(frozen=True)
class Demo:
    """The running demo, and its places' config entry IDs."""

    instance: Instance
    outdoor: str
    indoor: str
    house: str
    roof: str


@contextmanager
def demo_home(
    folder: Path,
    *,
    port: int = 0,
    live_hours: int = 74,
    now: float | None = None,
    unit_system: str = "metric",
) -> Iterator[Demo]:
    """Run the demo in a new or empty folder, with its clock at `now` or at the real time.

    The places are added `live_hours` earlier and the clock skips from there, so that they have a
    track record of their own and can compare themselves with the provider.
    """
    start = (now or time.time()) - 3600 * live_hours
    scenario = Scenario.around(start, days_before=_RECORDED_DAYS + 1)
    with running(folder, scenario, port=port, unit_system=unit_system) as instance:
        instance.record_past(_RECORDED_DAYS)
        outdoor = instance.add_entry("weatherglass", GARDEN, GARDEN_LINKS)
        room = {**LIVING_ROOM, "sensors": [CARBON_DIOXIDE]}
        indoor = instance.add_entry("weatherglass", room, LIVING_ROOM_LINKS)
        house = instance.add_entry("weatherglass", HOUSE, HOUSE_LINKS)
        roof = instance.add_entry("weatherglass", ROOF, GARDEN_LINKS)
        set_up_energy(instance, roof)
        # A new watch reloads its place, which had better have read the recorder by then.
        instance.skip()
        instance.add_subentry(house, "watch", {"preset": "energy_total"}, _HEAVY_DAY)
        instance.add_subentry(indoor, "watch", {"preset": "open_window"}, _OPEN_WINDOW)
        for name in ("house_heavy_day", "living_room_open_window"):
            instance.wait_until(partial(instance.state, f"binary_sensor.{name}"))
        instance.skip(hours=live_hours)
        instance.websocket(
            "lovelace/dashboards/create",
            url_path=DASHBOARD,
            title="Weatherglass",
            icon="mdi:weather-partly-cloudy",
        )
        config = dashboard(outdoor, indoor, house, roof)
        instance.websocket("lovelace/config/save", url_path=DASHBOARD, config=config)
        instance.websocket(
            "frontend/set_system_data", key="core", value={"default_panel": DASHBOARD}
        )
        yield Demo(instance, outdoor, indoor, house, roof)


def set_up_energy(instance: Instance, roof: str) -> None:
    """Give the Energy dashboard the two meters, and the place `roof` as its solar forecast."""
    solar = {"type": "solar", "stat_energy_from": ROOF_METER, "config_entry_solar_forecast": [roof]}
    use = {"type": "home", "stat_energy_to": HOUSE_METER}
    instance.websocket("energy/save_prefs", energy_sources=[solar, use])


def main() -> None:
    """Run the demo until it is interrupted."""
    parser = ArgumentParser(prog="scripts/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="0 takes any free port")
    parser.add_argument("--units", choices=("metric", "us_customary"), default="metric")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    print("Starting Home Assistant and playing it two months of weather...", flush=True)
    try:
        with suppress(KeyboardInterrupt):
            _serve(options.port, options.units)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        parser.error(f"port {options.port} is taken; choose another with --port")


def _serve(port: int, unit_system: str) -> None:
    with (
        TemporaryDirectory(prefix="weatherglass-demo-") as folder,
        demo_home(Path(folder), port=port, unit_system=unit_system) as demo,
    ):
        print(
            f"\n  Open {demo.instance.url} and log in as {USERNAME}, password {PASSWORD}.\n"
            "  The sensors, the thermostat and the weather provider are all simulated.\n"
            f"  The log is {demo.instance.log_file}. Ctrl+C stops the demo and deletes its data.",
            flush=True,
        )
        while demo.instance.wait() == RESTART_EXIT_CODE:
            demo.instance.start()


if __name__ == "__main__":
    main()
