"""A house's meter, its power sensor and its roof, over days with a restart and an outage."""

from datetime import UTC, datetime

import pytest

from devtools.demo import HOUSE, HOUSE_METER, HOUSE_POWER, ROOF
from devtools.instance import Scenario, running
from devtools.instance.client import ApiError
from tests.real.places import add_place

START = datetime(2027, 4, 20, 12, 1, tzinfo=UTC).timestamp()
METERED, POWERED = "sensor.house_electricity", "sensor.mains_house_power"
EVENING = {"name": "Evening", "direction": "above", "threshold": 2, "window": 4, "probability": 50}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home"), Scenario.around(START)) as instance:
        instance.record_past(21)
        yield instance


def number(home, entity_id):
    return float(home.state(entity_id)["state"])


def test_three_days_of_a_house(home):
    with pytest.raises(ApiError, match="listed_not_solar"):
        add_place(home, {"name": "Roof", "solar": ["sensor.simulated_room_temperature"]})
    house = add_place(home, HOUSE)
    add_place(home, {"name": "Mains", "sensors": [HOUSE_POWER]})
    add_place(home, ROOF)
    home.add_subentry(house, "watch", {"preset": "energy_total"}, EVENING)
    home.skip(hours=9)  # To an hour before midnight.

    def outage():
        home.disturb(HOUSE_METER, available=False)
        home.skip(hours=3)
        home.disturb(HOUSE_METER)

    def restart():
        home.restart()
        home.skip(hours=3)

    for mishap in (restart, outage, lambda: home.skip(hours=3)):
        metered, powered = (number(home, f"{one}_expected_tomorrow") for one in (METERED, POWERED))
        assert powered == pytest.approx(metered, rel=0.03)
        assert number(home, "sensor.roof_solar_energy_expected_tomorrow") > 5, "while it sleeps"
        home.skip(hours=1)
        at_midnight = number(home, HOUSE_METER)
        home.skip(hours=8)
        mishap()
        home.skip(hours=12)
        today = home.state(f"{METERED}_expected_today")
        used = number(home, HOUSE_METER) - at_midnight
        assert today["attributes"]["so_far"] == pytest.approx(used, rel=0.06)
        assert used < float(today["state"]) == pytest.approx(metered, rel=0.25)
        for name in ("house", "mains", "roof"):
            assert home.state(f"sensor.{name}_status")["state"] == "ready"

    scorecard = home.ask("weatherglass.get_scorecard", config_entry_id=house)
    assert scorecard["targets"]["energy"]["live"]["tomorrow"]["count"] > 0
    (evening,) = scorecard["watches"]
    assert evening["caught"] >= 3
    assert evening["missed"] == 0
    assert home.websocket("repairs/list_issues")["issues"] == []
