"""The views made of tiles, in which room is scarce."""

from playwright.sync_api import expect

from devtools.dashboard import WHOLE_HOME, card
from tests.browser.conftest import CUT_OFF, WIDTHS


def test_times_and_alarms_are_whole_at_every_width(garden, greenhouse, show, speak):
    targets = ("temperature", "humidity", "pressure")
    tiles = [card(garden, view="compact", target=target) for target in targets]
    shown = show(*tiles, card(greenhouse, view="compact"))
    for language, now in (("de", "jetzt"), ("en", "now")):
        speak(language)
        expect(shown.last.locator(".watch.alarm")).to_contain_text(now)
        for width in WIDTHS:
            assert shown.evaluate_all(CUT_OFF, width) == []
            expect(shown.last.locator(".watch.alarm")).to_be_visible()


def test_the_whole_home_has_a_row_for_each_place_that_opens_its_sensor(
    page, garden, greenhouse, show
):
    shown = show(WHOLE_HOME)
    expect(shown.get_by_role("button", name="Greenhouse")).to_contain_text("seedlings now")
    shown.get_by_role("button", name="Garden").click()
    expect(page.locator("ha-more-info-dialog")).to_contain_text("Simulated garden temperature")
