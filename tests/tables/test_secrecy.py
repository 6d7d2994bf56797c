"""Every byte that a seat or a watcher gets over a whole match, held against the match's records."""

import asyncio
import json
import re

import msgspec
import pytest

from okey101.live.tokens import identify
from okey101.notation.record import Record
from okey101.rules.hand import play, start
from tests.clients import with_changes
from tests.seated import ALONE, seated

TILE = re.compile(r"(?:red|yellow|blue|black)\d+|fake")
HEX = re.compile(r"[0-9a-f]{64}")


def positions_of(record):
    hands = [start(record.deal, record.rules, record.teams)]
    for move in record.moves:
        hands.append(play(hands[-1], move))
    return hands


def tiles_in(value):
    return set(TILE.findall(json.dumps(value)))


def check_state(message, hand, seat):
    """Field by field, every tile named is one that this seat can see in this position."""
    board, you = dict(message["board"]), dict(message["you"] or {})
    made = msgspec.to_builtins(hand.board.moves)
    assert board.pop("indicator") == hand.deal.indicator
    assert board.pop("okey") == hand.board.okey
    for field in ("piles", "melds", "taken", "fines"):
        assert board.pop(field) == json.loads(msgspec.json.encode(getattr(hand.board, field)))
    assert message["moves"] == json.loads(json.dumps(made))[len(made) - len(message["moves"]) :]
    if seat is None:
        assert not you
    else:
        assert tuple(you.pop("rack")) == hand.racks[seat]
        assert set(you.pop("fined")) <= set(hand.racks[seat])
    rest = {key: value for key, value in message.items() if key not in ("board", "you", "moves", "room")}
    assert tiles_in([board, you, rest]) == set()


def check_frames(frames, seat, records):
    """Gives the number of positions that were checked."""
    positions = [positions_of(record) for record in records]
    room, state, hand, checked = None, {}, None, 0
    for frame in frames:
        message = json.loads(frame)
        if message["type"] == "changes":
            message = state = with_changes(state, message)
        elif message["type"] == "state":
            state |= message
        room = message.get("room", room)
        ended = len(room["sheet"]) if room else 0
        hashes = {share.hash for record in records for share in record.fairness.shares}
        revealed = {share.seed for record in records[:ended] for share in record.fairness.shares}
        assert set(HEX.findall(frame)) <= hashes | revealed
        if "room" in message:
            assert tiles_in(room | {"result": None, "fines": None}) == set()
            fines = [each[-1].board.fines for each in positions[:ended]]
            assert room["fines"] == json.loads(msgspec.json.encode(fines))
            if room["result"]:
                assert msgspec.convert(room["result"]["record"], Record) == records[ended - 1]
        if message["type"] == "state" and message["board"]:
            hand = positions[room["hand"] - 1][message["board"]["move_count"]]
            assert hand.board.over or not room["result"]
            check_state(message, hand, seat)
            checked += 1
        elif message["type"] in ("answer", "refused"):
            assert tiles_in(message) <= set(hand.racks[seat] if hand and seat is not None else ())
        else:
            assert tiles_in(message | {"room": None}) == set()
    return checked


@pytest.mark.parametrize("changes", [False, True])
async def test_nothing_hidden_reaches_a_seat_a_watcher_or_a_route(server, guests, changes):
    guests.hello = {"changes": changes}
    players = await guests.four([server], hands=3, teams=True, rules={"okey_swap": True})
    code = players[0].room["code"]
    watcher = await guests.join(server, code)
    fetched = []

    async def fetch(path):
        async with guests.session.get(f"{server.url}/api/tables/{code}{path}") as response:
            return await response.text()

    async def pry():
        while watcher.room["status"] != "finished":
            version = watcher.state["version"]
            records = (await fetch("/records")).splitlines()
            fetched.append((records, await fetch("")))
            await watcher.until(
                lambda last=version: (
                    watcher.state["version"] > last + 10 or watcher.room["status"] == "finished"
                )
            )

    await players[0].do("start")
    await asyncio.gather(pry(), *(player.play_match() for player in players))

    lines = (await fetch("/records")).splitlines()
    records = [msgspec.json.decode(line, type=Record) for line in lines]
    moves = sum(len(record.moves) for record in records)
    for seat, client in [*enumerate(players), (None, watcher)]:
        assert check_frames(client.frames, seat, records) > moves / 2

    assert {len(early) for early, _ in fetched} >= {0, 1, 2}
    for early, summary in fetched:
        assert early == lines[: len(early)]
        assert len(early) <= len(json.loads(summary)["sheet"])
        assert not TILE.search(summary) and not HEX.search(summary)

    for player in players:
        seen_by_others = "".join(
            frame for other in [*players, watcher] if other is not player for frame in other.frames
        )
        assert player.token not in seen_by_others + server.log.read_text()
        assert identify(player.token) not in seen_by_others


async def test_a_watcher_gets_no_answer_about_a_rack(server, guests):
    (player,) = await seated(guests, [server], ALONE)
    watcher = await guests.join(server, player.room["code"])
    replies = [
        await watcher.request("ask", question=each) for each in ("melds", "pairs", "adds", "take", "hint")
    ]
    replies.append(await watcher.request("arrange", groups=[], layout=""))
    assert {reply["error"] for reply in replies} == {"not_seated"}
    assert (await watcher.request("sit", seat=1, name="Peeker"))["error"] == "sit_between_hands"
