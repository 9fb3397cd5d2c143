"""From an empty dashboard to a live card, through Home Assistant's own dialogs."""

from playwright.sync_api import expect
import pytest

from devtools.dashboard import card, sections
from devtools.demo import LIVING_ROOM
from devtools.screenshot_browser import CARD, save_dashboard
from tests.browser.conftest import DASHBOARD
from tests.browser.dialogs import choose, pick, places, start_a_place, submit

SHOWS_ABOUT = "([element, value]) => Math.abs(parseFloat(element.textContent) - value) < 0.5"


def add_place(page, name, sensor):
    start_a_place(page, name)
    pick(page, page.get_by_role("button", name="Temperature sensor"), sensor)
    page.get_by_role("radio", name="Indoor").click()
    page.get_by_role("button", name="Next").click()
    submit(page)


def open_picker(page, home):
    save_dashboard(home, DASHBOARD, sections([]))
    page.goto(f"/{DASHBOARD}?edit=1")
    page.get_by_role("button", name="Add card").first.click()


def saved_cards(home):
    return home.websocket("lovelace/config", url_path=DASHBOARD)["views"][0]["sections"][0]["cards"]


@pytest.mark.usefixtures("tidy")
def test_add_a_place_and_its_card_then_edit_it_and_see_it_update(page, home, garden):
    add_place(page, "Study", "Simulated room temperature")
    study = places(home)["Study"]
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
    choose(editor, "View", "Track record")
    choose(editor, "Forecasts made", "3 h before")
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
    page.get_by_placeholder("Search entities").fill("Garden temperature now")
    page.locator("hui-dialog-create-card").get_by_text(
        "Temperature now, with forecast"
    ).first.click()
    suggested = page.locator(f"hui-dialog-create-card {CARD}")
    expect(suggested.locator("h2")).to_contain_text("Garden")
