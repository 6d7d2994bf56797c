"""Whole matches, their scores, and what happens around them: clocks, absence and watchers."""

import re
from itertools import chain

import pytest
from playwright.sync_api import expect

from tests.ended_matches import dealt, played_out, stage_match
from tests.positions import ALL_BUT_ONE, OPENING
from tests.servers import Server
from tests.staged_tables import stage
from tests.web.looks import MARKUP
from tests.web.player import Player
from tests.web.table_hands import LOOSE, NAMES, PHONE, Dealt, sit

RACK = f"{OPENING}, {LOOSE}"


def quick_play(page, server):
    page.goto(server.url)
    page.locator('[data-action="quick-play"]').tap()
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    return Player(page).settle()


def check_the_scores_and_play_again(player, server):
    page = player.page
    summary = server.api(f"/api/tables/{page.url.rpartition('/')[2]}")
    assert (summary["status"], len(summary["sheet"])) == ("finished", summary["settings"]["hands"])
    assert player.standings == sorted(summary["totals"])

    player.choose("sheet")
    cells = [str(score).replace("-", "−") for score in chain(*summary["sheet"])]
    expect(page.locator(".sheet tbody td")).to_have_text(cells)
    page.keyboard.press("Escape")

    player.choose("rematch")
    expect(page).not_to_have_url(re.compile(summary["code"]))
    expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()


@pytest.mark.slow
def test_a_match_from_quick_play_to_the_standings_and_a_rematch(new_page, server):
    player = quick_play(new_page(PHONE, motion=True), server)
    player.press("menu").tap(player.page.get_by_role("radio", name="Anında"))
    player.page.keyboard.press("Escape")
    player.play_match()
    check_the_scores_and_play_again(player, server)


def test_an_ended_match_shows_its_standings_and_its_sheet_and_leads_to_a_rematch(new_page, server):
    code, tokens = stage_match(server, [played_out(dealt(seed)) for seed in (1, 2, 3)])
    check_the_scores_and_play_again(Player.seated(new_page(PHONE), server, code, tokens[0]), server)


def test_so_does_an_old_one_that_lost_its_board_to_a_tightened_rule(new_page, server):
    code, tokens = stage_match(server, [played_out(dealt(1))], with_board=False)
    page = new_page(PHONE)
    player = Player.seated(page, server, code, tokens[0])
    expect(player.plate(0)).not_to_contain_text("Bağlı değil")
    expect(page.locator("dialog.standings")).to_be_visible()
    expect(page.locator(".prompt")).to_have_text("Sıralama")
    check_the_scores_and_play_again(player, server)


def test_the_next_quick_game_keeps_the_pace(new_page, server):
    page = new_page(PHONE)
    quick_play(page, server).press("menu").tap(page.get_by_role("radio", name="Anında"))
    quick_play(page, server).press("menu")
    expect(page.get_by_role("radio", name="Anında")).to_be_checked()


def test_the_end_of_a_hand_shows_every_rack_and_explains_each_score(new_page, server):
    pairs = "red 2 2 | red 6 6 | blue 4 4 | black 5 5 | yellow 9 9"
    rest = "yellow 1 1 4 5 6 7 8 10 11 12 13"
    game = Dealt(
        ALL_BUT_ONE,
        "",
        "",
        f"{pairs}, {rest}, blue 6",
        stock="okey",
        first=3,
        teams=True,
        doubles_stack=True,
        partner_cleared=True,
    )
    game.lay(pairs).discard("blue 6").draw().lay(ALL_BUT_ONE).discard("okey")
    page = sit(new_page(language="en"), server, game.hand).page

    rows = page.locator("dialog.result [data-kind]")
    expect(rows).to_have_count(4)
    for seat, left in enumerate([0, 21, 21, 11]):
        expect(rows.nth(seat).locator("> .tiles .tile")).to_have_count(left)
    sums = ["−101 × 4", "202 × 4", "0 × 4", "(1 + 1 + 4 + 5 + 6 + 7 + 8 + 10 + 11 + 12 + 13) × 2 × 4"]
    expect(rows.locator(".score-sum")).to_have_text(sums)
    expect(rows.locator(".result-score b")).to_have_text(["−404", "808", "0", "624"])
    expect(rows.nth(2)).to_contain_text("partner finished")
    expect(page.locator(".team-totals span")).to_have_text(["Ayşe + Can: −404", "Mehmet + Deniz: 1432"])
    expect(page.locator('[data-action="review"]')).to_have_attribute(
        "href", re.compile(r"/review\?hand=1&seat=0$")
    )


def test_the_next_hand_waits_for_everyone_who_is_there(new_page, server):
    code, tokens = stage(server, Dealt(f"{ALL_BUT_ONE}, red 1").lay(ALL_BUT_ONE).discard("red 1").hand, NAMES)
    first, second = (Player.seated(new_page(PHONE, "en"), server, code, token) for token in tokens[:2])
    first.choose("next-hand")
    expect(first.page.locator('dialog [data-action="next-hand"]')).to_have_text(
        re.compile(r"Waiting .* \d+ s")
    )
    second.choose("next-hand")
    for player in (first, second):
        expect(player.page.locator(".hand-number")).to_have_text("Hand 2/3")
        expect(player.page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
        expect(player.page.locator("dialog")).to_have_count(0)


def test_a_watcher_sees_the_play_and_who_is_away_but_no_rack(new_page, server):
    code, tokens = stage(server, Dealt(RACK).hand, (MARKUP, *NAMES[1:]))
    watcher = Player.seated(new_page(PHONE, "en"), server, code)
    expect(watcher.plate(0)).to_contain_text("Away")
    expect(watcher.page.locator(".prompt")).to_contain_text("Paused")

    Player.seated(new_page(), server, code, tokens[0]).play_turn()
    expect(watcher.plate(1)).to_have_attribute("data-turn", "")
    expect(watcher.plate(0)).not_to_contain_text("Away")
    expect(watcher.plate(0).locator(".plate-name")).to_have_text(MARKUP)
    assert len(watcher.melds) >= 3
    assert watcher.rack == []


def test_a_restart_is_shown_and_play_goes_on_with_the_rack_as_it_was(new_page, tmp_path):
    with Server(tmp_path) as server:
        player = sit(new_page(PHONE, "en"), server, Dealt(RACK).hand).press("sort-melds")
        server.stop(kill=True)
        expect(player.page.locator(".trouble")).to_have_text("No connection. Trying again…")
        player.tap(player.tile("red1")).slot(31).tap()
        expect(player.slot(31).locator(".tile")).to_have_attribute("data-tile", "red1")
        slots = player.slots
        server.start()
        expect(player.page.locator(".trouble")).to_be_hidden()
        assert player.settle().slots == slots
        assert len(player.press("lay-melds").melds) == 3


def test_the_clock_runs_out_twice_and_a_bot_stands_in_until_the_player_is_back(new_page, new_server):
    alone = ("Ayşe", None, None, None)
    with new_server() as server:
        player = sit(new_page(PHONE, "en"), server, Dealt(RACK).hand, names=alone, clock=30)
        timer = player.plate(0).get_by_role("timer")
        expect(timer).to_have_text(re.compile(r"^\d+ s$"))
        server.clock.skip(35)
        expect(player.toast).to_contain_text("Time is up")
        expect(player.page.locator(".game")).to_have_attribute("data-own-turn", "")
        server.clock.skip(35)
        expect(player.plate(0)).to_contain_text("Bot playing")
        player.press("resume")
        expect(player.plate(0)).not_to_contain_text("Bot playing")


def test_fines_and_missed_turns_stay_on_the_sheet_when_their_hand_is_over(new_page, new_server):
    game = Dealt("okey", f"{ALL_BUT_ONE}", stock="red 1").discard("okey").draw().lay(ALL_BUT_ONE)
    with new_server() as server:
        player = sit(new_page(PHONE), server, game.hand, clock=30)
        server.clock.skip(35)
        player.choose("next-hand")
        expect(player.page.locator(".hand-number")).to_have_text("El 2/3")
        notes = player.press("sheet").page.locator('[data-notes="1"]')
        expect(notes).to_contain_text("+101")
        expect(notes).to_contain_text("Mehmet sırasını bir kez kaçırdı")


def test_an_unknown_table_says_so(new_page, server):
    page = new_page(language="en")
    page.goto(f"{server.url}/t/ZZZZZZ")
    expect(page.locator(".door")).to_contain_text("There is no table with that code")
