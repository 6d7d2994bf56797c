"""Absence never traps a table and never surprises."""

import pytest

from okey101.dealing.commitment import commitment
from okey101.rules.moves import Discard
from okey101.tables import clock, presence, stored, views
from okey101.tables.commands import (
    CallClock,
    Claim,
    CommitSeed,
    GoOn,
    Leave,
    Remove,
    RevealSeed,
    SetSeat,
    Sit,
    Start,
)
from okey101.tables.lineups import missed_turns
from tests.positions import refused
from tests.seated import FRESH_HAND, discard
from tests.staged_tables import stage
from tests.tables.scene import NODE, Scene

NIGHT = 12 * 3600


def stand_ins(scene):
    return [seat for seat, each in scene.room.people.items() if each.stand_in]


def test_a_host_who_comes_back_has_start_again():
    scene = Scene("ABC").disconnect("A").wait(61)
    with refused("host_cannot_be_removed"):
        scene.do("B", Remove, "A")
    assert scene.disconnect("B").wait(61).room.host == 2
    assert scene.connect("B", "A").do("A", Start).room.host == 0


def test_so_has_one_whose_seat_was_freed_meanwhile():
    scene = Scene("AB").disconnect("A").wait(61).do("B", SetSeat, 0, None)
    assert scene.do("A", Sit, 2, "A").connect("A").room.host == 2


def test_the_lobby_shows_who_has_come_and_not_sat():
    scene = Scene("A").connect("B")
    assert [each.name for each in views.room_view(scene.table).visitors] == ["B"]
    assert scene.disconnect("B").room.visitors == scene.connect("B").do("B", Sit, 1, "B").room.visitors == ()
    assert presence.without_nodes(scene.connect("C").table, {NODE}, scene.now).room.visitors == ()


def test_any_seated_player_can_call_the_clock_on_a_host_who_does_not_move():
    scene = Scene("AB").deal().turn_of(0).wait(3600).connect("W")
    for person, refusal in (("A", "no_clock_to_call"), ("W", "not_seated")):
        with refused(refusal):
            scene.do(person, CallClock, scene.table.step)
    ends = clock.deadline(scene.do("B", CallClock, scene.table.step).table)
    assert ends == scene.now + 30
    scene.wait(10).move().do("B", CallClock, scene.table.step)
    assert clock.deadline(stored.load(stored.snapshot(scene.table))) == ends
    assert (scene.wait(25).on_turn, clock.deadline(scene.table), scene.movers[-1]) == (1, None, (0, "safe"))

    assert stand_ins(scene.turn_of(0).do("B", CallClock, scene.table.step).wait(32)) == [0]


def test_a_clock_that_was_called_too_late_is_not_called_on_the_next_player():
    scene = Scene("ABC").deal().turn_of(0).move()
    step = scene.table.step
    with refused("stale"):
        scene.move().do("C", CallClock, step)


@pytest.mark.parametrize("seconds", [0, 30])
@pytest.mark.parametrize("server_died", [False, True])
def test_yesterdays_match_waits_for_the_others(seconds, server_died):
    scene = Scene("ABCD", clock=seconds).deal()
    step = scene.table.step
    if server_died:
        scene.now, scene.online = scene.now + NIGHT, set()
        scene.table = presence.without_nodes(scene.table, {NODE}, scene.now)
    else:
        scene.disconnect(*"ABCD").wait(NIGHT)
    scene.connect("B").wait(3600).connect("C").wait(3600)
    assert (scene.table.step, scene.room.host, stand_ins(scene), scene.room.on_hold) == (step, 0, [], True)
    assert not scene.connect("A", "D").room.on_hold and stand_ins(scene) == []


def test_whoever_is_back_can_let_bots_play_for_the_others():
    scene = Scene("ABC").deal().disconnect(*"ABC").wait(NIGHT).connect("B", "W")
    with refused("not_seated"):
        scene.do("W", GoOn)
    assert stand_ins(scene.do("B", GoOn)) == [0, 2] and scene.turn_of(1).on_turn == 1


def test_someone_alone_with_bots_is_not_asked():
    assert not Scene("A").deal().disconnect("A").wait(NIGHT).connect("A").room.on_hold


def test_who_comes_back_is_told_each_turn_since_their_own_last():
    scene = Scene("AB").deal().turn_of(1).move().move().disconnect("B").wait(61)
    before = scene.table.hand
    for _ in range(2):
        scene.turn_of(0).move().move()
    scene.turn_of(0).connect("B")
    missed = missed_turns(scene.table, "B")
    made = [move for move in scene.table.hand.board.moves[len(before.board.moves) :] if move.seat == 1]
    assert [move for turn in missed for move in turn.moves] == made and len(missed) >= 2
    thrown = [move.tile for move in made if isinstance(move, Discard)]
    assert sorted([*before.racks[1], *(turn.got for turn in missed)]) == sorted(
        [*scene.table.hand.racks[1], *thrown]
    )
    assert missed_turns(scene.table, "A") == missed_turns(scene.turn_of(1).move().table, "B") == ()


def test_a_claim_is_one_persons_survives_a_reload_and_can_be_withdrawn():
    scene = Scene("A").deal().connect("B", "C").do("B", Claim, 2, "B").connect()
    with refused("seat_promised"):
        scene.do("C", Claim, 2, "C")
    scene.do("C", Claim, 3, "C").do("C", Claim, None).disconnect("B")
    scene.table = stored.load(stored.snapshot(scene.table))
    assert scene.room.seat_of("B") is None
    assert [seat.name for seat in scene.end_hand().room.seats] == ["A", "", "B", ""]


def test_the_promised_seat_comes_though_the_only_person_has_left():
    scene = Scene("A").deal().do("B", Claim, 2, "B").connect("B").do("A", Leave).disconnect("A").wait(3600)
    assert (scene.room.status, scene.room.seat_of("B"), scene.room.host) == ("scored", 2, 2)


def test_the_promised_seat_comes_though_the_only_person_has_closed_the_page():
    scene = Scene("A").deal().do("B", Claim, 2, "B").connect("B").disconnect("A").wait(3600)
    assert (scene.room.status, scene.room.seat_of("B")) == ("scored", 2)


def test_no_seat_is_promised_at_a_match_that_its_people_have_put_aside():
    with refused("match_is_paused"):
        Scene("A").deal().disconnect("A").do("B", Claim, 2, "B")


def test_no_seat_is_promised_in_the_last_hand():
    with refused("last_hand_in_play"):
        Scene("A", hands=1).deal().do("B", Claim, 2, "B")


def slow_phone():
    scene = Scene("A")
    scene.seeding = {"B"}
    return scene.do("B", Sit, 1, "B").connect("B").do("A", Start)


def test_a_slow_page_is_waited_for_at_both_stages():
    scene, seed = slow_phone().wait(7), "bb" * 32
    scene.do("B", CommitSeed, 1, commitment(seed)).wait(7).do("B", RevealSeed, 1, seed)
    assert (scene.room.status, scene.room.dealing.dropped) == ("playing", (0,))


def test_but_not_for_ever_nor_once_it_has_gone():
    assert (
        slow_phone().wait(8.1).room.status
        == slow_phone().wait(2).disconnect("B").wait(0).room.status
        == "playing"
    )


@pytest.mark.parametrize("holds", [False, True])
async def test_a_client_that_knows_no_holds_goes_on_by_playing(new_server, guests, holds):
    with new_server() as server:
        code, tokens = stage(server, FRESH_HAND, ("A", "B", None, None))
        server.clock.skip(NIGHT)
        guests.hello = {"holds": holds}
        first = await guests.join(server, code, tokens[0])
        assert first.room["on_hold"]
        await first.do("play", **discard(first))
        assert first.room["on_hold"] == holds
