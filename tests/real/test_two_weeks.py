"""Two weeks of mixed nights, with a restart, a reload and a dropout: one message for each frost."""

from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path
import shutil

import numpy as np
import pytest

from custom_components.weatherglass.engine import SLOT_SECONDS, News
from custom_components.weatherglass.engine.series.air import AIR_TEMPERATURE
from devtools.demo import GARDEN, GARDEN_LINKS
from devtools.instance import Scenario, running
from tests.real.places import add_place

SCENARIO = Scenario.around(datetime(2027, 3, 20, 12, 1, tzinfo=UTC).timestamp(), days_before=37)
WATCH = "binary_sensor.garden_frost"
RELEASED = Path(__file__).with_name("fixtures") / "frost_warning_as_released.yaml"
HOUR = 3600


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home"), SCENARIO) as instance:
        instance.record_past(10)
        yield instance


def note(title):
    data = {"title": title, "message": "{{ now().timestamp() }}"}
    return [{"action": "persistent_notification.create", "data": data}]


def add_automations(home):
    home.call("weatherglass.install_blueprints")
    shutil.copy(RELEASED, home.folder / "blueprints/automation/weatherglass")
    automations = {
        name: {
            "use_blueprint": {
                "path": f"weatherglass/{file}",
                "input": {"watch": WATCH, "actions": note(name + " {{ news }}")},
            }
        }
        for name, file in (("blueprint", "frost_warning.yaml"), ("released", RELEASED.name))
    }
    device = home.websocket("config/entity_registry/get", entity_id=WATCH)["device_id"]
    for news in News:
        trigger = {"trigger": "device", "domain": "weatherglass", "device_id": device, "type": news}
        automations[news] = {"triggers": trigger, "actions": note(news)}
    for name, automation in automations.items():
        home.rest(f"/api/config/automation/config/{name}", {"alias": name, **automation})
        home.wait_until(lambda name=name: home.state(f"automation.{name}"))


def notices(home):
    """Leave out older releases' complaint that analytics has no network."""
    return [
        n for n in home.websocket("persistent_notification/get") if n["title"] != "Invalid config"
    ]


def frosts(start, end):
    """Return when each frost began. Crossings less than two hours apart are one."""
    times = SCENARIO.garden.slots * SLOT_SECONDS
    frosty = times[
        (SCENARIO.garden.readings[AIR_TEMPERATURE] < 0) & (start < times) & (times < end)
    ]
    return frosty[np.diff(frosty, prepend=0) > 2 * HOUR + SLOT_SECONDS]


def test_each_frost_is_announced_once_and_in_time(home):
    place = add_place(home, GARDEN, GARDEN_LINKS)
    add_automations(home)
    assert home.state(WATCH)["state"] == "off"
    start, told = home.now, defaultdict(set)

    def collect():
        for notice in notices(home):
            told[notice["title"]].add(float(notice["message"]))

    def drop_out():
        home.disturb(GARDEN["temperature"], available=False)
        home.skip(minutes=20)
        home.disturb(GARDEN["temperature"])

    def reload():
        home.rest(f"/api/config/config_entries/entry/{place}/reload", {})

    # Each mishap comes once in an evening when a frost is expected, and once in a frost.
    mishaps = {1: home.restart, 2: reload, 3: drop_out}
    for day in range(14):
        for hours in (6, 11, 7):
            collect()
            if hours != 6 and day - 9 in mishaps:
                mishaps[day - 9]()
            home.skip(hours=hours)
    collect()

    began, expected = frosts(start, home.now), sorted(told["expected"])
    assert 5 <= len(began) <= 11
    assert len(told["started"]) == len(began)
    for before, frost in zip([start - HOUR, *began], began, strict=False):
        # Warnings of earlier nights that stayed mild have been called off.
        (warning,) = (time for time in expected if max(before, frost - 19 * HOUR) < time <= frost)
        assert frost - warning >= 3 * HOUR
    for name in ("blueprint frost", "released frost"):
        assert sorted(told[name]) == pytest.approx(expected, abs=2 * SLOT_SECONDS, rel=0)
    assert {title for title, times in told.items() if times} <= {
        *("blueprint frost", "released frost", "expected", "started", "ended", "called_off")
    }
