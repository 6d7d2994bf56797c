"""What a page costs in requests, and what it does over an upgrade."""

import pytest
from playwright.sync_api import expect

from tests.web.loading import FROM_THE_NETWORK, append, expect_rack, serve_a_copy
from tests.web.lobbies import create_table, open_table_dialog, table_code


@pytest.fixture
def web(tmp_path, monkeypatch):
    return serve_a_copy(tmp_path, monkeypatch)


def open_table(page, server):
    table = create_table(server, bots=["novice"] * 3)
    page.context.clear_cookies()
    page.goto(f"{server.url}/t/{table['code']}#{table['token']}")
    expect_rack(page)


def test_the_table_is_a_few_files_and_the_next_time_only_its_html(server, new_page):
    page = new_page()
    open_table(page, server)
    first = dict(page.evaluate(FROM_THE_NETWORK))
    # A browser fetches six at once.
    assert 4 <= len(first) <= 1 + 6
    assert sum(first.values()) < 200_000
    open_table(page, server)
    assert dict(page.evaluate(FROM_THE_NETWORK)).keys() == {f"/t/{table_code(page)}"}


def test_alone_with_bots_the_seed_goes_out_without_waiting_for_an_answer_to_its_hash(server, new_page):
    page, frames = new_page(), []

    def listen(socket):
        socket.on("framesent", frames.append)
        socket.on("framereceived", frames.append)

    page.on("websocket", listen)
    open_table(page, server)
    (commit,) = (at for at, frame in enumerate(frames) if '"commit_seed"' in frame)
    assert '"reveal_seed"' in frames[commit + 1]


def test_an_upgrade_shows_at_the_next_load_and_not_in_a_page_left_open(web, new_server, new_page):
    page = new_page()
    with new_server() as server:
        open_table(page, server)
        server.stop()
        append(web / "room/manage.js", 'document.body.dataset.manage = "new";')
        append(web / "lib/dom.js", 'document.body.dataset.dom = "new";')
        append(web / "room/chat.css", "body { --sheet: new; }")
        server.start()
        open_table_dialog(page)
        assert page.locator("body").get_attribute("data-manage") is None

        page.goto(page.url)
        expect(page.locator("body")).to_have_attribute("data-dom", "new")
        expect(page.locator("body")).to_have_css("--sheet", "new")


def test_an_edit_shows_without_a_restart(web, new_server, new_page):
    page = new_page()
    with new_server() as server:
        page.goto(f"{server.url}/rules")
        append(web / "lib/dom.js", 'document.body.dataset.dom = "new";')
        page.goto(f"{server.url}/rules")
        expect(page.locator("body")).to_have_attribute("data-dom", "new")


def test_a_font_that_a_sheet_names_is_fetched_with_the_page_and_allowed(web, new_server, new_page):
    (web / "lib/test.woff2").write_bytes(b"wOF2")
    append(web / "lib/tile.css", '@font-face { font-family: Test; src: url("test.woff2"); }')
    page = new_page()
    with new_server() as server, page.expect_response("**/static/lib/test.woff2?v=*") as font:
        page.goto(f"{server.url}/rules")
        assert font.value.headers["content-type"] == "font/woff2"
