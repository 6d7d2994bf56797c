"""Meeting strangers: the queue's page, and keeping them in check."""

import re

import pytest
from playwright.sync_api import expect

from okey101.tables import settings
from tests.cli.commands import run
from tests.web.lobbies import open_table_dialog, place, sit, table_code
from tests.web.looks import assert_sound
from tests.web.people import call, friends_table, named
from tests.web.player import Player
from tests.web.toasts import expect_toast


@pytest.fixture
def server(new_server, monkeypatch):
    monkeypatch.setitem(settings.SECONDS_A_MOVE, "normal", 0.0)
    with new_server(match_hands=1, match_clock=90) as running:
        yield running


def test_one_tap_each_seats_four_strangers_who_have_only_quick_phrases(server, new_page):
    pages = [new_page((844, 390), "en") for _ in range(4)]
    for count, page in enumerate(pages):
        page.goto(server.url)
        if count:
            expect(page.locator('[data-action="play-people"]')).to_contain_text(
                f"{count} waiting · 0 playing"
            )
        page.tap('[data-action="play-people"]')
        if count < 3:
            expect(page.locator("[data-counts]")).to_have_text(f"{count + 1} waiting · 0 playing")
    assert len({table_code(page) for page in pages}) == 1
    for page in pages:
        expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    names = pages[0].locator(".plate-name").all_inner_texts()
    assert len(set(names)) == 4 and all(name.startswith("Oyuncu ") for name in names)
    # All speak, since the one on turn has a smaller chat.
    for page in pages:
        player = Player(page).press("chat")
        expect(page.locator('dialog [name="chat"]')).to_be_hidden()
        last_phrase = page.locator('dialog [data-phrase="bye"]')
        last_phrase.scroll_into_view_if_needed()
        player.tap(last_phrase)
        expect(page.locator("dialog[open]")).to_have_count(0)
    expect(pages[1].locator('[data-action="chat"][data-unread]')).to_be_visible()

    open_table_dialog(pages[1])
    pages[1].click('[data-action="leave"]')
    expect(pages[1].locator("dialog").last).to_contain_text("you are placed last")
    pages[1].click('[data-action="confirm"]')
    pages[1].tap('[data-action="play-people"]')
    expect(pages[1].get_by_role("alert")).to_contain_text("you can queue again in 5 min")


def test_alone_one_is_offered_bots_and_the_game_is_rated(server, new_page):
    page = new_page((390, 844), "en")
    page.goto(f"{server.url}/play")
    expect(page.locator("[data-counts]")).to_have_text("1 waiting · 0 playing")
    expect(page.locator('[data-action="accept-bots"]')).to_be_hidden()
    server.clock.skip(21)
    page.click('[data-action="accept-bots"]')
    table_code(page)
    player = Player(page).settle()
    expect(player.plate(1).locator(".plate-name")).to_contain_text("Medium bot")
    expect(player.control("hint")).to_be_hidden()
    player.play_match()
    expect(page.locator(".rating-line")).to_have_text(
        re.compile(r"Your rating: \d+ \([+−]?\d+\) · provisional")
    )
    page.click('[data-action="play-again"]')
    expect(page.locator("[data-counts]")).to_have_text("1 waiting · 0 playing")
    page.click('[data-action="leave-queue"]')
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.locator("[data-own]")).to_contain_text("still provisional")
    assert server.api("/api/queue")["counts"]["singles"] == 0


def test_someone_who_comes_too_late_is_told_that_a_bot_has_their_seat(server, new_page):
    early, late = (named(new_page(language="en"), server, name) for name in ("Ayşe", "Can"))
    party = {"teams": True, "party": "our-party"}
    for page in (early, late):
        call(page, "/api/queue", party)
    server.clock.skip(21)
    call(late, "/api/queue", party)
    code = call(early, "/api/queue", party | {"accept": "bots"})["table"]
    late.evaluate("(code) => localStorage.setItem('okey101.matched-to', JSON.stringify(code))", code)
    early.goto(f"{server.url}/t/{code}")
    expect(early.locator(".door")).to_contain_text("The others are connecting")
    while not any(seat["online"] and not seat["bot"] for seat in server.api(f"/api/tables/{code}")["seats"]):
        early.wait_for_timeout(50)
    server.clock.skip(21)
    expect(early.locator("[data-rack] [data-tile]").first).to_be_visible()
    late.goto(early.url)
    expect(late.locator(".door")).to_contain_text("A bot has your seat")


def test_a_friend_joins_as_ones_partner_by_a_link(server, new_page):
    ayse, can = (named(new_page(language="en"), server, name) for name in ("Ayşe", "Can"))
    ayse.goto(server.url)
    ayse.click('[data-action="play-teams"]')
    ayse.click('[data-action="invite-partner"]')
    can.goto(ayse.get_by_label("The link for your partner").input_value())
    expect(ayse.locator(".queue-state h2")).to_contain_text("Can is your partner")
    server.clock.skip(21)
    expect(can.locator('[data-action="accept-bots"]')).to_be_visible()
    expect(ayse.locator('[data-action="accept-bots"]')).to_be_visible()
    ayse.click('[data-action="accept-bots"]')
    assert table_code(ayse) == table_code(can)
    expect(Player(can).plate(2).locator(".plate-name")).to_have_text("Ayşe")


def test_mute_block_report_and_a_removal_that_lasts(server, new_page):
    host, rude, watcher = (new_page(language="en") for _ in range(3))
    link = f"{server.url}/t/{friends_table(host, server.url, 'Ayşe')}"
    sit(rude, link, 1, "Kaba")
    watcher.goto(link)
    rude.fill('[name="chat"]', "Kaba bir söz")
    rude.keyboard.press("Enter")
    lines = host.locator(".lobby .chat-log p")
    expect(lines).to_have_text(["Kaba Kaba bir söz"])
    expect(watcher.locator(".lobby .chat")).to_have_text(re.compile("Only seated players see the chat.$"))
    assert "bir söz" not in watcher.content()

    host.click('.chat-log [data-action="speaker"]')
    for action, count in (("mute-person", 0), ("mute-person", 1), ("block", 0)):
        host.click(f'[data-action="{action}"]')
        expect(lines).to_have_count(count)
    host.click('[data-part="report"] summary')
    assert_sound(host)
    host.click('[data-action="report-chat"]')
    expect(host.locator("dialog")).to_have_count(0)
    assert run("admin", "reports", "--json", "--database", server.database).answer["chat"] == "Kaba bir söz"
    assert [each["name"] for each in call(host, "/api/player")["blocked"]] == ["Kaba"]

    place(host, 1).locator('[data-action="free"]').click()
    host.click('[data-action="confirm"]')
    place(rude, 1).locator('[data-action="sit"]').click()
    expect_toast(rude, "The host removed you")

    run("admin", "close", link[-6:], "--database", server.database)
    expect(host.locator(".door")).to_contain_text("This table was closed.")
