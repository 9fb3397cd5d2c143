from datetime import UTC, datetime
import re

import pytest

from devtools.dashboard import sections
from devtools.demo import GARDEN, GARDEN_LINKS, HOUSE_METER, LIVING_ROOM, ROOF_METER
from devtools.instance import Scenario, running
from devtools.screenshot_browser import CARD, chromium, logged_in, open_dashboard, save_dashboard
from tests.browser.dialogs import places

# A fixed afternoon, so that no test depends on the day that it runs.
START = datetime(2027, 3, 1, 14, 1, tzinfo=UTC).timestamp()
DASHBOARD = "under-test"
# Home Assistant's own pages fetch these pictures from the internet.
PICTURES = re.compile(r"/api/brands/|/stub_config/")
MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"width": 360, "height": 800, "has_touch": True}
CLIPPED = """cards => cards.flatMap(card => [...card.shadowRoot.querySelectorAll("*")]
    .filter(part => part instanceof HTMLElement && getComputedStyle(part).overflowX !== "visible")
    .filter(part => part.scrollWidth > part.clientWidth)
    .map(part => part.textContent.trim()))"""
# The widths of half a section and of a whole one, on screens of 360 to 1,440 pixels.
WIDTHS = (156, 168, 231, 246, 322, 344, 442, 500)
# Only the names that the user chose may be cut short.
CUT_OFF = """(cards, width) => cards.flatMap(card => {
    card.style.width = `${width}px`;
    return [...card.shadowRoot.querySelectorAll(".card, .lines > span, .watch")]
        .filter(part => part.scrollWidth > part.clientWidth
            || part.matches(".card") && part.offsetHeight > 54)
        .map(part => `${width}: ${part.innerText}`);
})"""


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    scenario = Scenario.around(START, days_before=61)
    with running(tmp_path_factory.mktemp("home"), scenario) as instance:
        instance.record_past(10)
        instance.record_past(60, states=False, only=[HOUSE_METER, ROOF_METER])
        yield instance


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def garden(home):
    """Return the ID of a place that has learned from ten days, and has run for six hours."""
    place = home.add_entry("weatherglass", GARDEN, GARDEN_LINKS)
    home.skip(hours=6)
    return place


@pytest.fixture
def greenhouse(home):
    """Return the ID of a place with a watch that has a long name, and whose alarm is on."""
    answers = {"name": "Greenhouse", "temperature": LIVING_ROOM["temperature"]}
    place = home.add_entry("weatherglass", answers | {"placement": "indoor"}, {})
    watch = {"name": "Too cold for the seedlings", "direction": "below", "threshold": 40}
    home.add_subentry(place, "watch", {"preset": "frost"}, watch | {"window": 6, "probability": 30})
    home.skip(minutes=10)
    yield place
    home.remove_entry(place)


@pytest.fixture
def tidy(home):
    """Take away the places that a test adds, and its Energy dashboard."""
    before = places(home)
    yield
    for place in set(places(home).values()) - set(before.values()):
        home.remove_entry(place)
    home.websocket("energy/save_prefs", energy_sources=[])


@pytest.fixture
def speak(home):
    """Return a function that sets the profile's language, with the longer 12-hour clock."""

    def speak(language, time_format="12"):
        profile = {"language": language, "number_format": "language", "time_format": time_format}
        home.websocket("frontend/set_user_data", key="language", value=profile)

    yield speak
    speak("en-GB", "language")


@pytest.fixture
def errors():
    """Fail a test that leaves an error in the browser's console."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def page(request, browser, home, errors):
    def note(message):
        if message.type == "error":
            errors.append(f"{message.text} {message.location['url']}")

    with logged_in(browser, home, **getattr(request, "param", {})) as page:
        page.route(PICTURES, lambda route: route.fulfill(status=204))
        page.on("console", note)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        yield page


@pytest.fixture
def show(page, home):
    """Put cards on a dashboard and open it."""

    def show(*cards):
        save_dashboard(home, DASHBOARD, sections(list(cards)))
        open_dashboard(page, DASHBOARD)
        return page.locator(CARD)

    return show
