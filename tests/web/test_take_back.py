"""Geri Topla puts the melds back as they lay, whatever has happened to the rack since."""

import pytest
from playwright.sync_api import expect

from tests.positions import OPENING
from tests.web.table_hands import LOOSE, PHONE, Dealt, sit


def reload(player):
    player.page.reload()


def turn_the_phone(player):
    player.page.set_viewport_size({"width": 390, "height": 844})
    player.page.wait_for_function("() => document.querySelectorAll('.slot').length % 9 === 0")


def sort_again(player):
    player.press("sort-melds")


def fill_an_emptied_place(player):
    player.drag(player.tile("red1"), player.slot(1))


def fresh(player):
    return player.page.locator("[data-rack] .fresh")


@pytest.fixture
def player(new_page, server):
    """Has taken the blue 13, which completes an opening of 106."""
    rack = f"{OPENING.replace('9-13', '9-12')}, {LOOSE}, yellow 11"
    game = Dealt(rack, "", "", "blue 13", first=3).discard("blue 13")
    return sit(new_page(PHONE), server, game.hand).press("take").press("sort-melds")


@pytest.mark.parametrize("disturb", [reload, turn_the_phone, sort_again, fill_an_emptied_place])
def test_the_melds_and_the_green_edge_come_back(player, disturb):
    melds = player.groups[:3]
    assert sum(map(len, melds)) == 11
    disturb(player.press("lay-melds"))
    player.settle().press("take-back")
    assert all(meld in player.groups for meld in melds), player.groups
    expect(player.page.locator(".total b")).to_have_text("106 / 101")
    expect(fresh(player)).to_have_attribute("data-tile", "blue13")


def test_a_taken_tile_keeps_its_green_edge_through_a_reload(player):
    reload(player)
    expect(fresh(player.settle())).to_have_attribute("data-tile", "blue13")
