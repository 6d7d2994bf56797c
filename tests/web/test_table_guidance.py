"""What the page explains to a newcomer, and that nothing it says outlives its moment."""

import re

import pytest
from playwright.sync_api import expect

from okey101.tables.settings import Settings
from tests.browsers import first_then_slow
from tests.positions import FIVE_PAIRS, OPENING
from tests.staged_tables import stage
from tests.web.player import Player, expect_tiles
from tests.web.table_hands import ALONE, LOOSE, NAMES, PHONE, Dealt, opened_earlier, sit

RACK = f"{OPENING}, {LOOSE}"
FITTING = "blue 8, black 3 7, red 1 4 7 10, yellow 1 6 9"


@pytest.mark.parametrize("aids", first_then_slow([True, False]))
def test_the_page_asks_for_arranging_until_the_player_does_it(new_page, server, aids):
    game = Dealt(RACK, "", "", "blue 8", first=3).discard("blue 8")
    player = sit(new_page(PHONE, "en"), server, game.hand, aids=aids)
    prompt = player.page.locator(".prompt")
    advice = "Your turn You can open" if aids else "Your turn Discard a tile"
    slots = player.press("draw").slots
    player.page.reload()
    expect(prompt).to_contain_text("a gap ends a meld")
    expect(player.page.locator('[data-action="sort-melds"].primary:visible')).to_have_count(int(aids))
    assert player.settle().slots == slots

    player.press("sort-melds") if aids else player.tap(player.tile("red1")).tap(player.slot(31))
    expect(prompt).to_have_text(advice)
    player.page.reload()
    expect(prompt).to_have_text(advice)
    assert not player.is_lit("sort-melds")


@pytest.mark.parametrize("question", first_then_slow(["take", "fine", "hint"]))
def test_a_question_closes_when_the_game_moves_on(new_page, server, question):
    game = opened_earlier(FITTING)
    if question == "take":
        game = Dealt(LOOSE, "", "", "black 13", first=3).discard("black 13")
    elif question == "fine":
        game.draw()
    code, tokens = stage(server, game.hand, ALONE if question == "hint" else NAMES, Settings())
    asked, elsewhere = (Player.seated(new_page(PHONE), server, code, tokens[0]) for _ in range(2))
    if question == "fine":
        asked.tap(asked.tile("blue8"))
    asked.press("discard" if question == "fine" else question)
    expect(asked.page.locator("dialog")).to_be_visible()

    elsewhere.press("add-all" if question == "fine" else "draw")
    expect(asked.page.locator("dialog")).to_have_count(0)
    assert asked.settle().step == elsewhere.step


def test_pairs_double_the_count_and_taking_them_back_ends_the_bubble(new_page, server):
    game = Dealt(f"{FIVE_PAIRS}, yellow 1 5 7 12, red 4 9 11, blue 1 7 10, black 3 13")
    page = new_page(PHONE, "en")
    player = sit(page, server, game.hand).press("sort-pairs")
    # No timer runs, so the bubble cannot go by itself.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    player.press("lay-pairs")
    expect(page.locator(".total")).to_have_text("83 × 2 on your rack")
    expect(page.locator(".bubble")).to_have_text("I open with 5 pairs!")
    player.press("take-back")
    expect(page.locator(".bubble")).to_have_count(0)


def test_the_fine_warning_draws_the_meld_that_the_tile_fits(new_page, server):
    player = sit(new_page(PHONE, "en"), server, opened_earlier(FITTING).draw().hand)
    expect(player.page.locator('.pile[data-place="0"] .pile-count')).to_have_text("1 thrown")
    player.tap(player.tile("black7")).press("discard")
    expect_tiles(player.page.locator("dialog"), "black 4", "black 5", "black 6")


def test_the_hint_shows_where_tiles_are_added(new_page, server):
    # Only a finish with the okey leaves the expert no choice: it may put a plain finish off in hope of one.
    game = opened_earlier("red 1-8, black 3 7", draws="okey").draw()
    page = sit(new_page(PHONE, "en"), server, game.hand, names=ALONE).press("hint").page
    line = page.locator(".hint-steps li", has=page.get_by_label("black 7"))
    expect_tiles(line.locator(".hint-target"), "black 4", "black 5", "black 6")
    added = line.locator("> .tiles")
    expect(added.locator(".tile")).to_have_count(2)
    for name in ("black 3", "black 7"):
        expect(added.get_by_label(name)).to_have_count(1)


def test_a_hint_that_begins_with_a_tile_has_a_capital(new_page, server):
    rack = "red 1 2 4 7 10 13, yellow 1 5 6 9 12, blue 3 5 8 9 11, black 2 4 6 8 11 13"
    page = sit(new_page(PHONE), server, Dealt(rack).hand, names=ALONE).press("hint").page
    expect(page.locator("dialog p")).to_have_text(re.compile(r"^(Kırmızı|Sarı|Mavi|Siyah) "))


def test_the_help_is_offered_in_the_first_game_only(new_page, server):
    page = new_page(PHONE, "en")
    player = sit(page, server, Dealt(RACK).hand).press("newcomer")
    for words in ("lowest total wins", "0 / 101", "clover", "red !"):
        expect(page.locator("dialog")).to_contain_text(words)
    page.keyboard.press("Escape")
    player.tap(player.tile("red1")).press("discard")
    expect(player.control("newcomer")).to_have_count(0)

    player = sit(page, server, Dealt(RACK).hand)
    expect(player.control("newcomer")).to_have_count(0)
    player.press("menu").choose("help")
    expect(page.get_by_role("dialog", name="How to play")).to_contain_text("clover")
