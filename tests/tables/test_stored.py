import random

import pytest

from okey101.dealing.commitment import commitment
from okey101.rules import board, scoring
from okey101.rules.hand import score
from okey101.tables import playing, stored
from okey101.tables.commands import Chat, CommitSeed, Ready, RevealSeed, Start
from okey101.tables.settings import Settings
from tests.ended_matches import dealt, played_out
from tests.random_play import random_hand, random_positions
from tests.staged_tables import staged_table
from tests.tables.scene import Scene


def test_a_snapshot_and_the_events_since_give_the_same_table_at_every_move():
    for seed in range(20):
        rng = random.Random(seed)
        *_, last = random_positions(first := random_hand(rng), rng)
        table, _ = staged_table(first)
        loaded = stored.load(stored.snapshot(table))
        for second, move in enumerate(last.board.moves):
            old, table = table, playing.advance(table, [move], float(second))
            event = stored.event(old, table)
            assert (event is None) == table.hand.board.over
            loaded = stored.replay(loaded, event) if event else stored.load(stored.snapshot(table))
            assert loaded == table


def test_every_stage_of_a_match_survives_a_snapshot():
    scene = Scene("AB", hands=1, clock=30)
    stages = [
        lambda: scene.do("A", Chat, text="İyi oyunlar"),
        scene.deal,
        lambda: scene.turn_of(0).wait(31.01),
        lambda: scene.disconnect("B"),
        scene.end_hand,
    ]
    for reach in stages:
        reach()
        assert stored.load(stored.snapshot(scene.table)) == scene.table


def test_seeds_presence_chat_and_timeouts_are_small_events_that_replay_to_the_same_table():
    scene, seed = Scene("ABC", hands=3, clock=30), "5" * 64
    steps = [
        (False, lambda: scene.do("A", Chat, text="Hoş geldiniz")),
        (False, lambda: scene.disconnect("C")),
        (False, lambda: scene.do("A", Start)),
        (True, lambda: scene.connect("C")),
        (True, lambda: scene.do("C", CommitSeed, 1, commitment(seed))),
        (True, lambda: scene.do("A", CommitSeed, 1, commitment(seed))),
        (False, scene.next_task),
        (True, lambda: scene.do("C", RevealSeed, 1, seed)),
        (False, scene.next_task),
        (None, lambda: scene.turn_of(0)),
        (True, scene.next_task),
        (True, lambda: scene.disconnect("B")),
        (True, lambda: scene.do("A", Chat, text="Çay?")),
        (None, scene.end_hand),
        (True, lambda: scene.do("A", Ready, 1)),
        (False, lambda: scene.do("C", Ready, 1)),
    ]
    for is_event, step in steps:
        old = scene.table
        step()
        if is_event is not None:
            event = stored.event(old, scene.table)
            assert (event is not None) == is_event
        if is_event:
            assert stored.replay(stored.load(stored.snapshot(old)), event) == scene.table
            assert len(event) < 400 and scene.room.dealing.shares[0].seed.encode() not in event


@pytest.mark.parametrize("status", ["scored", "finished"])
def test_an_ended_hand_is_read_as_it_was_stored_when_a_rule_is_tightened(monkeypatch, status):
    ended = played_out(dealt(1))
    table, _ = staged_table(ended, settings=Settings(hands=1 if status == "finished" else 3))
    snapshot, scores = stored.snapshot(table), score(ended)
    monkeypatch.setitem(board.OPENING_MINIMUM, "melds", 999)
    monkeypatch.setattr(scoring, "UNOPENED", 1)
    loaded = stored.load(snapshot)
    assert (loaded, loaded.scores, loaded.room.status) == (table, scores, status)
    assert any(opening and opening.kind == "melds" for opening in ended.board.openings)
