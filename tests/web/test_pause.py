from playwright.sync_api import expect

from tests.databases import locked
from tests.positions import OPENING
from tests.web.table_hands import LOOSE, PHONE, Dealt, sit


def test_a_player_is_told_while_the_database_cannot_store_and_plays_on_after(new_page, server):
    player = sit(new_page(PHONE, "en"), server, Dealt(f"{OPENING}, {LOOSE}").hand).press("sort-melds")
    trouble = player.page.locator(".trouble")
    with locked(server.database):
        expect(trouble).to_contain_text("play is paused")
    expect(trouble).to_be_hidden()
    assert len(player.press("lay-melds").melds) == 3
