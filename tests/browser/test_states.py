"""What the card does when the home is not as usual."""

import re

from playwright.sync_api import expect
import pytest

from devtools.dashboard import card
from devtools.demo import GARDEN, LIVING_ROOM
from tests.browser.conftest import MARKUP


@pytest.fixture
def shed(home):
    """Return a new place with one sensor, in which everything is named with markup."""
    attributes = {
        "device_class": "temperature",
        "unit_of_measurement": "°C",
        "friendly_name": MARKUP,
    }
    home.rest("/api/states/sensor.shed", {"state": "7.5", "attributes": attributes})
    answers = {"name": MARKUP, "temperature": "sensor.shed", "placement": "outdoor"}
    place = home.add_entry("weatherglass", answers, {})
    home.skip(minutes=5)
    yield place
    home.remove_entry(place)


def expect_an_update(home, shown):
    line = shown.locator("path.line.forecast")
    before = line.get_attribute("d")
    home.skip(minutes=10)
    expect(line).not_to_have_attribute("d", before)


def test_a_new_place_says_what_it_lacks(home, shed, show):
    odd = {"name": "Odd", "quantity": "temperature", "direction": "either", "sensitivity": "weekly"}
    home.add_subentry(shed, "watch", {"preset": "unexpected"}, odd)
    shown = show(
        card(shed),
        card(shed, view="track_record"),
        card(shed, view="outlook"),
        card(shed, target="humidity"),
        {"type": "custom:weatherglass-card"},
    )
    texts = ["Still learning", "Nothing to check", "No outlook", "No humidity sensor", "Choose a"]
    expect(shown).to_contain_text(texts)
    expect(shown.first).to_contain_text("Odd: still learning what is usual")
    expect(shown.first.get_by_role("heading")).to_contain_text(MARKUP)
    expect(shown.locator("img")).to_have_count(0)


def test_a_stale_sensor_is_named_until_it_is_back(home, garden, show):
    shown = show(card(garden, target="humidity"), card(garden, target="humidity", view="compact"))
    home.disturb(GARDEN["humidity"], available=False)
    home.skip(minutes=10)
    expect(shown).to_contain_text(["No reading from Simulated garden humidity since", "No reading"])
    expect(shown.first.locator("path.line.forecast")).to_have_attribute("d", "")
    home.disturb(GARDEN["humidity"])
    home.skip(minutes=10)
    expect(shown.first).to_contain_text("90% band")


def test_a_blind_watch_is_shown_as_blind(home, greenhouse, show):
    shown = show(card(greenhouse, view="track_record"), card(greenhouse, view="compact"))
    expect(shown.last.locator(".watch.alarm")).to_be_visible()
    home.disturb(LIVING_ROOM["temperature"], available=False)
    home.skip(minutes=10)
    home.disturb(LIVING_ROOM["temperature"])
    expect(shown.first).to_contain_text("seedlings cannot warn you")
    expect(shown.first.locator(".verdict.paused")).to_be_visible()
    expect(shown.last.locator(".watch.blind", has_text="seedlings")).to_contain_text("unknown")


def test_it_follows_the_profile_and_the_unit_system(page, home, garden, show):
    shown = show(card(garden))
    profile = {"language": "de", "number_format": "language", "time_format": "12"}
    try:
        home.websocket("frontend/set_user_data", key="language", value=profile)
        home.websocket("config/core/update", unit_system="us_customary")
        expect(shown).to_contain_text(re.compile(r"Luftdruck\s\d\d,\d\d\sinHg"))
        expect(shown.locator(".headline")).to_contain_text(re.compile(r"°F .*gegen \d+\s.*[AP]M"))
    finally:
        home.websocket("frontend/set_user_data", key="language", value={"language": "en-GB"})
        home.websocket("config/core/update", unit_system="metric")


def test_it_survives_a_reload(home, garden, show):
    shown = show(card(garden))
    home.rest(f"/api/config/config_entries/entry/{garden}/reload", {})
    home.skip(minutes=5)
    expect_an_update(home, shown)


def test_it_survives_a_restart(page, home, garden, show, errors):
    shown = show(card(garden))
    page.evaluate("window.samePage = true")
    home.restart()
    home.disturb(GARDEN["temperature"], available=False)
    home.skip(minutes=10)
    expect(shown).to_contain_text("No reading from")
    home.disturb(GARDEN["temperature"])
    home.skip(minutes=10)
    expect(shown).to_contain_text("90% band")
    assert page.evaluate("window.samePage")
    # While the server is down, the frontend fails to connect and to load its own notice of that.
    downtime = re.compile(
        r"^WebSocket connection|ERR_CONNECTION_|^Failed to fetch .*/frontend_latest/"
    )
    errors[:] = [error for error in errors if not downtime.search(error)]
