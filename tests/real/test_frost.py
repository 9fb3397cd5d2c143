from devtools.demo import GARDEN
from tests.real.places import add_place

THERMOMETER = GARDEN["temperature"]
WATCH = "binary_sensor.garden_tomatoes"


def notifications(home):
    return [
        notice
        for notice in home.websocket("persistent_notification/get")
        if "Tom" in notice["title"]
    ]


def test_the_frost_blueprint_warns_once_and_in_time(home):
    place = add_place(home, GARDEN)
    home.add_subentry(
        place,
        "watch",
        {"preset": "frost"},
        {"name": "Tomatoes", "direction": "below", "threshold": 32, "window": 6, "probability": 30},
    )
    home.wait_until(lambda: home.state(WATCH))
    home.call("weatherglass.install_blueprints")
    blueprint = {"path": "weatherglass/frost_warning.yaml", "input": {"watch": WATCH}}
    home.rest("/api/config/automation/config/frost", {"alias": "Frost", "use_blueprint": blueprint})
    home.wait_until(lambda: home.state("automation.frost"))
    home.skip(minutes=10)
    assert home.state(WATCH)["state"] == "off"
    assert notifications(home) == []

    # It gets colder by 1.8 °C an hour, on top of the day's weather.
    steps, warned_at = 0, None
    while float(home.state(THERMOMETER)["state"]) >= 32:
        if warned_at is None and notifications(home):
            warned_at = home.now
        steps += 1
        home.disturb(THERMOMETER, offset=-0.15 * steps)
        home.skip(minutes=5)
    frost_at = home.now
    home.skip(minutes=30)

    assert warned_at is not None
    assert frost_at - warned_at >= 30 * 60
    assert home.state(WATCH)["attributes"]["caught"] == 1
    (notice,) = notifications(home)
    assert "chance that it falls below 32 °F" in notice["message"]

    home.restart()
    home.skip(minutes=15)
    assert home.state(WATCH)["state"] == "on"
    assert notifications(home) == []


def test_assist_answers_whether_there_will_be_frost(home):
    add_place(home, GARDEN)
    home.call("weatherglass.install_blueprints")
    blueprint = {"path": "weatherglass/ask_assist.yaml"}
    home.rest("/api/config/automation/config/ask", {"alias": "Ask", "use_blueprint": blueprint})
    home.wait_until(lambda: home.state("automation.ask"))

    reply = home.websocket("conversation/process", text="Will there be frost tonight?")
    assert reply["response"]["speech"]["plain"]["speech"].startswith("Garden: ")
