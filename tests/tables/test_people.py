"""Whose hands are whose, how people are told apart, and how strangers are kept in check."""

import pytest

from okey101.tables import claims, clock, presence, seating, stored, views
from okey101.tables.commands import Chat, Claim, Leave, Play, Ready, Remove, Resume, SetSeat, Sit
from okey101.tables.lineups import hands_of
from okey101.tables.messages import FormerPlayer
from okey101.tables.results import results_of
from okey101.tables.settings import Settings
from okey101.tables.state import Seat
from tests.databases import eventually, stored_table
from tests.positions import refused
from tests.tables.scene import NODE, Scene, plain_move


def names(scene):
    return [seat.name for seat in scene.room.seats if seat]


def test_each_hand_stays_with_whoever_played_it():
    scene = Scene("AB").deal().do("B", Leave).end_hand().do("A", Ready, 1).wait(2)
    scene.do("C", Claim, 1, "B").end_hand().connect("C")
    assert results_of(scene.table).hands[0].players[1].played_by == "bot"
    scene.do("A", Ready, 2).do("C", Ready, 2).wait(2).end_hand()
    room = stored.load(stored.snapshot(scene.table)).room
    assert views.summary(room).former == (FormerPlayer(1, 1, "B", None), FormerPlayer(2, 1, "", "greedy"))
    assert (hands_of(room, "B"), hands_of(room, "C"), room.seats[1].name) == ({1: 1}, {3: 1}, "B 2")


@pytest.mark.parametrize("typed", ["Ayşe", "AYŞE", "ayse", "Ay şe.", "Аyşе"])
def test_a_name_that_looks_like_anothers_gets_a_number(typed):
    scene = Scene("A").do("A", Sit, 0, "Ayşe").do("B", Sit, 1, typed)
    assert names(scene) == ["Ayşe", f"{typed} 2"] == names(scene.do("A", Sit, 0, "Ayşe"))


def test_the_number_fits_into_the_longest_name():
    assert names(Scene("A").do("A", Sit, 0, "W" * 20).do("B", Sit, 1, "W" * 20))[1] == "W" * 18 + " 2"


def test_a_bots_label_is_nobodys_name_but_a_program_may_say_what_it_is():
    assert names(Scene("A").do("B", Sit, 1, "Bot 2 · Usta").do("C", Sit, 2, "MyBot")) == [
        "A",
        "Oyuncu",
        "MyBot",
    ]


def test_a_removal_lasts_into_the_match_and_its_rematch_but_a_freed_seat_does_not():
    scene = Scene("ABC").do("A", Remove, "B").do("A", SetSeat, 2, None).do("C", Sit, 2, "C")
    with refused("removed_from_table"):
        scene.do("B", Sit, 3, "Someone else")
    with refused("removed_from_table"):
        scene.deal().do("B", Claim, 3, "B")
    while scene.end_hand().room.status != "finished":
        scene.do("A", Ready, scene.room.hand_number).wait(32)
    scene.table = seating.rematch_of(scene.room, "AGAIN2", 0, scene.now)
    with refused("removed_from_table"):
        scene.do("A", SetSeat, 3, None).do("B", Sit, 3, "B")


def test_standing_up_after_an_insult_is_no_escape_from_removal():
    scene = Scene("AB").do("B", Chat, "Kaba").do("B", Leave).disconnect("B").do("A", Remove, "B")
    with refused("removed_from_table"):
        scene.do("B", Sit, 1, "C")


def matched(people, **settings):
    scene = Scene("A").disconnect("A")
    seats = [Seat(person=name, name=name) if name else None for name in (*people, None, None, None)[:4]]
    scene.table = seating.matched_table(
        "MATCH2", seats, Settings(**{"clock": 30, "hands": 1} | settings), scene.now
    )
    return scene


def test_a_bot_gets_the_seat_of_someone_who_never_comes_to_a_matched_table():
    scene = matched("ABCD").connect(*"ABC").wait(19)
    assert scene.room.status == "lobby"
    assert (scene.wait(2).room.seats[3].bot, scene.end_hand().room.abandoned) == ("greedy", ())


def test_but_not_of_someone_who_came_and_whose_link_is_cut_or_who_leaves():
    room = matched("ABCD").connect(*"ABC").disconnect("B").do("C", Leave).wait(21).room
    assert ([seat.person for seat in room.seats], room.abandoned) == (["A", "B", "C", None], (2,))


def test_a_latecomer_who_leaves_gives_the_seat_back_and_decides_nothing():
    scene = matched("A", hands=3, teams=True, listed=True).connect("A").wait(2)
    scene.table = claims.seat_from_queue(scene.table, "L", "L", 0, scene.now)
    room = scene.end_hand().do("L", Leave).room
    assert (room.seats[1].bot, room.abandoned) == ("greedy", ())


@pytest.mark.parametrize(("seconds", "closed"), [(60, False), (3600, True)])
def test_a_long_outage_ends_a_matched_game_with_no_result(seconds, closed):
    scene = matched("AB").connect("A", "B").wait(2)
    assert presence.without_nodes(scene.table, {NODE}, scene.now + seconds).room.closed == closed


def test_a_matched_table_to_which_nobody_comes_is_closed():
    assert matched("AB").wait(61).room.closed


def test_leaving_a_matched_game_is_final_and_last_whatever_the_score():
    scene = (
        matched("AB")
        .connect("A", "B")
        .wait(2)
        .turn_of(1)
        .do("B", Leave)
        .do("B", Resume)
        .disconnect("B")
        .connect("B")
    )
    with refused("left_the_match"):
        scene.do("B", Play, scene.table.step, (plain_move(scene.table),))
    assert views.own_view(scene.table, 1).can == ()
    match = results_of(scene.end_hand().table).match
    assert (match.places[1], match.abandoned, match.rated) == (4, (1,), (0, 1))


def test_a_short_absence_is_no_abandoning_but_most_of_a_match_is():
    short = matched("A").connect("A").wait(2).turn_of(0).wait(32).end_hand()
    assert short.room.abandoned == ()
    long = matched("A", hands=3).connect("A").wait(2).disconnect("A")
    while long.room.hand_number < 3:
        long.next_task()
    assert long.connect("A").wait(2).end_hand().room.abandoned == (0,)


def test_a_matched_game_deals_the_next_hand_though_nobody_asks():
    scene = matched("AB", hands=3).connect("A", "B").wait(2).end_hand()
    ends = clock.deadline(scene.table)
    assert clock.deadline(scene.wait(20).do("A", Ready, 1).table) == ends
    assert scene.wait(11).room.hand_number == 2


@pytest.mark.parametrize("changes", [False, True])
async def test_only_the_seated_read_a_private_chat(either_server, new_device, changes):
    ayse, can = await new_device(either_server, "Ayşe"), await new_device(either_server, "Can")
    host = await ayse.host(private_chat=True)
    await host.do("chat", text="Gizli bir")
    guest = await can.join(host.room["code"], changes=changes)
    await host.do("chat", text="Gizli iki")
    await guest.until(lambda: guest.state["version"] >= host.state["version"])
    assert "Gizli" not in "".join(guest.frames)

    await guest.do("sit", seat=1, name="Can")
    assert [(line["text"], line["player"]) for line in guest.room["chat"]] == [
        ("Gizli bir", ayse.id),
        ("Gizli iki", ayse.id),
    ]
    await host.do("remove", name="Can")
    await host.do("chat", text="Gizli üç")
    await host.do("start")
    await guest.until(lambda: guest.room["hand"])
    assert "Gizli üç" not in "".join(guest.frames) and guest.room["chat"] == []


async def test_a_client_that_pings_during_a_deal_is_waited_for(either_server, guests):
    host = await guests.host(either_server)
    await host.do("start")
    await host.websocket.send_json({"type": "ping"})
    await eventually(
        lambda: stored_table(either_server.database, host.room["code"])[0].room.seats[0].gives_seeds
    )
