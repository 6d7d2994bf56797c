"""What release 25bebdc stored and sent. It wrote the files in its folder, which stay as they are.

| File | Is |
|---|---|
| `okey101.db` | Its database just after a kill: a lobby, a match in mid-turn, a finished match and two pads |
| `postgresql.sql` | The same, as its `copy-database` wrote it and `pg_dump` printed it |
| `answers.json` | The codes and tokens, and what its routes and sockets answered then |
| `schema.json` | Its `/api/schema.json` |

In the finished match Mehmet left seat 1 after the first hand, a bot played the second, and Işıl the third.
"""

import asyncio
import json
import shutil
import time
from pathlib import Path

import pytest

from okey101.live.tokens import identify
from okey101.results.store import hand_results, match_results
from okey101.rules import board
from okey101.storage.engine import is_postgres
from tests.databases import eventually, execute, rows_of, transaction
from tests.pads.entries import example, open_pad
from tests.releases.client_25bebdc import play_match
from tests.servers import SkippingClock

FOLDER = Path(__file__).with_name("25bebdc")
THEN = json.loads((FOLDER / "answers.json").read_bytes())
TABLES, PADS = THEN["tables"], THEN["pads"]


@pytest.fixture
def old_database(database):
    if database.startswith("sqlite"):
        shutil.copy(FOLDER / "okey101.db", database.removeprefix("sqlite:///"))
    with transaction(database) as connection:
        if is_postgres(connection):
            connection.exec_driver_sql((FOLDER / "postgresql.sql").read_text(encoding="utf-8"))
    return database


@pytest.fixture
def upgrade(new_server, old_database, no_queued_work):
    """Starts today's server on it an hour later, before the lobby has expired."""
    clock = SkippingClock()
    clock.skip(THEN["killed_at"] + 3600 - time.time())
    return lambda: new_server(database=old_database, clock=clock)


def holds(new, old):
    """Whether `new` has all of `old`. A later release may add keys."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and holds(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return isinstance(new, list) and len(new) == len(old) and all(map(holds, new, old))
    return new == old


def without_presence(room):
    return room | {"seats": [seat and {"name": seat["name"], "bot": seat["bot"]} for seat in room["seats"]]}


async def assert_routes_answer_as_then(server, guests, paths):
    for path in paths:
        text, then = await (await guests.session.get(server.url + path)).text(), THEN["get"][path]
        if path.endswith(("/records", "/csv")):
            assert text == then
        else:
            assert holds(
                json.loads(text), without_presence(json.loads(then)) if "tables" in path else json.loads(then)
            )


async def assert_seat_is_as_then(server, guests, code, seat):
    player, then = await guests.join(server, code, seat["token"]), seat["state"]
    assert holds(player.state, {key: then[key] for key in ("step", "board", "you")})
    assert holds(player.room, without_presence(then["room"]))
    return player


async def test_every_table_pad_and_review_opens_as_it_was(upgrade, guests):
    with upgrade() as server:
        await assert_routes_answer_as_then(server, guests, THEN["get"])
        for table in TABLES.values():
            for seat in table["seats"]:
                await assert_seat_is_as_then(server, guests, table["code"], seat)
        review = server.api(f"/api/tables/{TABLES['finished']['code']}/reviews", {"hand": 1, "seat": 0})
        assert holds(review, THEN["review"])
        assert execute(server.database, "SELECT kind, key FROM jobs") == [
            ("review", f"{TABLES['in_play']['code']}/1/2")
        ]


async def test_the_match_in_mid_turn_and_the_pad_go_on_and_old_commands_are_not_done_again(upgrade, guests):
    with upgrade() as server:
        table = TABLES["in_play"]
        players = [await guests.join(server, table["code"], seat["token"]) for seat in table["seats"]]
        assert players[0].welcome["layout"] == "as I left it"
        for command, answer in THEN["resent"]:
            assert await players[0].do(command["type"], **command) == answer
        await asyncio.gather(*(player.play_match() for player in players))
        assert [row.name for row in rows_of(server.database, hand_results, code=table["code"], seat=2)] == [
            "Can"
        ] * 3

        keeper = await open_pad(guests, server, **PADS["pad"])
        totals = keeper.state["pad"]["totals"]
        await keeper.do("write_fine", id="last", hand=3, seat=2, reason="fitting_discarded")
        assert keeper.state["pad"]["totals"] == totals == [-303, 173, 131, 606]
        await keeper.do("undo", change="last")
        await keeper.do("write_hand", hand=3, entries=example())
        match = rows_of(server.database, match_results, code=PADS["pad"]["code"])
        assert [row.total for row in match] == keeper.state["pad"]["totals"] == [-404, 197, 40, 808]


def test_the_migration_fills_in_results_as_far_as_they_are_known(upgrade):
    with upgrade() as server:
        pass
    code, (ayse, isil) = TABLES["finished"]["code"], TABLES["finished"]["seats"]
    room, hands = isil["state"]["room"], rows_of(server.database, hand_results, code=code)
    assert [row.score for row in hands] == [score for hand in room["sheet"] for score in hand]
    assert [row.outcome for row in hands[-4:]] == [score["kind"] for score in room["result"]["scores"]]
    assert [(row.played_by, row.name, row.person, row.bot) for row in hands[:4]] == [
        ("person", "Ayşe", identify(ayse["token"]), None),
        ("person", None, None, None),
        ("bot", None, None, "greedy"),
        ("bot", None, None, "novice"),
    ]
    assert [(row.played_by, row.name) for row in hands[1::4]] == [
        ("person", None),
        (None, None),
        ("person", "Işıl"),
    ]
    assert room["created"] < hands[0].ended_at < hands[4].ended_at < hands[8].ended_at < THEN["killed_at"]
    match = rows_of(server.database, match_results, code=code)
    assert [(row.name, row.total) for row in match] == list(
        zip(["Ayşe", "Işıl", None, None], room["totals"], strict=True)
    )

    pad = rows_of(server.database, hand_results, code=PADS["pad"]["code"])
    assert [(row.name, row.score, row.fines) for row in pad[1::4]] == [
        ("Mehmet", 149, 101),
        ("Mehmet", 24, 0),
    ]
    finished = {row.code for row in rows_of(server.database, match_results)}
    assert finished == {code, PADS["finished_pad"]["code"]}


async def test_a_finished_match_opens_after_a_rule_is_tightened(upgrade, guests, monkeypatch):
    table = TABLES["finished"]
    with upgrade():
        pass
    monkeypatch.setitem(board.OPENING_MINIMUM, "melds", 999)
    with upgrade() as server:
        await assert_routes_answer_as_then(
            server, guests, [path for path in THEN["get"] if table["code"] in path]
        )
        player = await guests.join(server, table["code"], table["seats"][1]["token"])
        then = table["seats"][1]["state"]
        assert (player.state["board"], player.room["result"]) == (then["board"], then["room"]["result"])


async def test_so_it_does_without_its_board_if_the_rule_was_tightened_before_the_upgrade(
    upgrade, guests, monkeypatch
):
    code = TABLES["finished"]["code"]
    monkeypatch.setitem(board.OPENING_MINIMUM, "melds", 999)
    with upgrade() as server:
        await assert_routes_answer_as_then(server, guests, [path for path in THEN["get"] if code in path])
        assert len(rows_of(server.database, hand_results, code=code)) == 12


async def test_a_damaged_table_stops_neither_the_upgrade_nor_the_others(upgrade, old_database, guests):
    code = TABLES["finished"]["code"]
    execute(old_database, "UPDATE snapshots SET body = substr(body, 1, 99) WHERE code = :code", code=code)
    with upgrade() as server:
        await assert_routes_answer_as_then(server, guests, [path for path in THEN["get"] if code not in path])
        await eventually(lambda: f"game {code} is damaged" in server.log.read_text())


def test_the_schema_has_only_grown(server):
    def grown(new, old, key=None):
        if key == "required":
            return set(old) <= set(new)
        if key in ("anyOf", "enum"):
            return all(any(grown(each, wanted) for each in new) for wanted in old)
        if isinstance(old, dict):
            return all(
                name == "description" or (name in new and grown(new[name], old[name], name)) for name in old
            )
        return new == old

    new, old = (
        server.api("/api/schema.json")["$defs"],
        json.loads((FOLDER / "schema.json").read_bytes())["$defs"],
    )
    assert [name for name in old if not grown(new.get(name, {}), old[name])] == []


async def test_a_client_of_that_release_plays_a_match_and_gets_only_what_it_knows(server):
    definitions = json.loads((FOLDER / "schema.json").read_bytes())["$defs"]
    messages = []
    # Once in a long while a bot finishes before the client's first turn.
    while not any(message["type"] == "answer" for message in messages):
        messages = await play_match(server.url)
    assert {message["type"] for message in messages} >= {
        "welcome",
        "state",
        "done",
        "worth",
        "answer",
        "refused",
        "pong",
    }
    for message in messages:
        definition = definitions[message["type"].capitalize()]
        assert set(definition["required"]) <= message.keys() <= definition["properties"].keys()
