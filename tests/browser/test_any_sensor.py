"""Places with many sensors, places for areas, and a watch for the unexpected."""

import re

from playwright.sync_api import expect
import pytest

from devtools.dashboard import card
from devtools.demo import CARBON_DIOXIDE, LIVING_ROOM
from devtools.screenshot_browser import CARD
from tests.browser.conftest import DASHBOARD, MARKUP, PHONE
from tests.browser.dialogs import choose, open_menu, pick, places, start_a_place, submit

pytestmark = pytest.mark.usefixtures("tidy")


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_one_of_twelve_series_is_chosen_on_the_card_and_in_its_editor(page, home, show):
    beds = [f"sensor.bed_{number}" for number in range(11)]
    for number, bed in enumerate(beds):
        name = f"Bed {number}" if number else MARKUP
        described = {"device_class": "moisture", "unit_of_measurement": "%", "friendly_name": name}
        home.rest(f"/api/states/{bed}", {"state": "41.5", "attributes": described})
    place = home.add_entry("weatherglass", {"name": "Beds", "sensors": [*beds, CARBON_DIOXIDE]}, {})
    home.skip(minutes=5)

    shown = show(card(place))
    expect(shown.locator(".menu > span")).to_contain_text(f"{MARKUP} 41.5%")
    expect(shown.locator("option")).to_have_count(12)
    expect(shown.locator("img")).to_have_count(0)
    shown.get_by_role("combobox").select_option("carbon_dioxide")
    expect(shown.locator(".headline")).to_contain_text(re.compile(r"\d\d\d\sppm"))

    page.goto(f"/{DASHBOARD}?edit=1")
    page.locator("hui-card-edit-mode").click()
    choose(page.locator(f"{CARD}-editor"), "Measurement", "Bed 7")
    page.get_by_role("button", name="Save").click()
    expect(page.locator(f"#view {CARD} .menu > span")).to_contain_text("Bed 7")
    expect(page.locator(f"{CARD}-editor")).to_have_count(0)
    [section] = home.websocket("lovelace/config", url_path=DASHBOARD)["views"][0]["sections"]
    assert section["cards"] == [card(place, target="moisture_8")]


def test_a_ticked_area_gets_a_place(page, home, show):
    for role in ("temperature", "humidity"):
        entity_id = LIVING_ROOM[role]
        home.websocket("config/entity_registry/update", entity_id=entity_id, area_id="bedroom")
    form = start_a_place(page, "Air")
    others = form.locator("ha-selector", has_text="Other sensors")
    pick(page, others.get_by_role("button", name="Select an entity"), "Living room CO₂")
    page.get_by_role("button", name="Next").click()
    form.get_by_text("Bedroom: Simulated room temperature").click()
    submit(page)
    for role in ("temperature", "humidity"):
        home.websocket("config/entity_registry/update", entity_id=LIVING_ROOM[role], area_id=None)

    shown = show(card(places(home)["Bedroom"]), card(places(home)["Air"]))
    expect(shown.first.locator(".tabs button")).to_contain_text(["Temperature", "Humidity"])
    expect(shown.last.locator(".reading")).to_contain_text("ppm")


def test_a_watch_for_the_unexpected_is_added_and_sees_an_open_window(page, home, show):
    room = home.add_entry("weatherglass", LIVING_ROOM, {})
    home.wait_until(lambda: home.state("sensor.living_room_status")["state"] == "ready")
    form = open_menu(page, "Living room", "Add watch")
    choose(form, "What to watch for", "Open window")
    page.get_by_role("button", name="Next").click()
    expect(form).to_contain_text("About once a month")
    form.get_by_role("textbox", name="Name").fill(MARKUP)
    submit(page)

    shown = show(card(room), card(room, target="humidity"))
    expect(shown.first).to_contain_text(f"{MARKUP}: the readings are as expected")
    try:
        for offset in (-0.7, -1.4, -2.1, -2.8):
            home.disturb(LIVING_ROOM["temperature"], offset=offset)
            home.skip(minutes=5)
        notice = re.compile(r"lower than expected since .* It reads [\d.]+\s°C\. Expected: \d")
        expect(shown.first.locator(".notice.surprise")).to_contain_text(notice)
        shown.last.get_by_role("button", name="unusually low").click()
        expect(shown.last.locator(".notice.surprise")).to_be_visible()
        expect(shown.locator("img")).to_have_count(0)
    finally:
        home.disturb(LIVING_ROOM["temperature"])
