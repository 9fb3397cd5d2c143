"""Steps through Home Assistant's own dialogs."""

from playwright.sync_api import expect


def pick(page, field, option):
    """Choose in one of Home Assistant's pickers, which drop a choice made while they open."""
    field.click()
    expect(page.locator("ha-picker-combo-box input")).to_be_focused()
    page.get_by_role("option", name=option).click()
    expect(page.locator("ha-picker-combo-box")).to_have_count(0)


def choose(form, field, option):
    form.locator("ha-select", has_text=field).click()
    form.locator("ha-dropdown-item", has_text=option).click()


def start_a_place(page, name):
    page.goto("/config/integrations/dashboard/add?domain=weatherglass")
    page.get_by_role("button", name="OK").click()
    page.get_by_role("textbox", name="Name").fill(name)
    return page.locator("dialog-data-entry-flow")


def submit(page):
    """Send a place's second form, and wait until it has been taken."""
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("button", name="Finish").click()


def open_menu(page, place, item):
    page.goto("/config/integrations/integration/weatherglass")
    row = page.locator("ha-config-entry-row", has_text=place)
    row.get_by_role("button", name="Menu").first.click()
    row.get_by_role("menuitem", name=item).click()
    return page.locator("dialog-data-entry-flow")


def places(home):
    """Return each place's ID by its name."""
    entries = home.websocket("config_entries/get", domain="weatherglass")
    return {entry["title"]: entry["entry_id"] for entry in entries}
