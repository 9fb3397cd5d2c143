"""Photograph the card in the simulated demo, for the README and the manual."""

from argparse import ArgumentParser
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from .dashboard import Config, card, dashboard, sections
from .demo import GARDEN, LIVING_ROOM, Demo, demo_home
from .screenshot_browser import chromium, logged_in, open_dashboard, save_dashboard
from .screenshot_timing import time_redraws

_IMAGES = Path(__file__).parents[1] / "docs" / "images"
_NOW = datetime(2027, 3, 3, 16, 1, tzinfo=UTC).timestamp()
_LIVE_HOURS = 84
"""Enough for live scores, which alone include the provider."""
_PAGE = "weatherglass-pictures"


def photograph(browser: Browser, demo: Demo, path: Path, *, width: int, dark: bool) -> None:
    """Save a picture of the cards on the page."""
    looks = {"color_scheme": "dark" if dark else "light", "device_scale_factor": 2}
    with logged_in(browser, demo.instance, width=width, height=4000, **looks) as page:
        open_dashboard(page, _PAGE)
        boxes = [box for one in page.locator("ha-card").all() if (box := one.bounding_box())]
        left, top = (min(box[start] for box in boxes) - 12 for start in ("x", "y"))
        right = max(box["x"] + box["width"] for box in boxes) + 12
        bottom = max(box["y"] + box["height"] for box in boxes) + 12
        page.screenshot(
            path=path, clip={"x": left, "y": top, "width": right - left, "height": bottom - top}
        )
    print(path)


def states(demo: Demo) -> Config:
    """Bring about each state that is out of the ordinary, and return cards for them."""
    home, shed = demo.instance, "sensor.shed_temperature"
    attributes = {"device_class": "temperature", "unit_of_measurement": "°C"}
    home.rest(f"/api/states/{shed}", {"state": "7.5", "attributes": attributes})
    new = home.add_entry(
        "weatherglass", {"name": "Shed", "temperature": shed, "placement": "outdoor"}, {}
    )
    home.disturb(GARDEN["temperature"], available=False)
    home.skip(minutes=35)
    for step in range(1, 5):
        home.disturb(LIVING_ROOM["temperature"], offset=-0.7 * step)
        home.skip(minutes=5)
    each = [card(new), card(demo.outdoor), card(demo.indoor), card("deleted")]
    return sections(
        [each[0], card(new, target="humidity"), *(one | {"view": "compact"} for one in each)],
        [each[1], card(new, view="outlook")],
        [*each[2:], card(new, view="track_record")],
    )


def totals(demo: Demo) -> Config:
    """Return each view of a meter."""
    return sections(
        [card(demo.house), card(demo.roof)],
        [card(demo.house, view="track_record")],
        [card(demo.house, view="outlook"), card(demo.roof, view="outlook")],
    )


def _documentation(browser: Browser, demo: Demo) -> None:
    save_dashboard(
        demo.instance, _PAGE, dashboard(demo.outdoor, demo.indoor, demo.house, demo.roof)
    )
    photograph(browser, demo, _IMAGES / "card.png", width=1280, dark=False)
    save_dashboard(demo.instance, _PAGE, totals(demo))
    photograph(browser, demo, _IMAGES / "card-totals.png", width=1280, dark=False)
    save_dashboard(demo.instance, _PAGE, states(demo))
    photograph(browser, demo, _IMAGES / "card-states.png", width=1280, dark=True)


def _gallery(browser: Browser, demo: Demo, folder: Path) -> None:
    def at_every_size(name: str, config: Config) -> None:
        save_dashboard(demo.instance, _PAGE, config)
        for width in (360, 1200):
            for theme in ("light", "dark"):
                path = folder / f"{name}-{width}-{theme}.png"
                photograph(browser, demo, path, width=width, dark=theme == "dark")

    at_every_size("views", dashboard(demo.outdoor, demo.indoor, demo.house, demo.roof))
    at_every_size("totals", totals(demo))
    at_every_size("states", states(demo))


def main() -> None:
    """Run the demo on a fixed day, and take the pictures."""
    parser = ArgumentParser(prog="scripts/screenshot", description=__doc__)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--gallery",
        type=Path,
        metavar="FOLDER",
        help="instead, save every view and state there, narrow and wide, light and dark",
    )
    instead.add_argument("--time", action="store_true", help="instead, time redraws of ten cards")
    options = parser.parse_args()
    with (
        TemporaryDirectory(prefix="weatherglass-screenshot-") as folder,
        demo_home(Path(folder), now=_NOW, live_hours=_LIVE_HOURS) as demo,
        chromium() as browser,
    ):
        if options.time:
            time_redraws(browser, demo)
        elif options.gallery:
            _gallery(browser, demo, options.gallery)
        else:
            _documentation(browser, demo)


if __name__ == "__main__":
    main()
