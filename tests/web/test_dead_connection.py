"""The server's own pages, once the server cannot be reached."""

import pytest
from playwright.sync_api import expect

from tests.browsers import serious_axe_faults
from tests.servers import Server
from tests.site.visitor import start_match
from tests.web.pad_page import PHONE, PLAIN, PadPage
from tests.web.relay import Relay

IS_KEPT = "() => navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
def page(new_page):
    return new_page(PHONE, "en", service_workers="allow")


def test_pads_that_were_open_before_open_again_and_take_entries(new_server, page):
    with new_server() as server:
        pad = PadPage(page).open(server)
        code, earlier = pad.code, page.url.partition("#")[0]
        pad.open(server)
        page.wait_for_function(IS_KEPT)
        server.stop()

        page.goto(f"{server.url}/yazboz")
        expect(page.locator(".known-pad")).to_have_count(2)
        pad.visit(earlier)
        pad.enter_example()
        pad.save()
        page.reload()
        expect(pad.notice("offline")).to_contain_text("To be sent: 1")
        server.start()
        expect(pad.notice("offline")).to_have_count(0)
        expect(pad.scores()).to_have_text(PLAIN)
        assert server.api(f"/api/pads/{code}")["totals"] == [-101, 24, 10, 202]

        server.stop()
        page.goto(f"{server.url}/yazboz/ABCDEF")
        expect(page.locator(".headline")).to_contain_text("cannot be reached")


def test_other_pages_say_so_and_open_by_themselves_once_it_is_back(new_server, page):
    with new_server() as server:
        page.goto(server.url)
        page.wait_for_function(IS_KEPT)
        server.stop()
        for path in ("/", "/t/ABCDEF", "/rules"):
            page.goto(server.url + path)
            expect(page.locator("h1")).to_have_text("The server cannot be reached")
        expect(page.locator("[data-action=play-offline]")).to_have_count(0)
        assert serious_axe_faults(page) == []
        server.start()
        expect(page.locator(".chapters .tile").first).to_be_visible()


def test_a_pad_opens_over_a_connection_that_hangs(server, page):
    with Relay(server) as relay:
        pad = PadPage(page).open(server)
        pad.visit(f"{relay.url}/yazboz/{pad.code}#{pad.token}")
        page.wait_for_function(IS_KEPT)
        relay.hang()
        page.reload()
        pad.fine(1, "okey_discarded")
        expect(pad.notice("offline")).to_contain_text("To be sent: 1")


@pytest.mark.slow
def test_a_server_with_the_site_offers_it_and_it_plays_once_the_server_is_gone(tmp_path, built_site, page):
    with Server(tmp_path, "--site", built_site) as server:
        PadPage(page).open(server)
        page.goto(server.url)
        expect(page.get_by_role("link", name="Play offline")).to_have_attribute("href", "/offline/")
        has_site = """() => void navigator.serviceWorker.getRegistration("/offline/").then((found) => {
          window.hasSite = found?.scope.endsWith("/offline/") && found.active?.state === "activated";
        }) || window.hasSite"""
        page.wait_for_function(has_site, polling=100)
        server.stop()
        page.reload()
        page.click("[data-action=play-offline]")
        assert len(start_match(page).rack) >= 21
        page.goto(f"{server.url}/offline/yazboz/")
        expect(page.locator("[data-action=save-settings]")).to_be_visible()
        # The server's pads are not the site's.
        expect(page.locator(".known-pad")).to_have_count(0)


@pytest.mark.slow
def test_the_site_plays_from_the_server_under_its_content_policy(new_server, built_site, new_page):
    with new_server(site=built_site) as server:
        page = new_page(PHONE, "en")
        page.goto(f"{server.url}/offline")
        player = start_match(page, "Expert")
        step = player.step
        player.play_turn()
        assert player.step > step
        for path in ("/offline/nothing.js", "/offline/..%2F..%2Fpyproject.toml"):
            assert page.request.get(server.url + path).status == 404
