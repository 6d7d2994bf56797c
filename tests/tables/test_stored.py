import random

from okey101.tables import playing, stored
from okey101.tables.commands import Chat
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
