"""The rack is the player's: it changes only as they ask."""

import pytest
from playwright.sync_api import expect

from tests.browsers import first_then_slow
from tests.positions import OPENING
from tests.staged_tables import stage
from tests.web.player import Player, point_on
from tests.web.table_hands import LOOSE, NAMES, PHONE, Dealt, opened_earlier, sit

RACK = f"{OPENING}, {LOOSE}"
BLUE_RUN = ["blue9", "blue10", "blue11", "blue12", "blue13"]


@pytest.fixture
def player(new_page, server):
    """On turn, with the rack sorted."""
    return sit(new_page(PHONE, "en"), server, Dealt(f"{RACK}, yellow 11").hand).press("sort-melds")


def test_each_meld_shows_its_worth_beside_the_total(player):
    expect(player.page.locator(".total")).to_have_text("106 / 101 0 / 5 pairs")
    assert sorted(player.page.locator(".worth").all_inner_texts()) == ["15", "36", "55"]
    player.drag(player.tile("blue9"), player.slot(15))
    expect(player.page.locator(".total b")).to_have_text("97 / 101")
    assert not player.is_lit("lay-melds")


def test_a_tile_dropped_between_two_pushes_them_aside_and_keeps_the_gaps(player):
    melds = [group for group in player.groups[:3] if group != BLUE_RUN]
    player.drag(player.tile("red1"), player.tile("blue10"), across=0.8)
    assert ["blue9", "blue10", "red1", "blue11", "blue12", "blue13"] in player.groups
    assert all(meld in player.groups for meld in melds)


def test_a_run_is_laid_as_arranged_and_read_backwards_too(player):
    player.drag(player.tile("black4"), player.tile("black6"), across=0.8)
    player.tap(player.tile("black5")).tap(player.tile("black6"))
    assert ["black6", "black5", "black4"] in player.groups
    assert "black 4,black 5,black 6" in player.press("lay-melds").melds


@pytest.mark.parametrize("grip", ["worth", "long press", "second tap"])
def test_a_meld_moves_as_a_whole(player, grip):
    others = [group for group in player.groups if group != BLUE_RUN]
    if grip == "worth":
        player.drag(player.page.locator(".worth", has_text="55"), player.slot(17))
    elif grip == "second tap":
        player.tap(player.tile("blue9")).tap(player.tile("blue9")).tap(player.slot(16))
    else:
        player.pointer("down", point_on(player.tile("blue9")))
        expect(player.page.locator('.slot[aria-pressed="true"]')).to_have_count(5)
        player.pointer("move", point_on(player.slot(16)))
        player.let_go()
    assert player.slots[16:21] == BLUE_RUN
    # The row is one slot short, so one loose tile goes to the other.
    *melds, loose = others
    assert sorted(player.groups) == sorted([*melds, BLUE_RUN, loose[:-1], loose[-1:]])


@pytest.mark.parametrize("twin", first_then_slow([0, 1]))
def test_the_twin_that_was_chosen_is_the_one_that_leaves(new_page, server, twin):
    player = sit(new_page(PHONE), server, Dealt(f"{RACK}, black 5").hand).press("sort-melds")
    slots = player.slots
    chosen = [slot for slot, tile in enumerate(slots) if tile == "black5"][twin]
    player.drag(player.tile("black5", twin), player.control("discard"))
    slots[chosen] = None
    assert player.slots == slots


def test_a_drawn_tile_lands_where_it_is_dropped_or_else_clear_of_the_melds(new_page, server):
    hand = opened_earlier("red 1-3, red 7-9, yellow 4-6, blue 2").hand
    tapper = sit(new_page(PHONE), server, hand).press("sort-melds")
    groups = tapper.groups
    assert sorted(tapper.press("draw").groups) == sorted([*groups, ["black9"]])

    dragger = sit(new_page(PHONE), server, hand)
    assert dragger.drag(dragger.control("draw"), dragger.slot(14)).slots[14] == "black9"


def test_a_drag_survives_the_moves_of_others(new_page, server):
    code, tokens = stage(
        server, Dealt(RACK, "red 12 13, red 11, yellow 11-13, black 10-13", first=1).hand, NAMES
    )
    waiting, mover = (
        Player.seated(new_page(PHONE, motion=True), server, code, token) for token in tokens[:2]
    )
    slots = waiting.slots
    waiting.carry(waiting.tile("red1"), waiting.slot(30))

    mover.play_turn()
    expect(waiting.pile(1)).to_be_visible()
    assert waiting.melds == mover.melds != []
    expect(waiting.page.locator(".dragged")).to_be_visible()

    waiting.let_go()
    slots[slots.index("red1")], slots[30] = None, "red1"
    assert waiting.slots == slots


def test_the_arrangement_survives_a_reload_a_turned_screen_and_a_change_of_device(new_page, server):
    code, tokens = stage(server, Dealt(RACK).hand, NAMES)
    player = Player.seated(new_page(PHONE), server, code, tokens[0]).press("sort-melds")
    slots = player.drag(player.tile("red1"), player.slot(31)).slots
    melds = player.groups[:3]
    player.page.reload()
    assert player.settle().slots == slots

    player.page.set_viewport_size({"width": 390, "height": 844})
    expect(player.page.locator(".slot")).to_have_count(36)
    assert all(meld in player.groups for meld in melds)
    player.page.set_viewport_size({"width": 844, "height": 390})
    expect(player.page.locator(".slot")).to_have_count(32)
    assert player.settle().slots == slots

    assert Player.seated(new_page(), server, code, tokens[0]).slots == slots
