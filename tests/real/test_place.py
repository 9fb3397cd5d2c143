import pytest

from devtools.demo import GARDEN
from tests.real.places import add_place, assert_forecasting, forecasts

IN_AN_HOUR = "sensor.garden_temperature_in_1_h"


def figures(state):
    return [float(state["state"]), state["attributes"]["lower"], state["attributes"]["upper"]]


def exported(home, place):
    path = home.folder / "export.csv"
    home.ask("weatherglass.export_history", config_entry_id=place, path=str(path), overwrite=True)
    return path.read_text().splitlines()


def test_sources_in_fahrenheit_and_inches_give_18_forecasts(home):
    add_place(home, GARDEN)

    assert_forecasting(home, 18)
    soonest = {
        state["attributes"]["target"]: state
        for state in forecasts(home)
        if state["attributes"]["horizon_minutes"] == 15
    }
    for target, unit, near in [
        ("temperature", "°F", 2),
        ("humidity", "%", 5),
        ("pressure", "inHg", 0.03),
    ]:
        source, forecast = home.state(GARDEN[target]), soonest[target]
        assert source["attributes"]["unit_of_measurement"] == unit
        assert forecast["attributes"]["unit_of_measurement"] == unit
        assert float(forecast["state"]) == pytest.approx(float(source["state"]), abs=near)


def test_the_band_follows_the_display_unit(home):
    add_place(home, GARDEN)
    in_celsius = [(value - 32) / 1.8 for value in figures(home.state(IN_AN_HOUR))]

    home.websocket(
        "config/entity_registry/update",
        entity_id=IN_AN_HOUR,
        options_domain="sensor",
        options={"unit_of_measurement": "°C"},
    )

    state = home.state(IN_AN_HOUR)
    assert state["attributes"]["unit_of_measurement"] == "°C"
    assert figures(state) == pytest.approx(in_celsius, abs=0.1)


def test_ten_days_in_the_recorder_make_a_place_ready(home):
    place = add_place(home, GARDEN)

    assert home.state("sensor.garden_status")["state"] == "ready"
    targets = home.ask("weatherglass.get_scorecard", config_entry_id=place)["targets"]
    assert list(targets) == ["temperature", "humidity", "pressure"]
    for target, card in targets.items():
        for minutes in (15, 60, 180, 360, 720, 1440):
            assert card["replayed"][f"{minutes}min"]["count"] >= 7 * 24
        assert home.state(f"sensor.garden_{target}_skill")["attributes"]["scorecard"]
    assert float(home.state("sensor.garden_temperature_skill")["state"]) > 0


def test_a_restart_keeps_history_weights_and_scores(home):
    place = add_place(home, GARDEN)
    home.skip(hours=4)
    history = exported(home, place)
    card = home.ask("weatherglass.get_scorecard", config_entry_id=place)
    assert len(history) > 9 * 24
    assert any(score["count"] for score in card["targets"]["temperature"]["live"].values())

    home.restart()
    home.skip()

    assert exported(home, place) == history
    assert home.ask("weatherglass.get_scorecard", config_entry_id=place) == card
    assert home.state("sensor.garden_status")["state"] == "ready"
    home.skip(minutes=15)
    assert_forecasting(home, 18)
