from datetime import UTC, datetime
import re

import pytest

from devtools.dashboard import sections
from devtools.demo import GARDEN, GARDEN_LINKS, LIVING_ROOM
from devtools.instance import Scenario, running
from devtools.screenshot_browser import CARD, chromium, logged_in, open_dashboard, save_dashboard

# An afternoon before a cold night, so that no test depends on the day that it runs.
START = datetime(2027, 3, 1, 14, 1, tzinfo=UTC).timestamp()
DASHBOARD = "under-test"
# Home Assistant's own pages fetch these pictures from the internet.
PICTURES = re.compile(r"/api/brands/|/stub_config/")


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    with running(tmp_path_factory.mktemp("home"), Scenario.around(START)) as instance:
        instance.record_past(10)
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
