"""Seeded malformed and out-of-turn messages. Each is refused, and the table stays as it was."""

import asyncio
import json
import random

import msgspec
import pytest

from okey101.rules.hand import view
from okey101.rules.turn import is_legal
from tests.random_play import candidate_moves, random_hand, random_positions
from tests.staged_tables import stage

JUNK = [None, True, -1, 4, 2**70, 1.5, "", "red14", "\ud800", "x" * 3000, [], [[]], {}, {"do": "draw"}]
WELL_FORMED = [
    {"type": "play", "step": 1, "moves": [{"seat": 0, "do": "add", "tile": "red1", "meld": 0, "end": "low"}]},
    {"type": "play", "step": 1, "moves": [{"seat": 0, "do": "lay", "melds": [{"run": ["red1", "red2"]}]}]},
    {"type": "sit", "seat": 1, "name": "Name"},
    {"type": "set_seat", "seat": 1, "bot": "expert"},
    {"type": "configure", "settings": {"hands": 1, "rules": {"wrap": False}}},
    {"type": "commit_seed", "hand": 1, "hash": "a" * 64},
    {"type": "reveal_seed", "hand": 1, "seed": "a" * 64},
    {"type": "take_back", "step": 1},
    {"type": "start"},
    {"type": "rematch"},
]


def damaged(value, rng):
    """The value with one part, at any depth, replaced by junk or left out."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(JUNK)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.2:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy


async def seated_at(server, guests, seed):
    rng = random.Random(seed)
    hand = rng.choice(list(random_positions(random_hand(rng), rng))[:-1])
    code, tokens = stage(server, hand, names="ABCD")
    players = [await guests.join(server, code, token) for token in tokens]
    for player in players:
        await player.until(lambda player=player: all(seat["online"] for seat in player.room["seats"]))
    return rng, hand, players


async def replies_to(client, frames):
    """What the server says to these frames. It answers in order, so a last request marks the end."""
    before = len(client.frames)
    for frame in frames:
        await (client.websocket.send_bytes if isinstance(frame, bytes) else client.websocket.send_str)(frame)
    await client.request("start")
    replies = [json.loads(frame) for frame in client.frames[before:-1]]
    return [reply for reply in replies if reply["type"] != "state"]


@pytest.mark.parametrize("seed", range(3))
async def test_malformed_messages_are_each_refused_with_a_cause(server, guests, seed):
    rng, hand, players = await seated_at(server, guests, seed)
    sender = next(players[seat] for seat in (2, 3) if seat != hand.board.on_turn)
    version = sender.state["version"]
    frames = [json.dumps(damaged(rng.choice(WELL_FORMED) | {"id": f"m{n}"}, rng)) for n in range(300)]
    frames += [frame[: rng.randrange(len(frame))] for frame in frames[:50]]
    frames += [rng.randbytes(40) for _ in range(20)] + ["[" * 10_000, '{"type":"play","id":"x","step":1e999}']

    replies = await replies_to(sender, frames)

    assert [reply["type"] for reply in replies] == ["refused"] * len(frames)
    assert all(reply["message"] and "{cause}" not in reply["message"] for reply in replies)
    assert (await guests.join(server, sender.room["code"])).state["version"] == version


@pytest.mark.parametrize("seed", range(3, 9))
async def test_illegal_and_out_of_turn_moves_change_nothing(server, guests, seed):
    rng, hand, players = await seated_at(server, guests, seed)
    seen = view(hand, hand.board.on_turn)
    moves = [move for _ in range(3) for move in candidate_moves(seen, rng)]
    version, step = players[0].state["version"], players[0].state["step"]

    async def try_all(player):
        wrong = [move for move in moves if player.seat != seen.seat or not is_legal(seen, move)]
        as_sent = [msgspec.to_builtins(move) for move in wrong]
        as_own = [move | {"seat": player.seat} for move in as_sent if player.seat != seen.seat]
        return [await player.request("play", step=step, moves=[move]) for move in as_sent + as_own]

    for player, replies in zip(players, await asyncio.gather(*map(try_all, players)), strict=True):
        assert {reply["type"] for reply in replies} == {"refused"}
        if player.seat != seen.seat:
            assert {reply["error"] for reply in replies} == {"not_your_turn"}
    assert (await guests.join(server, players[0].room["code"])).state["version"] == version


async def test_a_socket_must_begin_with_a_hello(server, guests):
    host = await guests.host(server)
    websocket = await guests.session.ws_connect(f"{server.url}/api/tables/{host.room['code']}/socket")
    await websocket.send_json({"type": "start", "id": "first"})
    assert [json.loads(frame.data)["error"] async for frame in websocket] == ["hello_first"]


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ("", "bad_message", "truncated"),
        ('{"name": "A", "settings": {"hands": 2}}', "bad_message", "hands"),
        ('{"name": "A", "settings": {"rules": {"wrapp": false}}}', "bad_message", "wrapp"),
        ('{"name": "A", "bots": ["cheat", "greedy", "greedy"]}', "bad_message", "cheat"),
        ('{"name": " "}', "name_needed", "name"),
    ],
)
async def test_a_bad_request_for_a_table_names_its_cause(server, guests, body, error, cause):
    async with guests.session.post(f"{server.url}/api/tables", data=body) as response:
        reply = await response.json()
    assert (response.status, reply["error"]) == (400, error)
    assert cause in reply["message"]
