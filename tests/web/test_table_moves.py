"""Every move, by drag, by two taps and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.positions import FIVE_PAIRS, OPENING
from tests.web.table_hands import LOOSE, PHONE, Dealt, opened_earlier, sit
from tests.web.table_ways import Drags, Keys, Taps

WAYS = {
    "finger": (Drags, PHONE),
    "mouse": (Drags, (1366, 768)),
    "taps": (Taps, (390, 844)),
    "keys": (Keys, (1366, 768)),
}


def in_every_way(*quick):
    """`make test` takes the ways named, which between the tests cover each move and each way."""
    ways = [pytest.param(way, marks=() if way in quick else pytest.mark.slow) for way in WAYS]
    return pytest.mark.parametrize("seat", ways, indirect=True)


@pytest.fixture
def seat(request, new_page, server):
    way, size = WAYS[request.param]
    return lambda game: way(sit(new_page(size, "en", motion=way is Drags), server, game.hand).page)


def offered(tile, rack):
    """The left neighbour started, and discarded this tile."""
    return Dealt(rack, "", "", tile, first=3, stock="black 9").discard(tile)


@in_every_way("finger")
def test_take_open_take_back_and_discard(seat):
    player = seat(offered("blue 13", f"blue 9-12, red-yellow-black 12, black 4-6, {LOOSE}, yellow 11"))
    player.fetch("take")
    assert "blue13" in player.rack
    player.press("sort-melds")
    arranged = player.slots
    player.press("lay-melds")
    assert "blue 9,blue 10,blue 11,blue 12,blue 13" in player.melds
    expect(player.plate(0)).to_contain_text("Opened 106")

    player.press("take-back")
    assert (player.melds, player.slots) == ([], arranged)

    player.press("lay-melds").put("red1", player.control("discard"))
    expect(player.pile(0)).to_have_accessible_name("red 1")
    assert len(player.rack) == 10
    assert not player.on_turn


@in_every_way("keys")
def test_show_return_draw_and_open_with_pairs(seat):
    player = seat(offered("black 13", f"{FIVE_PAIRS}, yellow 2 5 7 12, red 4 9 11, blue 1 7 10, black 3"))
    player.press("show")
    expect(player.plate(0)).to_contain_text("Indicator")

    player.fetch("take")
    player.choose("confirm").put("black13", player.control("return"))
    player.choose("confirm")
    expect(player.toast).to_have_text("Ayşe returned the taken tile (black 13): +101")
    expect(player.pile(3)).to_have_accessible_name("black 13")

    player.fetch("draw")
    assert "black9" in player.rack
    player.press("sort-pairs").press("lay-pairs")
    assert len(player.melds) == 5
    expect(player.plate(0)).to_contain_text("5 pairs")


@in_every_way("taps")
def test_add_swap_lay_another_meld_and_finish(seat):
    opening = "blue 9 10 okey blue 12 13 | red-yellow-black 12 | black 4-6"
    player = seat(opened_earlier("blue 8 11 12, black 3 7, red 1-5", opening=opening, okey_swap=True))
    player.fetch("draw")
    player.put("blue8", player.meld_end(0, "low"))
    player.put("blue12", player.meld_end(1))
    player.put("black7", player.meld_end(2))
    player.put("black3", player.meld_end(2, "low"))
    assert player.melds[0] == "blue 8,blue 9,blue 10,okey, standing for blue 11,blue 12,blue 13"

    player.put("blue11", player.meld_end(0))
    player.put("yellow3", player.meld_end(2, "low"))
    player.press("sort-melds").put_meld("red1", player.page.locator(".lay-here"))
    assert player.melds == [
        "blue 8,blue 9,blue 10,blue 11,blue 12,blue 13",
        "red 12,yellow 12,black 12,blue 12",
        "okey, standing for black 2,black 3,black 4,black 5,black 6,black 7",
        "red 1,red 2,red 3,red 4,red 5",
    ]

    player.put("black9", player.control("discard"))
    expect(player.page.locator("dialog.result h2")).to_have_text("Hand 1 · You finished")


@in_every_way("mouse")
def test_a_refused_move_puts_the_tile_back_and_says_why(seat):
    player = seat(opened_earlier(LOOSE).draw())
    before = player.slots
    # Tab stops only at melds that take the tile, so the keyboard has to be refused something else.
    if isinstance(player, Keys):
        player.press("lay-melds")
        expect(player.toast).to_contain_text("no run or group")
    else:
        player.put("red1", player.meld_end(0))
        expect(player.toast).to_contain_text("red 1")
    assert player.slots == before
    expect(player.page.locator(".hovering, .lifted")).to_have_count(0)


def test_delete_discards_the_tile_in_focus(new_page, server):
    player = sit(new_page(language="en"), server, Dealt(f"{OPENING}, {LOOSE}").hand)
    player.slot(player.slots.index("red7")).press("Delete")
    expect(player.pile(0)).to_have_accessible_name("red 7")


def test_an_opening_that_falls_short_is_refused_with_its_sum(new_page, server):
    player = sit(
        new_page(PHONE, "en"), server, Dealt(f"blue 9-13, {LOOSE}, black 8 11 13, yellow 4 11, red 9 12").hand
    )
    before = player.press("sort-melds").slots
    player.press("lay-melds")
    expect(player.toast).to_have_text("Your melds make 73; you need 101 to open.")
    assert (player.slots, player.melds) == (before, [])
