"""The views, and the crosshair."""

import re

from playwright.sync_api import expect
import pytest

from devtools.dashboard import card, dashboard
from devtools.screenshot_browser import CARD, open_dashboard, save_dashboard
from tests.browser.conftest import CLIPPED, PHONE


def test_the_keyboard_reads_out_the_forecast_sensor(page, home, garden, show):
    chart = show(card(garden, provider=True)).get_by_role("slider")
    first = home.state("sensor.garden_temperature_forecast")["attributes"]["forecast"][0]
    chart.press("ArrowRight")
    spoken = chart.get_attribute("aria-valuetext")
    match = re.search(r"Forecast (\S+)\s°C (\S+) to (\S+), Provider", spoken)
    assert [float(number) for number in match.groups()] == pytest.approx(
        [first["value"], first["lower"], first["upper"]], abs=0.3
    )
    chart.press("Home")
    expect(chart.locator(".tooltip")).to_contain_text("Measured")
    chart.press("Escape")
    expect(chart.locator(".tooltip")).to_have_count(0)


def test_the_lows_mark_gives_the_low_sensors_figures(page, home, garden, show):
    home.rest(f"/api/config/config_entries/entry/{garden}/reload", {})
    chart = show(card(garden)).get_by_role("slider")
    mark = chart.locator(".mark").first.bounding_box()
    page.mouse.move(mark["x"] - 2, mark["y"])
    low = home.state("sensor.garden_temperature_low")
    expect(chart.locator(".tooltip")).to_contain_text("Lowest in 24 h")
    spoken = chart.get_attribute("aria-valuetext")
    match = re.search(r"Lowest in 24 h (\S+)\s°C (\S+) to ([^,]+)", spoken)
    assert [float(number) for number in match.groups()] == pytest.approx(
        [float(low["state"]), low["attributes"]["lower"], low["attributes"]["upper"]], abs=0.06
    )


def test_the_crosshair_follows_the_mouse(page, garden, show):
    chart = show(card(garden)).get_by_role("slider")
    chart.hover(position={"x": 60, "y": 80})
    expect(chart.locator(".tooltip")).to_contain_text("Measured")
    chart.hover(position={"x": chart.bounding_box()["width"] - 20, "y": 80})
    expect(chart.locator(".tooltip")).to_contain_text("Forecast")
    page.mouse.move(0, 0)
    expect(chart.locator(".tooltip")).to_have_count(0)


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_a_touch_leaves_the_crosshair_inside_the_card(page, garden, show):
    shown = show(card(garden, target="pressure"))
    chart = shown.get_by_role("slider")
    chart.tap(position={"x": chart.bounding_box()["width"] - 2, "y": 80})
    tooltip, whole = chart.locator(".tooltip").bounding_box(), shown.bounding_box()
    assert whole["x"] < tooltip["x"] < whole["x"] + whole["width"] - tooltip["width"]


def test_tabs_and_chips_choose_what_is_drawn(garden, show):
    shown = show(card(garden, view="track_record"))
    shown.get_by_role("button", name="Humidity").click()
    shown.get_by_role("button", name="3 h before").click()
    expect(shown).to_contain_text(re.compile(r"Typically [\d.]+% off, 3 hours ahead"))
    expect(shown.locator(".legend").first).to_contain_text(re.compile(r"Forecast\s*Replayed"))
    shown.get_by_role("button", name="Outlook").click()
    shown.get_by_role("button", name="90 days").click()
    expect(shown.get_by_role("slider")).to_have_attribute("aria-valuemax", "89")


def test_the_compact_form_is_as_high_as_a_tile_and_opens_the_sensor(page, garden, show):
    tile = {"type": "tile", "entity": "sensor.garden_temperature_forecast"}
    compact = show(card(garden, view="compact"), tile)
    ours, theirs = compact.bounding_box(), page.locator("hui-tile-card ha-card").bounding_box()
    assert (ours["width"], ours["height"]) == (theirs["width"], theirs["height"])
    compact.click()
    expect(page.locator("ha-more-info-dialog")).to_contain_text("Simulated garden temperature")


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_the_demos_dashboard_fits_a_phone(page, home, garden):
    config = dashboard(garden, garden, garden, garden)
    cards = [one for grid in config["views"][0]["sections"] for one in grid["cards"]]
    views = {one.get("view", "forecast") for one in cards}
    assert views == {"forecast", "track_record", "outlook", "compact", "home"}
    save_dashboard(home, "the-demo", config)
    open_dashboard(page, "the-demo")
    expect(page.locator(CARD)).to_have_count(len(cards))
    assert page.locator(CARD).evaluate_all(CLIPPED) == []
