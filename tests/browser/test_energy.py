"""Meters and roofs, from the forms to the card and the Energy dashboard."""

from datetime import datetime
import re
import time

from playwright.sync_api import expect
import pytest

from devtools.dashboard import WHOLE_HOME, card
from devtools.demo import HOUSE, ROOF_METER, set_up_energy
from tests.browser.conftest import CLIPPED, CUT_OFF, PHONE, WIDTHS
from tests.browser.dialogs import pick, places, start_a_place, submit

pytestmark = pytest.mark.usefixtures("tidy")

LINES = """chart => chart.data.filter(series => series.type === "line").map(line => line.data)"""


def test_a_meter_is_ready_within_a_minute_and_its_card_shows_tomorrow(
    page, home, show, record_property
):
    form = start_a_place(page, "House")
    others = form.locator("ha-selector", has_text="Other sensors")
    pick(page, others.get_by_role("button", name="Select an entity"), "House electricity")
    page.get_by_role("button", name="Next").click()
    expect(form).to_contain_text("Weather provider")
    started = time.monotonic()
    submit(page)
    home.wait_until(lambda: home.state("sensor.house_status")["state"] == "ready")
    seconds = time.monotonic() - started
    record_property("seconds_to_ready", round(seconds, 1))
    assert seconds < 60

    house = places(home)["House"]
    shown = show(card(house), card(house, view="track_record"), card(house, view="outlook"))
    tomorrow = float(home.state("sensor.house_electricity_expected_tomorrow")["state"])
    value, unit = shown.first.locator(".totals .tomorrow b").inner_text().split()
    assert (float(value), unit) == (pytest.approx(tomorrow, abs=0.3), "kWh")
    assert shown.first.locator("path.bars.forecast").get_attribute("d").count("M") == 48
    assert shown.first.locator("path.bars.measured").get_attribute("d").count("M") >= 23
    hour = re.compile(r"\d\d:00.\d\d:00, (Forecast|Measured) [\d.]+\skW")
    expect(shown.first.get_by_role("slider")).to_have_attribute("aria-valuetext", hour)
    expect(shown.nth(1)).to_contain_text(re.compile(r"As yesterday.*Days checked: 5\d", re.DOTALL))
    expect(shown.nth(1)).not_to_contain_text("assuming no change")
    expect(shown.last).to_contain_text("Daily total")


def test_a_roofs_line_is_in_the_energy_dashboard(page, home):
    solar = {"type": "solar", "stat_energy_from": ROOF_METER}
    home.websocket("energy/save_prefs", energy_sources=[solar])
    form = start_a_place(page, "Roof")
    expect(form.get_by_role("button", name="Roof solar energy")).to_be_visible()
    page.get_by_role("button", name="Next").click()
    submit(page)
    home.wait_until(lambda: home.state("sensor.roof_status")["state"] == "ready")
    assert "weatherglass" in home.websocket("energy/info")["solar_forecast_domains"]
    set_up_energy(home, places(home)["Roof"])

    page.clock.set_system_time(datetime.fromtimestamp(home.now).astimezone())
    page.goto("/energy")
    chart = page.locator("hui-energy-solar-graph-card ha-chart-base")
    page.wait_for_function(f"chart => ({LINES})(chart).length", arg=chart.element_handle())
    [line] = chart.evaluate(LINES)
    assert 0.2 < max(point[1] for point in line) < 4


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_totals_and_their_watch_fit_a_phone_in_every_language(home, show, speak):
    house = home.add_entry("weatherglass", HOUSE, {})
    home.wait_until(lambda: home.state("sensor.house_status")["state"] == "ready")
    heavy = {"name": "Heavy day", "direction": "above", "threshold": 1, "window": 24}
    home.add_subentry(house, "watch", {"preset": "energy_total"}, heavy | {"probability": 50})
    home.wait_until(lambda: home.state("binary_sensor.house_heavy_day")["state"] == "on")
    views = ("forecast", "track_record", "outlook", "compact")
    shown = show(*(card(house, view=view) for view in views), WHOLE_HOME)
    expect(shown.first).to_contain_text(re.compile(r"Heavy day: more than 1\skWh in the last 24 h"))
    for language, word in {"de": "Heute", "es": "Hoy", "fr": "Auj.", "nl": "Vandaag"}.items():
        speak(language)
        expect(shown.last).to_contain_text(word)
        assert shown.evaluate_all(CLIPPED) == []
        for width in reversed(WIDTHS):
            assert shown.nth(3).evaluate_all(CUT_OFF, width) == []
