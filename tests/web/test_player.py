"""A player across browsers: the cookie, other devices, the recovery code, their page, and erasing."""

import json
import re
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browsers import LAN_HOST
from tests.ended_matches import dealt, played_out, stage_match
from tests.pads.entries import NAMES
from tests.web.lobbies import place, sit, table_code
from tests.web.looks import LONG_NAME, MARKUP, SCREENS, assert_sound
from tests.web.people import call, friends_table, named, own_name
from tests.web.player import Player


def assert_has_everything(page, url, tables, pad):
    page.goto(url)
    expect(page.locator('[data-list="unfinished"] li')).to_have_count(len(tables))
    page.goto(f"{url}/t/{tables[0]}")
    expect(page.locator("[data-rack] [data-tile]").nth(10)).to_be_visible()
    page.goto(f"{url}/t/{tables[1]}")
    expect(place(page, 0)).to_contain_class("own")
    page.goto(f"{url}/yazboz")
    page.click(f'.known-pad[href$="{pad}"]')
    expect(page.locator(".dock")).to_be_visible()


def test_every_seat_is_kept_without_script_storage_on_a_second_device_and_by_the_recovery_code(
    server, new_page
):
    """On a plain-HTTP address, as on a home network."""
    url, seen = server.url.replace("127.0.0.1", LAN_HOST), []
    phone, laptop, new_phone = (new_page(language="en") for _ in range(3))
    for page in (phone, laptop, new_phone):
        page.on(
            "request",
            lambda request: seen.append(request.url.partition("#")[0] + request.headers.get("referer", "")),
        )
        page.on("websocket", lambda socket: seen.append(socket.url))
    lobby = friends_table(phone, url, "Ayşe")
    phone.goto(url)
    phone.click('[data-action="quick-play"]')
    tables = table_code(phone), lobby
    pad = call(phone, "/api/pads", {"names": NAMES})["code"]
    assert phone.evaluate("document.cookie") == ""
    phone.evaluate("localStorage.clear(); sessionStorage.clear()")
    assert_has_everything(phone, url, tables, pad)

    phone.goto(url)
    phone.click('[data-offer="recovery"] [data-action="recovery"]')
    recovery = phone.locator(".recovery-code input").input_value()
    phone.goto(f"{url}/me")
    phone.click('[data-action="add-device"]')
    link = phone.get_by_label("Link for your other device").input_value()
    laptop.goto(link)
    laptop.get_by_role("button", name="Carry on as Ayşe").click()
    expect(own_name(laptop)).to_have_value("Ayşe")
    assert_has_everything(laptop, url, tables, pad)

    new_phone.goto(link)
    expect(new_phone.get_by_role("alert").first).to_have_text("That code is wrong, used or expired.")
    new_phone.fill('[name="recovery-code"]', f" {recovery.lower().replace('-', ' ')}.")
    new_phone.keyboard.press("Enter")
    new_phone.click('[data-action="confirm"]')
    expect(new_phone.get_by_role("alert").first).to_contain_text("get a new one")
    secrets = [
        link[-20:],
        recovery.replace("-", ""),
        *(page.context.cookies()[0]["value"] for page in (phone, laptop)),
    ]
    phone.goto(f"{url}/t/{lobby}")
    expect(place(phone, 0)).to_contain_class("own")
    new_phone.locator('[data-device="other"] [data-action="sign-out"]').first.click()
    new_phone.click('[data-action="confirm"]')
    expect(place(phone, 0)).not_to_contain_class("own")
    assert_has_everything(new_phone, url, tables, pad)
    assert [each for each in secrets if each in " ".join(seen) + server.log.read_text()] == []


def test_someone_elses_device_link_asks_first_and_the_way_back_stays(server, new_page):
    ayse, can = named(new_page(), server, "Ayşe"), new_page(language="en")
    table = friends_table(can, server.url, "Can")
    link = f"{server.url}/me#{call(ayse, '/api/player/codes', {'kind': 'link'})['code']}"
    can.goto(link)
    expect(can.locator("dialog")).to_contain_text("“Can” and their matches stay")
    can.click('[data-action="cancel"]')
    expect(own_name(can)).to_have_value("Can")

    can.goto(link)
    can.click('[data-action="confirm"]')
    expect(own_name(can)).to_have_value("Ayşe")
    can.click('[data-action="switch"]')
    can.click(f'[data-table="{table}"] a')
    expect(place(can, 0)).to_contain_class("own")


def test_someone_elses_seat_link_asks_first_and_costs_no_seat(server, new_page):
    code, tokens = stage_match(server, [dealt(1)], ("Ayşe", "Can", None, None))
    page = Player.seated(new_page(), server, code, tokens[0]).page
    own = page.locator('.plate[data-place="0"] .plate-name')
    for answer, name in (("cancel", "Ayşe"), ("confirm", "Can")):
        page.goto(f"{server.url}/t/{code}#{tokens[1]}")
        page.click(f'[data-action="{answer}"]')
        expect(own).to_have_text(name)
    page.reload()
    expect(own).to_have_text("Can")
    other_tab = Player.seated(page.context.new_page(), server, code)
    expect(other_tab.plate(0).locator(".plate-name")).to_have_text("Ayşe")


class _OtherSite(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


def test_a_page_on_another_port_is_sent_the_cookie_but_can_do_nothing_with_it(server, new_page):
    page = new_page()
    table = friends_table(page, server.url, "Ayşe")
    player = call(page, "/api/player")["player"]["id"]
    with ThreadingHTTPServer(("127.0.0.1", 0), _OtherSite) as site:
        Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}")
        site.shutdown()
    with page.expect_response("**/erase") as answered:
        opened = page.evaluate(
            """async ([url, table, player]) => {
              const post = { method: "POST", mode: "no-cors", credentials: "include" };
              post.body = JSON.stringify({ player });
              await fetch(`${url}/api/player/erase`, post).catch(() => {});
              const socket = new WebSocket(`${url.replace("http", "ws")}/api/tables/${table}/socket`);
              await new Promise((end) => (socket.onopen = socket.onerror = end));
              return socket.readyState === WebSocket.OPEN;
            }""",
            [server.url, table, player],
        )
    assert (answered.value.status, opened) == (403, False)
    page.goto(f"{server.url}/me")
    expect(own_name(page)).to_have_value("Ayşe")


def test_a_waiting_rematch_is_on_the_start_page_and_its_code_leads_to_the_seat(server, new_page):
    code, tokens = stage_match(server, [played_out(dealt(1))], ("Ayşe", "Can", "Deniz", "Efe"))
    host, friend = (Player.seated(new_page(language="en"), server, code, token).page for token in tokens[:2])
    friend.goto(server.url)
    expect(friend.locator('[data-list="past"] li')).to_have_count(1)
    host.click('[data-action="rematch"]')
    expect(host.locator('[data-action="start"]')).to_be_visible()
    expect(friend.locator('[data-list="unfinished"]')).to_contain_text(
        "A rematch is waiting · Ayşe, Deniz, Efe"
    )
    friend.fill('[name="code"]', table_code(host))
    friend.keyboard.press("Enter")
    expect(place(friend, 1)).to_contain_class("own")


def test_two_of_one_name_are_told_apart_and_nobody_sits_as_a_bot(server, new_page):
    host, guest = new_page(language="en"), new_page(language="en")
    link = f"{server.url}/t/{friends_table(host, server.url, 'Ayşe')}"
    guest.goto(link)
    expect(host.locator(".visitors")).to_have_text("Here, but not seated yet: 1 with no name yet")
    guest.fill('[name="name"]', "Bot · Expert")
    place(guest, 1).locator('[data-action="sit"]').click()
    expect(guest.locator(".seat-plan [role=alert]")).to_contain_text("would pass for a bot")
    sit(guest, link, 1, "Ayşe")
    expect(place(host, 1).locator("b")).to_have_text("Ayşe 2")
    expect(host.locator(".place .avatar")).to_have_count(2)
    expect(host.locator(".visitors")).to_be_hidden()
    guest.click('[data-action="leave"]')
    expect(guest.locator('[name="name"]')).to_have_value("Ayşe")


def test_the_page_shows_what_was_played_and_the_player_can_take_it_and_go(server, new_page):
    page = new_page((390, 844), "en")
    named(page, server, "Işıl")
    quick = json.dumps({"hands": 1, "pace": "instant", "teams": False, "rules": {}})
    page.evaluate("(quick) => localStorage.setItem('okey101.quick-settings', quick)", quick)
    page.goto(server.url)
    page.click('[data-action="quick-play"]')
    code = table_code(page)
    Player(page).settle().play_match()
    table = server.api(f"/api/tables/{code}")

    page.goto(f"{server.url}/me")
    expect(page.locator('[data-figure="mean"] b')).to_have_text(str(table["totals"][0]).replace("-", "−"))
    won = any(side["place"] == 1 and side["seats"] == [0] for side in table["standings"])
    expect(page.locator('[data-figure="wins"] b')).to_have_text(str(int(won)))
    expect(page.locator(".time-chart circle")).to_have_count(1)
    expect(page.locator(f'[data-list="past"] [data-table="{code}"]')).to_be_visible()
    face = int(page.locator(".me-head .avatar").get_attribute("data-avatar"))
    page.click('[data-action="next-avatar"]')
    expect(page.locator(".me-head .avatar")).to_have_attribute("data-avatar", str((face + 1) % 10_000))
    with page.expect_download() as download:
        page.click('[data-action="export"]')
    assert json.loads(Path(download.value.path()).read_bytes())["played"][0]["code"] == code

    page.click('[data-action="erase"]')
    page.click('[data-action="confirm"]')
    expect(page.locator("main")).to_contain_text("There is no sign-up")
    assert page.context.cookies() == [] and "Işıl" not in page.evaluate("JSON.stringify(localStorage)")
    while server.api(f"/api/tables/{code}")["seats"][0]["name"] != "?":
        page.wait_for_timeout(100)
    Player.seated(page, server, code)
    expect(page.locator("dialog.standings")).to_contain_text("Former player")


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_pages_fit_and_are_accessible(server, new_page, size, language):
    page, other = named(new_page(size, language), server, LONG_NAME), named(new_page(), server, MARKUP)
    code, tokens = stage_match(server, [played_out(dealt(1))], (LONG_NAME, "W" * 20, MARKUP, None))
    call(page, "/api/player/tokens", {"tokens": [{"code": code, "token": tokens[0]}]})
    call(page, "/api/pads", {"names": [LONG_NAME, MARKUP, "W" * 20, "Can"]})
    call(page, "/api/player/blocks", {"player": call(other, "/api/player")["player"]["id"]})
    for path, ready in (
        ("/me", '[data-card="figures"] p'),
        ("/leaderboard", ".card"),
        ("/privacy", ".card"),
        ("/play?with=a-long-party" + language, '[role="timer"]:not(:empty)'),
        ("/", '[data-offer="recovery"]'),
    ):
        page.goto(server.url + path)
        expect(page.locator(ready).first).to_be_visible()
        assert_sound(page)
    page.click('[data-action="recovery"]')
    expect(page.locator(".recovery-code input")).to_have_value(re.compile(r"^(\w{4}-){4}\w{4}$"))
    assert_sound(page)


def test_the_privacy_page_tells_the_operators_limit(new_server, new_page):
    with new_server(keep_days=90) as server:
        page = new_page(language="en")
        page.goto(f"{server.url}/privacy")
        expect(page.locator('[data-part="kept"]')).to_contain_text("have not changed for 90 days")
        assert page.context.cookies() == []
