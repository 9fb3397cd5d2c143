"""Import by upload and export by download, and a watch's triggers, in Home Assistant's dialogs."""

from playwright.sync_api import expect

from devtools.demo import LIVING_ROOM
from tests.browser.dialogs import open_menu

LOGGER = (
    "Datum;Uhrzeit;Fühler 1 (°C);Luftfeuchte\n14.01.2027;10:00;19,5;41\n14.01.2027;11:00;20,5;42\n"
)


def test_upload_a_file_and_download_it_again(page, home, tmp_path):
    place = home.add_entry("weatherglass", LIVING_ROOM, {})
    (path := tmp_path / "logger.csv").write_text(LOGGER)
    open_menu(page, "Living room", "Import or export history")
    page.get_by_text("Import a file").click()
    page.locator("ha-file-upload input[type=file]").set_input_files(path)
    expect(page.locator("ha-file-upload")).to_contain_text("logger.csv")
    expect(page.locator("ha-file-upload .progress")).to_have_count(0)
    page.get_by_role("button", name="Next").click()
    page.locator("ha-select", has_text="Fühler 1").click()
    page.get_by_role("menuitem", name="Temperature", exact=True).click()
    page.get_by_role("button", name="Next").click()
    dialog = page.locator("dialog-data-entry-flow")
    expect(dialog).to_contain_text("4 readings, from 2027-01-14 10:00 to 2027-01-14 11:00")
    page.get_by_role("button", name="Submit").click()
    expect(dialog).to_contain_text("4 readings were added")

    open_menu(page, "Living room", "Import or export history")
    page.get_by_text("Download this place").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download the history").click()
    assert download.value.suggested_filename == "living_room.csv"
    assert "2027-01-14T09:00:00+00:00,19.5,41.0" in download.value.path().read_text()
    home.remove_entry(place)


def test_the_editor_offers_a_watchs_triggers(page, home, garden):
    watch = home.websocket("config/entity_registry/get", entity_id="binary_sensor.garden_frost")
    page.goto("/config/automation/edit/new")
    page.get_by_role("button", name="Add trigger").click()
    dialog = page.locator("add-automation-element-dialog")
    dialog.get_by_placeholder("Search").fill("Garden Frost")
    dialog.get_by_text("Weatherglass", exact=True).click()
    expect(dialog).to_contain_text("Event received")

    device = {"trigger": "device", "domain": "weatherglass", "device_id": watch["device_id"]}
    automation = {"alias": "Warn", "triggers": [device | {"type": "expected"}], "actions": []}
    home.rest("/api/config/automation/config/warn", automation)
    page.goto("/config/automation/edit/warn")
    page.locator("ha-automation-trigger-row").get_by_text("It is expected").first.click()
    page.locator("ha-device-trigger-picker").click()
    expect(page.get_by_text("The watch has lost its readings")).to_be_visible()
    home.rest("/api/config/automation/config/warn", method="DELETE")
