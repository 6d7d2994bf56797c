"""Four people, each with a browser profile of their own, from the start page to the rematch."""

import time

import pytest
from playwright.sync_api import expect

from okey101.dealing.commitment import verify
from okey101.notation.record_lines import read_records
from okey101.notation.replay import replay
from tests.browsers import PATIENCE_MS
from tests.servers import Server
from tests.web.lobbies import place, sit, table_code
from tests.web.player import Player
from tests.web.relay import Relay

NAMES = ("Ayşe", "Mehmet", "Can", "Deniz")


def play_until(players, done):
    last_act = time.monotonic()
    while not done():
        if any(player.act() for player in players):
            last_act = time.monotonic()
        assert time.monotonic() - last_act < PATIENCE_MS / 1000, "The table is stuck"


def play_up_to_the_draw_of(player, players):
    others = [other for other in players if other is not player]
    while True:
        play_until(others, lambda: player.on_turn)
        if player.can_draw:
            return
        player.play_turn()


def rearrange(player):
    """Moves a tile to an empty slot, and gives the rack as it then stands."""
    before = player.slots
    player.tap(player.tile(player.rack[0]))
    player.tap(player.slot(max(slot for slot, tile in enumerate(before) if tile is None)))
    assert player.slots != before
    return player.slots


def gather(pages, server, relay):
    """Seat 0 opens a team match and the others come by its link, seat 2 through the relay."""
    host = pages[0]
    host.goto(server.url)
    host.click('[data-action="new-friends-table"]')
    host.fill('[name="name"]', NAMES[0])
    host.check('[data-setting="hands"] [value="1"]')
    host.check('[data-setting="teams"] [value="true"]')
    host.click('[data-action="create"]')
    link = host.get_by_label("Davet bağlantısı").input_value()
    for seat in (1, 2, 3):
        sit(pages[seat], link.replace(server.url, relay.url) if seat == 2 else link, seat, NAMES[seat])
    host.click('[data-action="start"]')
    for page in pages:
        expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
    return [Player(page).settle() for page in pages]


def draw_through_a_network_drop(player, relay, witness):
    """The link fails between the draw and its answer. The page sends it again, and it is made once."""
    game, trouble = player.page.locator(".game"), player.page.locator(".trouble")
    held, next_step = len(player.rack), str(int(game.get_attribute("data-step")) + 1)
    relay.lose_answers()
    player.control("draw").tap()
    expect(witness.page.locator(".game")).to_have_attribute("data-step", next_step)
    relay.cut()
    expect(trouble).to_be_visible()
    relay.mend()
    expect(trouble).to_be_hidden()
    expect(game).to_have_attribute("data-step", next_step)
    assert len(player.settle().rack) == held + 1


def restart(server, pages):
    server.stop(kill=True)
    for page in pages:
        expect(page.locator(".trouble")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.locator(".trouble")).to_be_hidden()


@pytest.mark.slow
def test_four_browsers_play_a_team_match_through_a_network_drop_a_reload_and_a_restart(tmp_path, new_page):
    screens = [((1366, 768), "tr"), ((390, 844), "tr"), ((844, 390), "en"), ((360, 640), "en")]
    pages = [new_page(*screen) for screen in screens]
    with Server(tmp_path) as server, Relay(server) as relay:
        players, code = gather(pages, server, relay), table_code(pages[0])

        play_up_to_the_draw_of(players[2], players)
        draw_through_a_network_drop(players[2], relay, witness=players[0])
        racks = [rearrange(player) for player in players]
        for page in pages[1:3]:
            page.reload()
        assert [player.settle().slots for player in players] == racks
        restart(server, pages)
        assert [player.settle().slots for player in players] == racks
        assert [player.on_turn for player in players] == [False, False, True, False]
        play_until(players, lambda: all(player.finished for player in players))

        path = tmp_path / "match.jsonl"
        path.write_bytes(pages[0].request.get(f"{server.url}/api/tables/{code}/records").body())
        (record,) = read_records(path)
        verify(record)
        assert replay(record).board.over and record.teams
        teams = sorted([record.scores[0] + record.scores[2], record.scores[1] + record.scores[3]])
        assert [player.standings for player in players] == [teams] * 4

        for seat in (3, 0, 1, 2):
            pages[seat].click('[data-action="rematch"]')
            expect(place(pages[seat], seat)).to_contain_class("own")
            expect(pages[seat].locator(".lobby .place b")).to_have_text(NAMES)
        assert len({table_code(page) for page in pages} - {code}) == 1
