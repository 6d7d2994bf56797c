"""A server that hangs with its connections open. tests/js/silence.test.js has the times."""

from playwright.sync_api import expect

from tests.pads.entries import create_pad
from tests.web.loading import expect_rack
from tests.web.lobbies import create_table
from tests.web.pad_page import PHONE, PLAIN, PadPage
from tests.web.player import Player
from tests.web.relay import Relay


def test_the_table_says_that_the_server_is_silent_until_it_answers(server, new_page):
    page, table = new_page(language="en"), create_table(server, bots=["novice"] * 3, pace="instant")
    with Relay(server) as relay:
        page.goto(f"{relay.url}/t/{table['code']}#{table['token']}")
        expect_rack(page)
        player = Player(page).settle()
        relay.hang()
        player.control("sort-melds").click()
        expect(page.locator(".trouble")).to_have_text("The server is not answering. Waiting…")
        relay.mend()
        expect(page.locator(".trouble")).to_be_hidden()
        player.settle()


def test_the_pad_says_so_keeps_the_entry_and_sends_it_once(server, new_page):
    pad, (code, token) = PadPage(new_page(PHONE, "en")), create_pad(server)
    closed = []
    pad.page.on("websocket", lambda socket: socket.on("close", closed.append))
    with Relay(server) as relay:
        pad.visit(f"{relay.url}/yazboz/{code}#{token}")
        pad.enter_example()
        relay.hang()
        pad.save()
        expect(pad.notice("offline")).to_contain_text("To be sent: 1")
        assert not closed, "It was told only once the socket had been given up"
        relay.mend()
        expect(pad.notice("offline")).to_have_count(0)
        expect(pad.totals).to_have_text(PLAIN)
