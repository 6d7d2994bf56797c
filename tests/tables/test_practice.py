import pytest
from msgspec.structs import replace

from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import play, start
from okey101.rules.moves import Discard
from okey101.tables import clock, commands, seating, stored
from okey101.tables.aids import view_for_aid, with_hint_noted
from okey101.tables.kind import TABLE
from okey101.tables.policy import Practice
from okey101.tables.practice import finished_try, practice_table
from okey101.tables.results import facts_of, participants
from okey101.tables.state import Seat
from okey101.tables.views import own_view
from tests.positions import refused
from tests.tables.scene import Scene

HINT = commands.Ask("id", "hint")


def practising(kind):
    """Seat 1 is on turn, after one move that was made before."""
    scene, hand = Scene(), start(deal_from(b"practice", dealer=3))
    hand = play(hand, Discard(0, hand.racks[0][0]))
    sitter = Seat(person="A", name="A")
    scene.table = practice_table("SCENE2", Practice(kind, "name"), hand, 1, sitter, "normal", scene.now)
    return scene.connect()


@pytest.mark.parametrize("kind", ["lesson", "retry", "daily"])
def test_its_seats_never_change_and_it_gives_no_hint(kind):
    scene = practising(kind)
    for command in ((commands.Leave,), (commands.SetSeat, 0, "novice"), (commands.Claim, 0)):
        with refused("not_in_practice"):
            scene.do("A", *command)
    with refused("not_in_practice"):
        scene.configure("A", listed=True)
    with refused("not_in_practice"):
        view_for_aid(scene.table, 1, HINT)
    with refused("not_invited"):
        scene.do("B", commands.Sit, 0, "B")
    assert scene.configure("A", pace="fast").room.settings.pace == "fast"
    assert stored.load(stored.snapshot(scene.table)) == scene.table


@pytest.mark.parametrize(("kind", "counts"), [("lesson", False), ("daily", True)])
def test_only_the_daily_deal_is_a_result_and_is_kept(kind, counts):
    scene = practising(kind)
    before = scene.table
    facts = facts_of(before, scene.end_hand().table)
    assert bool(facts and facts.results) == counts
    assert [each.stage for each in participants(scene.room)] == ["finished" if counts else "visitor"]
    assert (TABLE.expires_at(scene.table) is None) == counts
    with refused("no_rematch_here"):
        seating.rematch_of(scene.room, "SCENE3", 1, scene.now)


def test_a_second_try_stops_with_its_draw():
    scene = practising("retry")
    assert finished_try(scene.table) is None
    assert finished_try(scene.move().table) == scene.table.hand.board.moves[1:]
    assert (clock.due(scene.table), own_view(scene.table, 1).can) == (None, ())
    with refused("try_is_over"):
        scene.move()


def test_a_hinted_turn_is_noted_once_and_stored():
    scene = Scene().deal().turn_of(0)
    table = with_hint_noted(scene.table, 0, HINT)
    assert table.room == replace(scene.room, hinted=((1, table.hand.board.turn),))
    assert with_hint_noted(table, 0, HINT) is table
    assert stored.event(scene.table, table) is None
    assert stored.load(stored.snapshot(table)).room.hinted == table.room.hinted
