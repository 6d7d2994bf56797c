"""A slip of the finger or of a key costs no points."""

import pytest
from playwright.sync_api import expect

from tests.positions import OPENING
from tests.staged_tables import stage
from tests.web.player import Player, point_on
from tests.web.table_hands import LOOSE, NAMES, PHONE, Dealt, opened_earlier, sit

WITH_TWIN = f"{OPENING}, {LOOSE}, yellow 2"


@pytest.mark.parametrize(
    ("tile", "answer"), [("yellow2", "confirm"), ("red1", "confirm"), ("yellow2", "skip")]
)
def test_a_discard_that_would_lose_the_indicators_bonus_asks_first(new_page, server, tile, answer):
    player = sit(new_page(PHONE, "en"), server, Dealt(WITH_TWIN).hand)
    player.drag(player.tile(tile), player.control("discard"))
    expect(player.page.locator("dialog")).to_contain_text("101")
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".dragged")).to_have_count(0)
    assert player.settle().on_turn and tile in player.rack

    player.drag(player.tile(tile), player.control("discard")).choose(answer)
    expect(player.pile(0)).to_be_visible()
    expect(player.plate(0).locator("[data-fact=bonus]")).to_have_count(int(answer == "confirm"))


def test_after_showing_the_indicator_the_focus_is_on_the_rack(new_page, server):
    player = sit(new_page(), server, Dealt(WITH_TWIN).hand)
    player.control("show").press("Enter")
    expect(player.plate(0)).to_contain_text("Gösterge")
    expect(player.page.locator('.slot[tabindex="0"]')).to_be_focused()


def test_backspace_takes_no_tile_out_of_a_meld_that_is_picked_up(new_page, server):
    player = sit(new_page(), server, Dealt(f"{OPENING}, {LOOSE}").hand).press("sort-melds")
    slots, slot = player.slots, player.slot(player.slots.index("blue10"))
    for key in ("Enter", "Enter", "Backspace"):
        slot.press(key)
    expect(player.toast).to_contain_text("tek tek")
    assert (player.settle().slots, player.on_turn) == (slots, True)


@pytest.mark.parametrize("size", [PHONE, (667, 375), (390, 844)], ids=str)
def test_a_drop_a_little_above_the_rack_is_no_discard(new_page, server, size):
    player = sit(new_page(size), server, Dealt(f"{OPENING}, {LOOSE}").hand)
    last = player.slot(15 if size[0] > size[1] else 8)
    player.carry(player.tile("red1"), last)
    player.pointer("move", (point_on(last)[0], last.bounding_box()["y"] - 6))
    assert player.let_go().on_turn
    assert "red1" in player.rack


def test_a_tile_that_becomes_fined_in_the_air_shows_it(new_page, server):
    game = Dealt(f"{LOOSE}, blue 8", "", "", f"{OPENING}, yellow 7", first=3)
    code, tokens = stage(server, game.hand, NAMES)
    player, opener = (Player.seated(new_page(PHONE), server, code, tokens[seat]) for seat in (0, 3))
    player.carry(player.tile("blue8"), player.slot(30))
    ghost = player.page.locator(".dragged .tile")
    expect(ghost).not_to_contain_class("fined")
    opener.press("sort-melds").press("lay-melds")
    expect(ghost).to_contain_class("fined")


def test_a_tile_that_can_be_added_is_a_chance_until_it_is_about_to_be_discarded(new_page, server):
    player = sit(
        new_page(PHONE), server, opened_earlier("blue 8, okey, red 1 4 7, yellow 1 6 9, black 1 2").hand
    )
    expect(player.press("draw").tile("blue8")).to_contain_class("chance")
    expect(player.tap(player.tile("red1")).control("discard")).to_contain_text("Taş At")
    player.page.keyboard.press("Escape")
    expect(player.tap(player.tile("blue8")).control("discard")).to_contain_text("101 ceza!")


def test_before_opening_a_tile_that_fits_is_a_warning_and_no_chance(new_page, server):
    game = Dealt(f"{LOOSE}, blue 8", "", "", f"{OPENING}, yellow 7", first=3).lay(OPENING).discard("yellow 7")
    tile = sit(new_page(PHONE), server, game.hand).tile("blue8")
    expect(tile).to_contain_class("fined")
    expect(tile).not_to_contain_class("chance")


def test_a_browser_without_popovers_plays_on_after_a_refusal(new_page, server):
    page = new_page(PHONE)
    page.add_init_script(
        "for (const name of ['showPopover', 'hidePopover']) delete HTMLElement.prototype[name]"
    )
    player = sit(page, server, opened_earlier(LOOSE).hand)
    expect(player.press("lay-melds").toast).to_be_visible()
    assert "black9" in player.press("draw").rack
