"""Chromium, logged in to a throwaway Home Assistant."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
import shutil
from typing import Any

from playwright.sync_api import Browser, Page, expect, sync_playwright

from .instance import Instance
from .simulation import SITE

CARD = "weatherglass-card"
_PATIENCE_MS = 60_000


@contextmanager
def chromium() -> Iterator[Browser]:
    """Run the Chromium that is on the PATH."""
    if (path := shutil.which("chromium")) is None:
        raise SystemExit("Install Chromium, as 'chromium' on the PATH.")
    expect.set_options(timeout=_PATIENCE_MS)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=path) as found:
        yield found


@contextmanager
def logged_in(
    browser: Browser, instance: Instance, *, width: int = 1200, height: int = 900, **options: Any
) -> Iterator[Page]:
    """Open a blank page. The options are those of Playwright's `new_context`."""
    with browser.new_context(
        base_url=instance.url,
        viewport={"width": width, "height": height},
        locale="en-GB",
        timezone_id=str(SITE.time_zone),
        service_workers="block",
        **options,
    ) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(instance.login_script())
        context.add_init_script("""localStorage.dockedSidebar = '"always_hidden"'""")
        yield context.new_page()


def save_dashboard(instance: Instance, path: str, config: Mapping[str, Any]) -> None:
    """Make a dashboard, or replace the one at this path."""
    if all(known["url_path"] != path for known in instance.websocket("lovelace/dashboards/list")):
        instance.websocket("lovelace/dashboards/create", url_path=path, title="Weatherglass")
    instance.websocket("lovelace/config/save", url_path=path, config=config)


def open_dashboard(page: Page, path: str) -> None:
    """Go to a dashboard, and return when each of its cards has something to show."""
    page.goto(f"/{path}")
    page.locator(f"{CARD} .card > *").first.wait_for()
    expect(page.locator(f"{CARD} .card:not(:has(*))")).to_have_count(0)
    expect(page.locator("#ha-launch-screen")).to_have_count(0)
    page.evaluate("document.fonts.ready")
