import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.servers import Server
from tests.web.pad_page import PHONE, PLAIN, PadPage


class Wire:
    """Stands between a page and the real server. It can be cut, or lose what the server answers."""

    def __init__(self, page):
        self.down = self.deaf = False
        self.sent = []
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        self.page_end = page_end
        if self.down:
            page_end.on_message(lambda _: page_end.close())
            return
        server_end = page_end.connect_to_server()

        def pass_on(message):
            self.sent.append(message)
            server_end.send(message)

        page_end.on_message(pass_on)
        server_end.on_message(lambda message: self.deaf or page_end.send(message))

    def cut(self):
        self.down, self.deaf = True, False
        self.page_end.close()


@pytest.fixture
def pad(server, new_page):
    pad = PadPage(new_page(PHONE, "en"))
    pad.wire = Wire(pad.page)
    return pad.open(server)


def cut_off(pad):
    pad.wire.cut()
    expect(pad.notice("offline")).to_be_visible()


def test_entries_made_offline_outlive_a_reload_and_are_sent_once(server, pad):
    cut_off(pad)
    pad.fine(3, "okey_discarded")
    pad.enter_example()
    pad.save()
    pad.fine(0, "indicator_shown")
    pad.fine(1, "tile_returned")
    pad.act("undo", "confirm")

    pad.page.reload()
    expect(pad.notice("offline")).to_contain_text("To be sent: 5")
    expect(pad.page.locator("[data-hand='1'] td")).to_contain_text(
        ["Finished", "3 + 9 + 12", "Pairs", "Okey"]
    )
    expect(pad.page.locator("[data-action=write-hand]")).to_have_text("Write hand 2")
    assert server.api(f"/api/pads/{pad.code}")["totals"] == [0, 0, 0, 0]

    pad.wire.down = False
    expect(pad.page.locator(".unsent, [data-notice]")).to_have_count(0)
    expect(pad.totals).to_have_text(["−202", "24", "10", "303"])
    assert len([message for message in pad.wire.sent if "write_" in message]) == 4


def test_a_fine_whose_answer_was_lost_is_sent_again_and_counts_once(server, pad, new_page):
    watcher = PadPage(new_page()).visit(f"{server.url}/yazboz/{pad.code}")
    pad.wire.deaf = True
    pad.fine(2, "okey_discarded")
    expect(pad.page.locator(".unsent")).to_contain_text("Okey discard")
    expect(watcher.totals).to_have_text(["0", "0", "101", "0"])
    cut_off(pad)
    pad.wire.down = False
    expect(pad.page.locator(".unsent, [data-notice]")).to_have_count(0)
    assert len([message for message in pad.wire.sent if "write_fine" in message]) == 2
    assert server.api(f"/api/pads/{pad.code}")["totals"] == [0, 0, 101, 0]


def test_an_impossible_entry_made_offline_comes_back_to_be_mended(pad):
    cut_off(pad)
    pad.enter_example()
    pad.say(3, "finished")
    pad.save()
    pad.fine(0, "okey_discarded")
    pad.wire.down = False
    expect(pad.notice("refused")).to_contain_text("cannot both have finished")
    expect(pad.totals).to_have_text(["101", "0", "0", "0"])
    pad.page.reload()
    pad.act("mend")
    pad.say(3, "unopened")
    pad.save()
    expect(pad.scores()).to_have_text(PLAIN)
    expect(pad.notice("refused")).to_have_count(0)


@pytest.mark.slow
def test_an_entry_outlives_a_dead_server_and_a_page_that_cannot_load(tmp_path, new_page):
    with Server(tmp_path) as server:
        pad = PadPage(new_page(PHONE)).open(server)
        url = pad.page.url
        server.stop(kill=True)
        expect(pad.notice("offline")).to_be_visible()
        pad.enter_example()
        pad.save()
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            pad.page.reload()
        server.start()
        expect(PadPage(pad.page.context.new_page()).visit(url).scores()).to_have_text(PLAIN)


@pytest.mark.slow
def test_a_fine_waits_for_a_locked_database(tmp_path, new_page):
    with Server(tmp_path) as server:
        pad = PadPage(new_page(PHONE)).open(server)
        with closing(sqlite3.connect(tmp_path / "okey101.db", timeout=30)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            pad.fine(0, "okey_discarded")
            expect(pad.notice("offline")).to_contain_text("Gönderilecek: 1")
        expect(pad.totals).to_have_text(["101", "0", "0", "0"])
        expect(pad.notice("offline")).to_have_count(0)
