"""From an empty dashboard to a live card, through Home Assistant's own dialogs."""

from playwright.sync_api import expect

from devtools.dashboard import card, sections
from devtools.demo import LIVING_ROOM
from devtools.screenshot_browser import CARD, save_dashboard
from tests.browser.conftest import DASHBOARD

SHOWS_ABOUT = "([element, value]) => Math.abs(parseFloat(element.textContent) - value) < 0.5"


def pick(page, field, option):
    """Choose in one of Home Assistant's pickers, which drop a choice made while they open."""
    field.click()
    expect(page.locator("ha-picker-combo-box input")).to_be_focused()
    page.get_by_role("option", name=option).click()
    expect(page.locator("ha-picker-combo-box")).to_have_count(0)


def add_place(page, name, sensor):
    page.goto("/config/integrations/dashboard/add?domain=weatherglass")
    page.get_by_role("button", name="OK").click()
    page.get_by_role("textbox", name="Name").fill(name)
    pick(page, page.get_by_role("button", name="Temperature sensor"), sensor)
    page.get_by_role("radio", name="Indoor").click()
    page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Finish").click()


def open_picker(page, home):
    save_dashboard(home, DASHBOARD, sections([]))
    page.goto(f"/{DASHBOARD}?edit=1")
    page.get_by_role("button", name="Add card").first.click()


def saved_cards(home):
    return home.websocket("lovelace/config", url_path=DASHBOARD)["views"][0]["sections"][0]["cards"]


def test_add_a_place_and_its_card_then_edit_it_and_see_it_update(page, home, garden):
    add_place(page, "Study", "Simulated room temperature")
    entries = home.websocket("config_entries/get", domain="weatherglass")
    [study] = (entry["entry_id"] for entry in entries if entry["title"] == "Study")
    home.skip(minutes=5)

    open_picker(page, home)
    page.get_by_role("tab", name="By card").click()
    page.get_by_placeholder("Search cards").fill("Weatherglass")
    choice = page.locator("hui-card-picker .card", has=page.locator(CARD))
    expect(choice.get_by_role("slider")).to_be_visible()
    choice.click()

    editor, preview = page.locator(f"{CARD}-editor"), page.locator(f"hui-dialog-edit-card {CARD}")
    pick(page, editor.locator("ha-config-entry-picker"), "Study")
    expect(preview.get_by_role("heading", level=2)).to_contain_text("Study")
    editor.get_by_role("textbox", name="Name").fill("Upstairs")
    for field, option in (("View", "Track record"), ("Forecasts made", "3 h before")):
        editor.locator("ha-select", has_text=field).click()
        editor.locator("ha-dropdown-item", has_text=option).click()
    expect(preview).to_contain_text("3 hours ahead")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Done").click()
    assert saved_cards(home) == [card(study, view="track_record", hours=3, name="Upstairs")]

    shown = page.locator(f"hui-section {CARD}")
    expect(shown).to_contain_text("The band held")
    shown.get_by_role("button", name="Outlook").click()
    expect(shown).to_contain_text("Next 3 days")
    shown.get_by_role("button", name="Forecast").click()
    expect(shown.get_by_role("slider", name="Forecast")).to_be_visible()

    sensor, reading = LIVING_ROOM["temperature"], shown.locator(".reading b")
    before = float(reading.inner_text().split()[0])
    home.disturb(sensor, offset=1.5)
    home.skip(minutes=15)
    after = float(home.state(sensor)["state"])
    assert after > before + 0.5
    page.wait_for_function(SHOWS_ABOUT, arg=[reading.element_handle(), after])
    home.disturb(sensor)

    home.remove_entry(study)
    expect(shown).to_contain_text("Place deleted")


def test_the_picker_suggests_the_card_for_a_forecast_sensor(page, home, garden):
    open_picker(page, home)
    page.get_by_placeholder("Search entities").fill("Garden temperature forecast")
    page.locator("hui-dialog-create-card").get_by_text("Temperature forecast").first.click()
    suggested = page.locator(f"hui-dialog-create-card {CARD}")
    expect(suggested.locator("h2")).to_contain_text("Garden")
