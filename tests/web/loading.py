"""For the tests of what pages fetch, and of upgrades."""

import shutil

from playwright.sync_api import expect

from okey101.server import files, pages

FROM_THE_NETWORK = """() => performance.getEntries()
  .filter(({ transferSize }) => transferSize > 0)
  .map(({ name, transferSize }) => [new URL(name).pathname, transferSize])
  .filter(([path]) => !path.startsWith("/api/"))"""


def serve_a_copy(tmp_path, monkeypatch):
    """Gives a copy of the pages' files, which the servers that this test starts will serve."""
    monkeypatch.setattr(pages, "WEB", shutil.copytree(files.WEB, tmp_path / "web"))
    return pages.WEB


def append(file, text):
    file.write_text(file.read_text(encoding="utf-8") + text, encoding="utf-8")


def expect_rack(page):
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
