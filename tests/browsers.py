"""Real Chromium for the tests. A script error or a breach of the content policy fails the test."""

import asyncio
import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
SIZES = [(844, 390), (390, 844), (667, 375), (360, 640), (1366, 768)]
PATIENCE_MS = 30_000
LAG = Path(__file__).parent / "web/lag.js"
LAG_MS = int(os.environ.get("BROWSER_LAG_MS", "0"))
"""Set it, say to 150, to find the tests that read a page without waiting for it."""
NETWORK_ERRORS = "Failed to load resource", "WebSocket", "when fetching the script"
"""What Chromium itself logs while a server is down. The last is for a service worker."""
LAN_HOST = "okey.test"
"""Leads to 127.0.0.1, but gets no more from the browser than a plain-HTTP address on a home network."""

# Chromium heeds only the last `--disable-features`, so this repeats those of Playwright's that matter here.
UNWANTED_FEATURES = [
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    # Each new window would load its address bar as web pages, which costs more than the page under test.
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]


def first_then_slow(cases):
    """Parameters of which `make test` runs the first, and `make test-all` the others too."""
    first, *others = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*first), *(pytest.param(*case, marks=pytest.mark.slow) for case in others)]


def chromium_path():
    # The headless shell is the same engine without the windows, and takes a third less processor time.
    names = [
        os.environ.get("CHROMIUM", "chromium-headless-shell"),
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError(
            "Install chromium-headless-shell or chromium, or set CHROMIUM to the browser's path"
        )
    return path


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        flags.append(f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1")
        flags.append(f"--disable-features={','.join(UNWANTED_FEATURES)}")
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def parked_chromium():
    """The session's browser and Playwright's event loop.

    That loop is suspended between Playwright's calls but stays marked as the thread's running loop, which
    would stop every asynchronous test from starting its own. So it has the mark only while it is in use.
    """
    expect.set_options(timeout=PATIENCE_MS)
    with launch_chromium() as browser:
        loop = asyncio.get_running_loop()
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)


@pytest.fixture
def chromium(parked_chromium):
    browser, loop = parked_chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture
def new_page(chromium):
    """Opens a page in a browser profile of its own. Screens narrower than a laptop's have touch.

    Tiles fly and slide only with `motion`, since each action then has to wait for them. A service worker
    takes a page over a second after it loads, and hides requests from `route`, so a test asks for it.
    """
    contexts, faults = [], []

    def note(message):
        network = any(words in message.text for words in NETWORK_ERRORS)
        if message.type == "error" and not network:
            faults.append(message.text)

    def open_page(size=(1366, 768), language="tr", motion=False, **options):
        width, height = size
        options = {"has_touch": width < 1000, "is_mobile": width < 1000, "service_workers": "block"} | options
        options["reduced_motion"] = "no-preference" if motion else "reduce"
        contexts.append(
            chromium.new_context(viewport={"width": width, "height": height}, locale=language, **options)
        )
        if LAG_MS:
            contexts[-1].add_init_script(f"{{ const LAG_MS = {LAG_MS}; {LAG.read_text(encoding='utf-8')} }}")
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def serious_axe_faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    # To preload, axe copies imported style sheets inline, which the content policy forbids.
    options = {"preload": False, "resultTypes": ["violations"]}
    violations = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
