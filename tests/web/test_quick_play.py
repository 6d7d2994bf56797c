"""The start page has the table's page ready before the tap."""

from playwright.sync_api import expect

from tests.web.loading import FROM_THE_NETWORK, append, expect_rack, serve_a_copy
from tests.web.lobbies import table_code

ALL_FETCHED = """() => document.querySelector('meta[name="ahead"]').content.split(" ")
  .every((address) => performance.getEntriesByName(location.origin + address).length)"""
WAS_CACHED = "performance.getEntriesByType('navigation')[0].transferSize === 0"


def idle_start_page(page, server):
    page.goto(server.url)
    page.wait_for_function(ALL_FETCHED)
    return page


def test_the_tap_waits_for_no_file_and_the_table_has_its_own_address(server, new_page):
    page = idle_start_page(new_page(), server)
    page.click('[data-action="quick-play"]')
    expect_rack(page)
    assert page.evaluate(WAS_CACHED)
    # All that is asked for, without waiting, is whether there is a newer page.
    assert dict(page.evaluate(FROM_THE_NETWORK)).keys() <= {"/static/packed/table/main.html"}
    code = table_code(page)
    page.reload()
    expect_rack(page)
    assert table_code(page) == code
    page.go_back()
    expect(page.locator('[data-action="quick-play"]')).to_be_enabled()


def test_a_start_page_left_open_over_an_upgrade_leads_to_the_new_table(
    tmp_path, monkeypatch, new_server, new_page
):
    web = serve_a_copy(tmp_path, monkeypatch)
    with new_server() as server:
        page = idle_start_page(new_page(), server)
        server.stop()
        append(web / "table/game.js", 'document.body.dataset.game = "new";')
        server.start()
        page.click('[data-action="quick-play"]')
        expect(page.locator("body")).to_have_attribute("data-game", "new")
        expect_rack(page)


def test_a_cut_private_link_that_is_pasted_as_a_code_is_explained(server, new_page):
    table, page = server.api("/api/tables", {"name": "Ayşe"}), new_page(language="en")
    page.goto(server.url)
    page.fill('[name="code"]', f"{server.url}/t/{table['code']}#{table['token'][:20]}")
    page.click('[data-action="join"]')
    expect(page.locator(".dead-end")).to_contain_text("cannot open your seat")
