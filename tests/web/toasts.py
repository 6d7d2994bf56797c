"""A toast is gone in seconds, which a loaded machine can miss. These keep what each one said."""

import re

from playwright.sync_api import expect

_KEEP = """() => new MutationObserver((changes) => {
  for (const node of changes.flatMap((change) => [...change.addedNodes])) {
    const kept = document.body.dataset;
    if (node.className === "toast") kept.toasts = `${kept.toasts ?? ""} ${node.textContent}`;
  }
}).observe(document.body, { childList: true, subtree: true })"""


def keep_toasts(page):
    page.evaluate(_KEEP)


def expect_toast(page, words):
    expect(page.locator("body")).to_have_attribute("data-toasts", re.compile(re.escape(words)))
