"""The server reuses parts of its messages, and can send only changes. A client must not be able to tell."""

import json
import random

import msgspec

from okey101.tables import clock, playing, views
from okey101.tables.commands import Chat, Leave, Ready, Sit, Start
from okey101.tables.updates import TableMessages
from tests.clients import with_changes
from tests.random_play import random_hand, random_positions
from tests.staged_tables import staged_table
from tests.tables.scene import Scene


def fresh_state(table, person, version, moves):
    seat = table.room.seat_of(person)
    state = {
        "type": "state",
        "version": version,
        "step": table.step,
        "now": 5.0,
        "deadline": clock.deadline(table),
        "board": table.hand and views.board_view(table.hand.board),
        "moves": moves,
        "you": None if seat is None else views.own_view(table, seat),
        "room": views.room_view(table),
    }
    return json.loads(msgspec.json.encode(state))


def follow(tables, people):
    """Holds what each client knows to a state made afresh. Gives the last `changes`."""
    table = next(tables)
    messages = TableMessages(table, 1)
    known = {
        (person, changes): json.loads(messages.whole(person, 5.0))
        for person in people
        for changes in (False, True)
    }
    for version, later in enumerate(tables, 2):
        moves, table = views.moves_between(table, later), later
        messages.update(table, version, 5.0)
        for (person, changes), state in known.items():
            news = json.loads(messages.news(person, changes))
            assert changes or news["type"] == "state"
            known[person, changes] = with_changes(state, news) if news["type"] == "changes" else state | news
            assert known[person, changes] == fresh_state(table, person, version, moves)
    return news


def test_each_seat_and_a_watcher_know_what_a_state_made_afresh_would_hold():
    def tables(rng, table, hands):
        yield table
        for hand in hands:
            table = playing.advance(table, hand.board.moves[-1:], 0.0)
            # A node that catches up goes over several versions at once.
            if rng.random() < 0.8:
                yield table

    for seed in range(12):
        rng = random.Random(seed)
        first, *later = random_positions(random_hand(rng), rng)
        table, _ = staged_table(first, "ABCD")
        follow(tables(rng, table, later), [*(seat.person for seat in table.room.seats), "watcher"])


def test_so_they_do_through_a_match_in_which_seats_change_hands_and_a_line_of_chat_comes_alone():
    scene = Scene("AB", hands=3, clock=30)
    steps = [
        lambda: scene,
        lambda: scene.do("B", Sit, 2, "B"),
        lambda: scene.do("C", Sit, 1, "C"),
        lambda: scene.do("A", Start),
        scene.next_task,
        lambda: scene.turn_of(0),
        scene.next_task,
        lambda: scene.do("C", Leave),
        scene.end_hand,
        lambda: scene.do("D", Sit, 1, "D"),
        lambda: scene.do("A", Ready, 1).do("B", Ready, 1),
        scene.next_task,
        lambda: [scene.do("B", Chat, phrase="tea") for _ in range(45)],
        lambda: scene.do("A", Chat, text="Çay?"),
    ]
    last = follow((step() and scene.table for step in steps), "ABCD")
    assert (last.keys() & {"room", "board", "you"}, [line["text"] for line in last["chat"]]) == (
        set(),
        ["Çay?"],
    )
