"""Real Chromium for the tests. A script error or a breach of the content policy fails the test."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
SIZES = [(844, 390), (390, 844), (667, 375), (360, 640), (1366, 768)]
PATIENCE_MS = 30_000
LAN_HOST = "okey.test"
"""Leads to 127.0.0.1, but gets no more from the browser than a plain-HTTP address on a home network."""


def chromium_path():
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise RuntimeError("Install the package chromium, or set CHROMIUM to the browser's path")
    return path


@contextmanager
def launch_chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
        flags.append(f"--host-resolver-rules=MAP {LAN_HOST} 127.0.0.1")
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=flags)
        yield browser
        browser.close()


# Playwright keeps an event loop running while it is open, so it must not outlive a module of browser tests.
@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with launch_chromium() as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """Opens a page in a browser profile of its own. Screens narrower than a laptop's have touch."""
    contexts, faults = [], []

    def note(message):
        network = "Failed to load resource" in message.text or "WebSocket" in message.text
        if message.type == "error" and not network:
            faults.append(message.text)

    def open_page(size=(1366, 768), language="tr", **options):
        width, height = size
        options = {"has_touch": width < 1000, "is_mobile": width < 1000} | options
        contexts.append(
            chromium.new_context(viewport={"width": width, "height": height}, locale=language, **options)
        )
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
    page.evaluate(AXE.read_text(encoding="utf-8"))
    # To preload, axe copies imported style sheets inline, which the content policy forbids.
    violations = page.evaluate("axe.run({ preload: false }).then((result) => result.violations)")
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in violations
        if violation["impact"] in ("serious", "critical")
    ]
