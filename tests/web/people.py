"""Browsers that are players, for the tests of the pages about them."""

from playwright.sync_api import expect

from tests.web.lobbies import table_code


def call(page, path, body=None):
    """Asks the server as the page's own scripts do, with its cookie."""
    script = """async ([path, body]) => (await import("/static/lib/api.js")).api(path, body ?? undefined)"""
    return page.evaluate(script, [path, body])


def named(page, server, name):
    page.goto(f"{server.url}/privacy")
    call(page, "/api/player", {"name": name})
    return page


def friends_table(page, url, name):
    """Opens one from the start page, and gives its code."""
    page.goto(url)
    page.click('[data-action="new-friends-table"]')
    page.fill('dialog [name="name"]', name)
    page.click('[data-action="create"]')
    code = table_code(page)
    expect(page.locator('[data-action="start"]')).to_be_visible()
    return code


def own_name(page):
    return page.locator('.me-head [name="name"]')
