"""Add places, and read what they show."""

from datetime import datetime

import pytest


def add_place(home, sensors, links=None):
    """Go through the config flow, and wait until the place has learned from the recorder."""
    entry_id = home.add_entry("weatherglass", sensors, links or {})
    home.skip()
    return entry_id


def forecasts(home):
    """Return the states of the sensors that forecast one target at one horizon."""
    return [state for state in home.rest("/api/states") if "horizon_minutes" in state["attributes"]]


def assert_forecasting(home, count):
    states = forecasts(home)
    assert len(states) == count
    for state in states:
        attributes = state["attributes"]
        assert attributes["lower"] <= float(state["state"]) <= attributes["upper"], state
        issued = datetime.fromisoformat(attributes["issued_at"]).timestamp()
        assert issued == pytest.approx(home.now, abs=65 * 60), state
