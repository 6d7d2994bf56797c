"""The turn clock on a real server."""

import asyncio
import json
import random

from okey101.rules.hand import play, view
from okey101.rules.moves import Take
from okey101.solver import can_use_offered
from okey101.tables.settings import Settings
from tests.random_play import random_hand, random_positions
from tests.staged_tables import stage


def position(wanted):
    for seed in range(500):
        rng = random.Random(seed)
        for hand in random_positions(random_hand(rng), rng):
            if not hand.board.over and hand.board.stock_size > 4 and wanted(view(hand, hand.board.on_turn)):
                return hand
    raise AssertionError("No such position")


def after_taking(usable, return_fine):
    def wanted(seen):
        board = seen.board
        return board.offered and board.rules.return_fine == return_fine and can_use_offered(seen) == usable

    hand = position(wanted)
    return play(hand, Take(hand.board.on_turn))


async def player_on_turn(server, guests, hand):
    code, tokens = stage(server, hand, "ABCD", Settings(clock=30, pace="instant"))
    return await guests.join(server, code, tokens[hand.board.on_turn])


async def moves_made_for(player, hand):
    seat, made = hand.board.on_turn, []
    await player.until(lambda: player.state["board"]["on_turn"] != seat or player.room["status"] != "playing")
    for frame in player.frames:
        made += [move["do"] for move in json.loads(frame).get("moves", []) if move["do"] != "show"]
    fines = player.state["board"]["fines"][len(hand.board.fines) :]
    return made, [fine["reason"] for fine in fines if fine["seat"] == seat and fine["points"] > 0]


async def test_a_turn_that_runs_out_is_ended_safely_from_any_point(server, guests):
    hands = [
        position(lambda seen: seen.board.phase == "draw"),
        after_taking(usable=True, return_fine=True),
        after_taking(usable=False, return_fine=True),
        after_taking(usable=False, return_fine=False),
    ]
    players = [await player_on_turn(server, guests, hand) for hand in hands]
    server.clock.skip(31)
    drawn, used, fined, free = await asyncio.gather(*map(moves_made_for, players, hands))
    assert drawn == (["draw", "discard"], [])
    assert (used[0][0] in ("lay", "add", "swap"), used[0][-1], used[1]) == (True, "discard", [])
    assert fined == (["return", "draw", "discard"], ["tile_returned"])
    assert free == (["return", "draw", "discard"], [])
