from random import Random

import pytest
from msgspec.structs import replace

from okey101 import Rules
from okey101.rules.hand import start
from okey101.tables.settings import Settings
from tests.engines.checks import page_faults, wait_for
from tests.engines.dragger import Dragger, on_rack
from tests.positions import OPENING
from tests.staged_tables import stage
from tests.web.table_hands import Dealt

pytestmark = pytest.mark.slow

LOOSE = "red 7 10, yellow 6 9, blue 2 5, black 8"
OWN_TURN = '.game[data-own-turn] [data-action="draw"][data-lit]'
SMALL_RUN = ["red1", "red2", "red3"]


def dealt_hand():
    """The player's rack and first draw are as named. The rest is shuffled, or a bot would finish at once."""
    deal = Dealt(f"{OPENING}, red 1-3, {LOOSE}", stock="blue 8", first=3).hand.deal
    rest = [tile for rack in deal.racks[1:] for tile in rack] + list(deal.stock[1:])
    Random(1).shuffle(rest)
    racks = (deal.racks[0], *(tuple(rest.pop() for _ in rack) for rack in deal.racks[1:]))
    return start(replace(deal, racks=racks, stock=(deal.stock[0], *rest)), Rules(add_when_opening=True))


def touching(rack, tiles):
    return " ".join(tiles) in " ".join(rack)


def play_first_turn(player):
    """Every kind of drag: on the rack, from the stock, a meld to the table, a tile to a meld, a discard."""
    dealt = player.rack
    player.tap('[data-action="sort-melds"]')
    player.wait_for_rack(lambda rack: rack != dealt and touching(rack, SMALL_RUN), "the sorted rack")
    # A stray tile in the small run keeps it out of the opening.
    player.drag(on_rack("yellow6"), on_rack("red2"))
    player.wait_for_rack(lambda rack: not touching(rack, SMALL_RUN), "the moved tile")
    player.draw()
    player.tap('[data-action="lay-melds"]')
    player.wait_for_rack(lambda rack: len(rack) == 11, "the opening")

    player.drag(on_rack("blue8"), "[data-meld][data-lit]")
    player.wait_for_rack(lambda rack: "blue8" not in rack, "the added tile")
    player.tap('[data-action="sort-melds"]')
    player.wait_for_rack(lambda rack: touching(rack, SMALL_RUN), "the small run")
    player.drag("[data-grab]", '[data-drop="table"]')
    player.wait_for_rack(lambda rack: len(rack) == 7, "the laid run")
    player.discard()


@pytest.mark.parametrize("size", [(844, 390), (390, 844)], ids=["sideways", "upright"])
def test_a_hand_is_played_to_its_result_by_dragging(browser, site, size):
    code, tokens = stage(site, dealt_hand(), settings=Settings(pace="instant"))
    browser.resize(*size)
    browser.visit(f"{site.url}/t/{code}#{tokens[0]}")
    player = Dragger(browser)
    wait_for(browser, OWN_TURN)
    assert page_faults(browser, "hand dealt") == []

    play_first_turn(player)
    while True:
        wait_for(browser, f"{OWN_TURN}, dialog.result")
        if browser.has("dialog.result"):
            break
        assert page_faults(browser, "hand late") == []
        player.draw()
        player.discard()

    assert page_faults(browser, "hand result") == []
    moves = site.api(f"/api/tables/{code}/hands/1")["moves"]
    own = [move["do"] for move in moves if move["seat"] == 0]
    assert own == ["draw", "lay", "add", "lay", "discard", *["draw", "discard"] * 4]
