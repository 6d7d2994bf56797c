import json
import re

from msgspec import convert

from okey101 import Discard, make_bot, play, record_of, replay, view
from okey101.notation.record import Record
from okey101.notation.record_lines import record_line
from tests.cli.commands import run
from tests.cli.hands import record
from tests.samples import as_lines


def missed_finish():
    """Seat 0 could finish at once, and throws a tile out of a run instead."""
    hand, bot = play(replay(convert(record(), Record)), Discard(0, "red12")), make_bot("greedy")
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
    return json.loads(record_line(record_of(hand)))


def test_a_missed_finish_is_found_and_the_better_turn_replays():
    played = missed_finish()
    ran = run("review", "-", "--seat", 0, "--json", given=as_lines(played, played))
    verdict, again = ran.answers
    first = verdict["decisions"][0]
    assert (ran.status, verdict["ok"], first["move"], again) == (0, True, 0, verdict)
    assert (first["reason"], first["details"]) == ("finish_missed", {"tile": "red1"})
    assert all(each["reason"] is None for each in verdict["decisions"] if not each["mistake"])
    assert first["loss"] > first["ci95"] >= 0
    assert verdict["deal"] + verdict["luck"] + verdict["skill"] == played["scores"][0]
    assert run("replay", "-", "--json", given=as_lines(record(*first["best"]))).answer["scores"][0] == -202


def test_people_see_the_mistake_and_the_split():
    played = missed_finish()
    lines = run("review", "-", "--seat", 0, given=as_lines(played)).lines
    assert re.fullmatch(
        r"Move 0 cost \d+ points\. The hand could have been finished here.* red 1 .*", lines[1]
    )
    assert lines[2] == "Played: discard red 12"
    assert lines[3].startswith("Better: lay ") and lines[3].endswith("; discard red 1")
    assert lines[-1].startswith(f"Score {played['scores'][0]}: the deal ")


def test_an_unfinished_hand_is_refused():
    ran = run("review", "-", "--seat", 0, "--json", given=as_lines(record()))
    assert (ran.status, ran.answer["error"]) == (1, "hand_not_over")


def test_there_are_four_seats():
    ran = run("review", "-", "--seat", 4, given=as_lines(record()))
    assert ran.status == 2 and "--seat" in ran.err
