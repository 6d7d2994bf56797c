import json
import random

import pytest

from tests.cli.commands import run
from tests.cli.hands import ELDEN, RUNS, record
from tests.positions import tiles
from tests.samples import as_lines

FINISHED = record(*ELDEN, scores=[-202, 404, 404, 404])
ILLEGAL = record({"seat": 0, "do": "draw"})


def replay(*records):
    return run("replay", "-", "--json", given=as_lines(*records))


def test_a_finished_hand():
    ran = replay(FINISHED)
    melds = [{"kind": "run", "tiles": each, "value": 70} for each in RUNS]
    assert (ran.status, ran.err) == (0, "")
    assert ran.answer == {"ok": True, "over": True, "scores": [-202, 404, 404, 404], "melds": melds}


def test_scores_are_null_until_the_hand_is_over():
    assert replay(record()).answer == {"ok": True, "over": False, "scores": None, "melds": []}


def test_pairs_have_no_value():
    pairs = [{"pair": list(tiles(f"red {number} {number}"))} for number in range(1, 6)]
    opened = record({"seat": 0, "do": "lay", "melds": pairs}, rack="red 1-11, red 1-11")
    assert replay(opened).answer["melds"][0] == {"kind": "pair", "tiles": ["red1", "red1"]}


@pytest.mark.parametrize("end", [{}, {"end": "low"}, {"end": "high"}, {"end": None}])
def test_a_group_ignores_the_end_and_grows_at_its_own(end):
    group = ["red13", "blue13", "black13"]
    lay = {"seat": 0, "do": "lay", "melds": [{"group": group}, {"run": list(tiles("red 1-12"))}]}
    add = {"seat": 0, "do": "add", "tile": "yellow13", "meld": 0} | end
    rack = "red-blue-black-yellow 13, red 1-12, blue 1-6"
    grown = replay(record(lay, add, rack=rack, rules={"add_when_opening": True})).answer["melds"][0]
    assert grown == {"kind": "group", "tiles": [*group, "yellow13"], "value": 52}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ({"do": "lay", "melds": [{"run": ["red12", "red13"]}]}, "not_a_run"),
        ({"do": "lay", "melds": [{"run": []}]}, "not_a_run"),
        ({"do": "lay", "melds": [{"group": ["red13", "blue13"]}]}, "not_a_group"),
        ({"do": "lay", "melds": [{"pair": ["red13"]}]}, "not_a_pair"),
        ({"do": "lay", "melds": []}, "nothing_laid"),
        ({"do": "add", "tile": "red13", "meld": 2, "end": "high"}, "no_such_meld"),
        ({"do": "add", "tile": "red13", "meld": -1, "end": "high"}, "no_such_meld"),
        ({"do": "swap", "tile": "red13", "meld": 10**30}, "no_such_meld"),
        ({"do": "discard", "tile": "red13", "seat": 4}, "not_your_turn"),
    ],
)
def test_a_meld_of_the_wrong_length_or_a_wrong_index_is_an_illegal_move(move, code):
    lay = {"seat": 0, "do": "lay", "melds": [{"run": run[:-1]} for run in RUNS[1:]]}
    ran = replay(record(lay, {"seat": 0} | move, ELDEN[1], rules={"add_when_opening": True}))
    assert (ran.status, ran.answer["ok"], ran.answer["move"], ran.answer["error"]) == (1, False, 1, code)


@pytest.mark.parametrize(
    ("changes", "status", "code", "cause"),
    [
        ({"scores": [0, 0, 0, 0]}, 1, "wrong_scores", "[-202, 404, 404, 404]"),
        ({"moves": ELDEN[:1]}, 1, "scores_before_the_end", "not over"),
        ({"stock": ["red1"] * 20}, 1, "bad_tile_count", "22 of red 1"),
        ({"dealer": 0}, 1, "bad_rack_size", "Seat 0 was dealt 22"),
        ({"indicator": "fake"}, 1, "bad_indicator", "“fake”"),
        ({"stock": ["green5"] * 20}, 2, "unknown_tile", "“green5”"),
        ({"rules": {"warp": False}}, 2, "unknown_option", "“warp”"),
        ({"format": 2}, 2, "unknown_value", "$.format"),
        ({"moves": [{"seat": 0, "do": "pass"}]}, 2, "unknown_value", "“pass”"),
    ],
)
def test_a_fault_outside_the_moves_names_its_line_and_cause(changes, status, code, cause):
    ran = replay(FINISHED, FINISHED | changes)
    answer = ran.answers[1]
    assert (ran.status, answer["ok"], answer["move"], answer["error"]) == (status, False, None, code)
    assert answer["message"].startswith("Line 2: ") and cause in answer["message"]


@pytest.mark.parametrize(
    ("records", "status"),
    [([FINISHED], 0), ([ILLEGAL, FINISHED], 1), ([ILLEGAL, 7, FINISHED], 2), ([7, ILLEGAL, FINISHED], 2)],
)
def test_every_line_is_answered_and_the_worst_sets_the_status(records, status):
    ran = replay(*records)
    assert (ran.status, [each["ok"] for each in ran.answers]) == (status, [it is FINISHED for it in records])


def test_unknown_keys_are_ignored_in_the_record_and_its_moves():
    noted = FINISHED | {"place": {"town": "İzmir"}, "moves": [move | {"seconds": 3} for move in ELDEN]}
    assert replay(noted) == replay(FINISHED)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_file_as_windows_saves_it(tmp_path, indent):
    file = tmp_path / "maç 1.jsonl"
    file.write_text(json.dumps(FINISHED, indent=indent) + "\n\n", encoding="utf-8-sig", newline="\r\n")
    assert run("replay", file, "--json") == replay(FINISHED)


def test_a_file_that_cannot_be_read(tmp_path):
    (tmp_path / "empty").write_text("\n")
    (tmp_path / "wide").write_text(json.dumps(FINISHED), encoding="utf-16")
    for name, code in {
        "absent": "no_such_file",
        ".": "cannot_read_file",
        "empty": "empty_input",
        "wide": "not_utf8",
    }.items():
        ran = run("replay", tmp_path / name, "--json")
        assert (ran.status, ran.answer["error"]) == (2, code)


def test_people_see_the_table_the_scores_and_the_totals():
    ran = run("replay", "-", given=as_lines(record(ELDEN[0]), FINISHED | {"teams": True}) * 2)
    assert ran.lines[:2] == [
        "Line 1: every move is legal (1 in all). Indicator yellow 2, okey yellow 3",
        "#0 Seat 0 red 7 8 9 10 11 12 13 = 70",
    ]
    assert "The hand is not over: seat 0 is on turn, with 20 in the stock." in ran.lines
    assert "Seat 0 -202 = -101 × 2 finished, elden" in ran.lines
    assert ran.lines[-3:] == ["Totals of 2 hands", "1. Seat 0 + Seat 2 404", "2. Seat 1 + Seat 3 1616"]


def test_people_get_refusals_on_the_error_stream():
    ran = run("replay", "-", given=as_lines(ILLEGAL))
    assert ran == (
        1,
        "",
        "Line 1, move 0 (seat 0): You start with 22 tiles, so you discard without drawing.\n",
    )


@pytest.mark.parametrize("between", [",\n", "\r", " "])
def test_records_that_do_not_end_their_lines_are_told_so(between):
    ran = run("replay", "-", "--json", given=between.join([json.dumps(FINISHED)] * 2))
    assert (ran.status, ran.answers[0]["error"]) == (2, "text_after_json")


def damaged(value, rng):
    """The value with one part, at any depth, replaced."""
    if isinstance(value, dict | list) and value and rng.random() < 0.85:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = value.copy()
        changed[key] = damaged(value[key], rng)
        return changed
    return rng.choice([None, True, -1, 4, 10**400, 0.5, "", "fake", "{0}\x1b\n", "\ud800", [], ["red1"], {}])


@pytest.mark.parametrize("language", ["en", "tr"])
def test_any_damage_gets_one_answer(language):
    rng = random.Random(language)
    lines = "".join(json.dumps(damaged(FINISHED, rng)) + "\n" for _ in range(500))
    answers = run("replay", "-", "--json", "--lang", language, given=lines).answers
    assert len(answers) == 500
    said = run("replay", "-", "--lang", language, given=lines).err
    assert said.splitlines() == [each["message"] for each in answers if not each["ok"]]
