"""Ways into a table, for the tests of the start page and the lobby."""

import re

from playwright.sync_api import expect

from tests.web.toasts import keep_toasts


def create_table(server, name="Ayşe", bots=None, **settings):
    return server.api("/api/tables", {"name": name, "settings": settings, "bots": bots})


def table_code(page):
    """Waits until the page is a table's."""
    expect(page).to_have_url(re.compile(r"/t/\w{6}$"))
    return page.url[-6:]


def seat_here(page, server, tables):
    """Makes the browser remember a (token, seat) at each table, by code, as if it had played there."""
    page.goto(f"{server.url}/rules")
    page.evaluate(
        """async (tables) => {
          const { keepSeat, keepToken } = await import("/static/lib/tokens.js");
          for (const [code, [token, seat]] of tables) [keepToken(code, token), keepSeat(code, seat)];
        }""",
        [[code, list(place)] for code, place in tables.items()],
    )


def place(page, seat):
    return page.locator(f'.place[data-place="{seat}"]')


def sit(page, link, seat, name):
    page.goto(link)
    page.fill('[name="name"]', name)
    place(page, seat).locator('[data-action="sit"]').click()
    expect(place(page, seat)).to_contain_class("own")
    keep_toasts(page)


def host_at(page, server, **wanted):
    """Opens a new table as its host, and gives the link for friends."""
    table = create_table(server, **wanted)
    link = f"{server.url}/t/{table['code']}"
    page.goto(f"{link}#{table['token']}")
    expect(page.locator("body[data-status]")).to_be_visible()
    return link


def open_table_dialog(page):
    page.click('[data-action="menu"]')
    page.click('dialog [data-action="manage"]')
    expect(page.locator("dialog.manage")).to_be_visible()
