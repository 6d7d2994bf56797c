"""Whom a table credits with a hand."""

from okey101.results.facts import Player
from okey101.tables import stored
from okey101.tables.commands import Leave, Ready, SetSeat, Sit
from okey101.tables.kind import TABLE
from okey101.tables.results import results_of
from tests.tables.scene import Scene


def players(scene):
    (hand,) = results_of(scene.table).hands
    return hand.players


def test_a_hand_is_its_dealt_players_and_the_next_belongs_to_whoever_sits_then():
    scene = Scene("AB", hands=3).do("A", SetSeat, 3, "novice").deal()
    scene.turn_of(1).do("B", Leave)
    scene.table = stored.load(stored.snapshot(scene.table))
    scene.end_hand()
    turns = sum(seat == 1 for seat, _ in scene.movers) // 2
    assert players(scene) == (
        Player("person", "A", "A"),
        Player("stand_in", "B", "B", "greedy", turns),
        Player("bot", bot="greedy"),
        Player("bot", bot="novice"),
    )
    assert turns > 3 and results_of(scene.table).match is None

    scene.do("C", Sit, 1, "C").do("A", Ready, 1).play_until(lambda: scene.room.status == "playing").end_hand()
    assert players(scene)[1] == Player("person", "C", "C")


def test_a_timeout_counts_as_one_turn_of_a_hand_that_is_still_the_persons():
    scene = Scene("AB", hands=1, clock=30).deal().turn_of(1).wait(31.5).turn_of(1).end_hand()
    assert players(scene)[:2] == (Player("person", "A", "A"), Player("person", "B", "B", stand_in_turns=1))


def test_who_made_a_move_survives_its_event():
    scene = Scene("A").deal().turn_of(1)
    old = scene.table
    scene.next_task()
    assert stored.replay(old, stored.event(old, scene.table)).automatic_turns[-1] == old.hand.board.turn


def test_only_the_move_that_ends_a_hand_has_facts():
    scene, found = Scene("A", hands=1).deal(), []
    while scene.room.status == "playing":
        old = scene.table
        scene.play_until(lambda old=old: scene.table is not old)
        found.append(TABLE.facts(old, scene.table))
    assert found[-1].results.match.totals == scene.room.records[0].scores and not any(found[:-1])
    assert TABLE.facts(scene.table, scene.disconnect("A").table) is None
