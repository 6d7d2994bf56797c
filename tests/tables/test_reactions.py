"""A line of chat that is aimed at a seat."""

import pytest
from msgspec import json

from okey101.tables import renaming, stored, views
from okey101.tables.commands import Chat
from tests.ended_matches import dealt
from tests.positions import refused
from tests.staged_tables import stage
from tests.tables.scene import Scene


def aims(table):
    return [line.to for line in views.room_view(table).chat]


def test_the_aim_survives_an_event_and_a_snapshot():
    scene = Scene("AB").deal().do("A", Chat, phrase="hello")
    old, new = scene.table, scene.do("B", Chat, phrase="tea", to=0).table
    assert aims(stored.replay(old, stored.event(old, new))) == [None, 0]
    assert aims(stored.load(stored.snapshot(new))) == [None, 0]


def test_a_line_stored_before_there_were_aims_has_none():
    line = {"number": 1, "seat": 0, "name": "A", "text": "", "phrase": "tea"}
    assert aims(stored.replay(Scene().deal().table, json.encode({"type": "said", "line": line}))) == [None]


def test_nothing_can_be_aimed_at_an_empty_seat():
    with refused("nobody_in_that_seat"):
        Scene("AB").do("A", Chat, phrase="tea", to=2)


def test_the_aim_is_erased_with_the_words():
    table = Scene("AB").do("B", Chat, phrase="tea", to=0).table
    assert aims(renaming.erased(table, "B")) == [None]


async def test_someone_alone_with_bots_sends_one_of_them_tea(server, guests):
    code, tokens = stage(server, dealt(1))
    player = await guests.join(server, code, tokens[0])
    await player.do("chat", phrase="tea", to=3)
    assert [(line["seat"], line["phrase"], line["to"]) for line in player.room["chat"]] == [(0, "tea", 3)]


@pytest.mark.parametrize("to", [-1, 4, "1"])
async def test_an_aim_that_is_no_seat_is_refused_by_its_name(server, guests, to):
    host = await guests.host(server)
    reply = await host.request("chat", phrase="tea", to=to)
    assert reply["error"] == "bad_message" and "$.to" in reply["message"]
