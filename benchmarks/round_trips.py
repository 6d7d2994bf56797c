"""From the tap on the start page's big button until the rack is there, over a network with latency.

A figure is the whole wait divided by the latency, so the time that browser and server compute counts too.
"""

import statistics
from collections.abc import Callable

from playwright.sync_api import Page

from tests.servers import Server
from tests.web.relay import Relay

LATENCY_MS = 300
IDLE_MS = 2000

# The page times itself, so that the test driver's own delays do not count. It taps, too: `tapAfter` ms
# after the button appears.
TAP_AND_TIME = """new MutationObserver((_, observer) => {
  const button = document.querySelector('[data-action="quick-play"]');
  if (button) {
    observer.disconnect();
    setTimeout(() => {
      sessionStorage.tapped = Date.now();
      button.click();
    }, Number(new URLSearchParams(location.search).get("tapAfter")));
  } else if (document.querySelectorAll("[data-rack] [data-tile]").length >= 21) {
    observer.disconnect();
    requestAnimationFrame(() => { window.waited = Date.now() - sessionStorage.tapped; });
  }
}).observe(document, { childList: true, subtree: true });"""


def round_trips(new_phone: Callable[[], Page], server: Server, visits: int) -> dict[str, float]:
    """Medians. A first visit has an empty cache and no player; the next is the same browser's second."""
    figures: dict[str, list[float]] = {}
    with Relay(server, LATENCY_MS / 1000) as relay:
        for _ in range(visits):
            for name, tap_after in ("at_once", 0), ("after_2_s", IDLE_MS):
                page = new_phone()
                page.add_init_script(TAP_AND_TIME)
                for visit in "first", "next":
                    trips = _wait_ms(page, f"{relay.url}/?tapAfter={tap_after}") / LATENCY_MS
                    figures.setdefault(f"round_trips_{visit}_{name}", []).append(trips)
                page.close()
    return {name: round(statistics.median(trips), 1) for name, trips in figures.items()}


def _wait_ms(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    page.wait_for_url("**/t/*", wait_until="commit")
    return float(page.wait_for_function("() => window.waited", polling=200).json_value())
