"""What a table makes of a client that says it is a program."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from okey101.clubs.matches import Share, sheet_of
from okey101.results.facts import Player
from okey101.retries.messages import NewTry
from okey101.retries.position import retry_table
from okey101.tables import clock, commands, programs, stored, views
from okey101.tables.apply import apply_command
from okey101.tables.kind import TABLE
from okey101.tables.policy import MATCHED, Policy, Practice
from okey101.tables.renaming import renamed
from okey101.tables.results import participants, results_of
from okey101.tables.state import Seat, with_room
from tests.positions import refused
from tests.tables.scene import Scene


def with_program(scene, person="P", seat=1, name="Mine"):
    scene.table = apply_command(scene.table, person, commands.Sit("id", seat, name), scene.now, program=True)
    return scene.connect(person)


def test_its_name_always_begins_with_the_label():
    scene = Scene()
    for seat in (1, 2, 3):
        with_program(scene, f"P{seat}", seat, "Abdurrahman Karaoğlu")
    names = ["[bot] Abdurrahman Ka", "[bot] Abdurrahman 2", "[bot] Abdurrahman 3"]
    assert [(seat.name, seat.bot) for seat in views.summary(scene.room).seats[1:]] == [
        (name, "program") for name in names
    ]
    assert renamed(scene.table, "P1", "Ali").room.seats[1].name == "[bot] Ali"


def test_dropping_the_flag_does_not_make_it_a_person():
    scene = with_program(Scene()).do("P", commands.Sit, 2, "Ayşe")
    assert (scene.room.seats[2].name, scene.room.seats[2].program) == ("[bot] Ayşe", True)


@pytest.mark.parametrize(
    "policy", [MATCHED, Policy(tournament="ABC234"), Policy(practice=Practice("daily", "2026-01-01"))]
)
def test_it_sits_only_among_friends(policy):
    scene = Scene()
    scene.table = with_room(scene.table, policy=replace(policy, guests=("P",)))
    with refused("no_programs_here"):
        with_program(scene)


def test_it_cannot_play_in_a_persons_seat_and_a_person_cannot_see_as_it_does():
    with refused("seat_of_a_person"):
        with_program(Scene(), "A")
    with refused("programs_only"):
        programs.seen(Scene().deal().table, "A", commands.See("id"))


def test_its_hands_are_a_bots_even_if_it_is_removed_in_one():
    scene = with_program(Scene(hands=1)).deal()
    assert [(each.person, each.stage) for each in participants(scene.room)] == [
        ("A", "playing"),
        ("P", "visitor"),
    ]
    scene.do("A", commands.Remove, "[bot] Mine")
    scene.table = stored.load(stored.snapshot(scene.table))
    player = results_of(scene.end_hand().table).match.players[1]
    assert replace(player, stand_in_turns=0) == Player("bot", "[bot] Mine", None, "program")
    assert [(each.name, each.bot) for each in views.summary(scene.room).former] == [("[bot] Mine", "program")]
    shares = [Share(seat, player.person, player.name, player.played_by, False, 1, 0) for seat in range(4)]
    assert sheet_of(shares, {}).seats[1].bot


def test_in_a_second_try_one_of_the_servers_bots_has_its_seat():
    scene = with_program(Scene(hands=1)).deal().turn_of(0)
    wanted = NewTry(code=scene.room.code, hand=1, move=len(scene.table.hand.board.moves), name="A")
    hand = scene.table.hand
    players = scene.end_hand().room.lineups[0].players
    position = SimpleNamespace(seat=0, players=players, hand=hand)
    table = retry_table("RETRY2", wanted, position, Seat(person="A", name="A"), scene.now)
    assert table.room.seats[1] == Seat(bot="greedy")


def test_it_is_never_host_and_keeps_no_lobby_listed():
    scene = with_program(Scene(listed=True))
    assert TABLE.is_listed(scene.table)
    assert scene.disconnect("A").wait(100).room.host == 0 and not TABLE.is_listed(scene.table)
    assert scene.do("A", commands.Leave).room.host is None
    assert with_program(scene, "Q", 0).room.host is None
    assert scene.do("A", commands.Sit, 3, "A").room.host == 3


def test_a_full_lobby_without_people_starts_by_itself():
    scene = Scene().do("A", commands.Leave)
    for seat in range(4):
        assert clock.due(scene.table) is None
        with_program(scene, f"P{seat}", seat)
    assert scene.next_task().what == "start"


def test_the_match_waits_for_its_people_whatever_the_program_does():
    scene = with_program(Scene("AB"), seat=2).deal().disconnect("A", "B")
    assert clock.due(scene.table) is None
    scene.wait(600).connect("A")
    assert scene.do("P", commands.GoOn).room.on_hold


def test_people_alone_decide_when_the_next_hand_comes():
    scene = with_program(Scene()).deal().end_hand()
    assert scene.do("P", commands.Ready, 1).wait(100).room.status == "scored"
    assert scene.do("A", commands.Ready, 1).room.status == "dealing"


def test_nobody_can_claim_its_seat_while_a_stand_in_has_it():
    scene = with_program(Scene()).deal().do("P", commands.Leave)
    assert scene.room.seats[1].stand_in
    with refused("seat_taken"):
        scene.do("B", commands.Claim, 1, "B")


async def test_over_a_socket_it_is_no_player_and_opens_no_rematch(server, guests):
    host = await guests.host(server)
    key = server.api("/api/player", {"name": "Ayşe", "key": True})["key"]
    guests.hello = {"program": True}
    turned_away = await guests.knock(server, host.room["code"], host.token)
    assert turned_away.turned_away["error"] == "seat_of_a_person"
    program = await guests.knock(server, host.room["code"], headers={"Authorization": f"Bearer {key}"})
    await program.do("sit", seat=1, name="Ayşe")
    assert "player" not in program.welcome and program.room["seats"][1]["player"] is None
    assert (await program.request("rematch"))["error"] == "no_rematch_for_programs"
