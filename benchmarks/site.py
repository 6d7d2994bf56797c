"""The static site: its size, how soon it plays, and what the expert costs in a browser, also a slow one.

The baselines are the first visit, the same moves in native code, and a drag of one box on an empty page.
"""

import argparse
import json
import os
import signal
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import Browser, BrowserContext

from benchmarks.page import BARE_PAGE, SLOWDOWN, drag_frames, summary
from okey101 import bots
from tests.browsers import chromium_path, launch_chromium
from tests.site.seeded_play import expert_seconds
from tests.site.site_python import SitePython
from tests.site.visitor import install, start_match
from tests.static_host import PROJECT, StaticHost, compressed
from tests.web.player import Player, point_on
from tests.web.table_hands import PHONE

SITE = PROJECT / "site"
MEGABITS, LATENCY_SECONDS = 20, 0.04
"""A fair mobile connection."""
_RUN_SECONDS = 0.001
_TAP_AT_ONCE = """new MutationObserver((_, watching) => {
  const button = document.querySelector("[data-action=quick-play]");
  if (button) watching.disconnect(), button.click();
}).observe(document, { childList: true, subtree: true });"""
_SORTED = """() => new Promise((done) => {
  const game = document.querySelector(".game");
  game.querySelector("[data-action=sort-melds]").click();
  new MutationObserver(() => game.hasAttribute("data-busy") || done()).observe(game, { attributes: true });
})"""


def visit_seconds(browser: Browser, host: StaticHost, profile: str) -> tuple[float, float]:
    """From asking a newly started browser for the start page, until the rack shows and until it is sorted."""
    width, height = PHONE
    with browser.browser_type.launch_persistent_context(
        profile, executable_path=chromium_path(), viewport={"width": width, "height": height}
    ) as context:
        page = context.pages[0]
        page.add_init_script(_TAP_AT_ONCE)
        began = time.perf_counter()
        page.goto(host.url, wait_until="commit")
        page.wait_for_url("**/t/?code=*", wait_until="commit")
        page.wait_for_function("() => document.querySelector('[data-rack] [data-tile]')", polling=10)
        dealt = time.perf_counter()
        page.evaluate(_SORTED)
        return dealt - began, time.perf_counter() - began


def visits(browser: Browser, count: int) -> dict[str, float]:
    first, second = [], []
    with StaticHost(SITE, MEGABITS, LATENCY_SECONDS) as host:
        for _ in range(count):
            with tempfile.TemporaryDirectory() as profile:
                first.append(visit_seconds(browser, host, profile))
                second.append(visit_seconds(browser, host, profile))
    first_rack, first_sorted = map(statistics.median, zip(*first, strict=True))
    rack, sorted_ = map(statistics.median, zip(*second, strict=True))
    return {
        "first_rack_s": round(first_rack, 2),
        "second_rack_s": round(rack, 2),
        "rack_ratio": round(rack / first_rack, 2),
        "first_sorted_s": round(first_sorted, 2),
        "second_sorted_s": round(sorted_, 2),
        "sorted_ratio": round(sorted_ / first_sorted, 2),
    }


def renderers() -> set[int]:
    """The processes of this benchmark's own pages."""
    found = set()
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "--type=renderer" in " ".join(each.cmdline()):
                found.add(each.pid)
    return found


@contextmanager
def slowed(processes: set[int]) -> Iterator[None]:
    """Stops them for three quarters of the time. Chromium's own throttle spares workers."""
    done = threading.Event()

    def tell(sign: int) -> float:
        for pid in processes:
            with suppress(ProcessLookupError):
                os.kill(pid, sign)
        return time.perf_counter()

    def stop_and_go() -> None:
        began = resumed = time.perf_counter()
        ran = 0.0
        while not done.is_set():
            time.sleep(_RUN_SECONDS)
            ran += tell(signal.SIGSTOP) - resumed
            time.sleep(max(0, began + SLOWDOWN * ran - time.perf_counter()))
            resumed = tell(signal.SIGCONT)

    (thread := threading.Thread(target=stop_and_go)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def expert_moves(browser: Browser, host: StaticHost, hands: int) -> dict[str, float]:
    bots.warm_up_search()
    with browser.new_context() as context:
        python = SitePython(context.new_page(), host)
        python.call(expert_seconds, hands)
        expert_seconds(hands)
        native, here, slow = [], [], []
        for seed in range(hands):
            native += expert_seconds(seed)
            here += python.call(expert_seconds, seed)
        with slowed(renderers()):
            for seed in range(hands):
                slow += python.call(expert_seconds, seed)
    figures: dict[str, float] = {"moves": len(native)}
    for name, seconds in {"native": native, "browser": here, "slowed": slow}.items():
        figures[f"{name}_mean_ms"] = round(1000 * statistics.mean(seconds), 1)
        figures[f"{name}_worst_ms"] = round(1000 * max(seconds))
    return figures | {"move_ratio": round(statistics.mean(here) / statistics.mean(native), 2)}


def _phone(browser: Browser) -> BrowserContext:
    width, height = PHONE
    return browser.new_context(
        viewport={"width": width, "height": height}, locale="en", has_touch=True, is_mobile=True
    )


def drags(browser: Browser, host: StaticHost, count: int) -> dict[str, float]:
    """`thinking` slows the page as `bench-page` does, beside an expert that never rests.

    `playing` stops all of the page's threads together, while three experts move and their moves are drawn.
    """
    frames: dict[str, list[float]] = {"bare": [], "thinking": [], "playing": []}
    for seed in range(count):
        with _phone(browser) as context:
            player = start_match(install(context.new_page(), host), "Expert")
            bare, pages = Player(context.new_page()), renderers()
            bare.page.set_content(BARE_PAGE)
            tile = player.page.locator("[data-rack] [data-tile]").first
            thinker = SitePython(context.new_page(), host)
            thinker.call(expert_seconds, seed)
            with slowed(renderers() - pages), thinker.busy_with(expert_seconds, seed):
                frames["thinking"] += drag_frames(player, point_on(tile))
            with slowed(renderers()):
                frames["bare"] += drag_frames(bare, point_on(tile), slowdown=1)
                player.settle().play_turn()
                frames["playing"] += drag_frames(player, point_on(tile), slowdown=1)
    return {f"{name}_frames_under_17_ms": summary(each)[1] for name, each in frames.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--hands", type=int, default=8)
    parser.add_argument("--drags", type=int, default=5)
    arguments = parser.parse_args()
    files = [file.read_bytes() for file in SITE.rglob("*") if file.is_file()]
    result = {"gzipped_mb": round(sum(len(compressed(file)) for file in files) / 1e6, 2)}
    with launch_chromium() as browser, StaticHost(SITE) as host:
        result |= visits(browser, arguments.visits)
        result |= expert_moves(browser, host, arguments.hands)
        result |= drags(browser, host, arguments.drags)
    print(json.dumps(result))


if __name__ == "__main__":
    main()
