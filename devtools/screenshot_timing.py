"""Time how long ten cards take to redraw."""

from itertools import cycle, islice
from statistics import median, quantiles

from playwright.sync_api import Browser

from .dashboard import card, sections
from .demo import Demo
from .screenshot_browser import CARD, logged_in, open_dashboard, save_dashboard

_PAGE = "weatherglass-timing"
_CARDS = 10
_ROUNDS = 60
_VIEWS = ("forecast", "track_record", "outlook")

# Lit renders in microtasks, so the work that is started in a frame's callback is laid out and
# painted in that frame, and a message posted from the callback arrives after that.
_REDRAW = """(cards, payload) => new Promise((resolve) => requestAnimationFrame(() => {
    const start = performance.now();
    for (const card of cards) card.payload = {...payload};
    const {port1, port2} = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - start);
    port2.postMessage(null);
}))"""


def time_redraws(browser: Browser, demo: Demo) -> None:
    """Print the main thread's time from new data for every card to the painted frame."""
    cards = [card(demo.outdoor, view=view, provider=True) for view in islice(cycle(_VIEWS), _CARDS)]
    save_dashboard(demo.instance, _PAGE, sections(cards[:4], cards[4:7], cards[7:]))
    with logged_in(browser, demo.instance, height=2400) as page:
        shown, sent = page.locator(CARD), []
        for _ in range(2):
            demo.instance.skip(hours=1)
            open_dashboard(page, _PAGE)
            sent.append(shown.first.evaluate("card => JSON.stringify(card.payload)"))
        payloads = [page.evaluate_handle("text => JSON.parse(text)", text) for text in sent]
        elements = page.evaluate_handle("cards => cards", shown.element_handles())
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy_ms() -> float:
            metrics = tools.send("Performance.getMetrics")["metrics"]
            return 1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration")

        elapsed, busy = [], []
        # Two payloads an hour apart take turns, so that every line really moves.
        for payload in islice(cycle(payloads), _ROUNDS):
            before = busy_ms()
            elapsed.append(elements.evaluate(_REDRAW, payload))
            busy.append(busy_ms() - before)
        print(f"{shown.count()} cards, {_ROUNDS} redraws, Chromium {browser.version}")
    print(f"An update is {len(sent[-1]) / 1000:.0f} kB of JSON")
    for name, times in (("Elapsed", elapsed), ("Processor", busy)):
        print(
            f"{name}: median {median(times):.1f} ms, "
            f"95th percentile {quantiles(times, n=20)[-1]:.1f} ms, slowest {max(times):.1f} ms"
        )
