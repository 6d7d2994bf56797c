import json
import random
import tracemalloc
from io import BufferedReader, BytesIO, RawIOBase

import pytest

from okey101 import explain
from okey101.notation.json_lines import LINE_LIMIT, read_lines
from okey101.notation.record import Record, record_of
from okey101.notation.record_lines import read_records, record_line, write_records
from okey101.notation.replay import replay
from okey101.rules.refusal import Refusal
from tests.positions import refused
from tests.samples import sample_hand, sample_record

RECORD = record_of(sample_hand())
PLAIN = sample_record()
LINE = json.dumps(PLAIN)


def read(data):
    return list(read_lines(BytesIO(data if isinstance(data, bytes) else data.encode()), Record))


def outline(data):
    return [
        (line, value.code if isinstance(value, Refusal) else value == RECORD) for line, value in read(data)
    ]


def replayed(**changes):
    [(_, record)] = read(json.dumps(PLAIN | changes))
    if isinstance(record, Refusal):
        raise record
    return replay(record)


def test_a_written_record_states_its_rules_teams_and_moves_and_scores_only_at_the_end():
    line = record_line(record_of(sample_hand(moves=0)))
    assert line.index(b"\n") == len(line) - 1
    assert list(json.loads(line)) == [
        "format",
        "rules",
        "teams",
        "dealer",
        "indicator",
        "racks",
        "stock",
        "moves",
    ]
    assert list(PLAIN)[-1] == "scores"


@pytest.mark.parametrize(
    "text",
    [
        LINE,
        f"\ufeff{LINE}\r\n",
        f"\n \t\r\n  {LINE}  \n\n",
        json.dumps(PLAIN, sort_keys=True),
        json.dumps(PLAIN, indent=0),
        json.dumps(PLAIN | {"note": '}"}\u2028 Ayşe'}, indent=2, ensure_ascii=False),
        "\ufeff\r\n" + json.dumps(PLAIN, indent="\t").replace("\n", " \r\n\r\n"),
        json.dumps(PLAIN | {"venue": {"a": [1]}, "moves": [move | {"ms": 5} for move in PLAIN["moves"]]}),
    ],
    ids=range(8),
)
def test_the_ways_to_save_a_record(text):
    assert [record for _, record in read(text)] == [RECORD]


def test_files_joined_end_to_end_keep_their_marks():
    assert outline(f"\ufeff{LINE}\n\ufeff{LINE}") == [(1, True), (2, True)]


def test_indented_records_may_follow_each_other():
    text = json.dumps(PLAIN, indent=1) + "\n"
    assert outline(text * 2) == [(1, True), (text.count("\n") + 1, True)]


def test_a_bad_line_spoils_only_itself():
    lines = [LINE, "", LINE[:200], "{", "hello", LINE + LINE, "[]", '{"a":' + "[" * 100_000, LINE]
    assert outline("\n".join(lines).encode() + b"\n\xfe\n") == [
        (1, True),
        (3, "json_cut_short"),
        (4, "json_cut_short"),
        (5, "not_json"),
        (6, "text_after_json"),
        (7, "wrong_type"),
        (8, "nested_too_deeply"),
        (9, True),
        (10, "not_utf8"),
    ]


def test_a_slip_in_an_indented_record_is_found_by_line_and_column():
    [(line, refusal)] = read('\n{\n  "format": 1,\n\n  "ğ": x\n}\n')
    assert (line, refusal.code, refusal.details) == (5, "not_json", {"column": 8})


@pytest.mark.parametrize(
    ("changes", "code", "details"),
    [
        ({"format": 2}, "unknown_value", {"name": "2", "place": "$.format"}),
        ({"rules": {"warp": False}}, "unknown_option", {"name": "warp"}),
        ({"rules": {"wrap": "no"}}, "wrong_type", {"place": "$.rules.wrap", "need": "bool", "have": "str"}),
        ({"rules": {"rising_opening": "on"}}, "unknown_value", {"name": "on"}),
        ({"dealer": True}, "wrong_type", {"place": "$.dealer"}),
        ({"moves": [{"seat": 0, "do": "pass"}]}, "unknown_value", {"name": "pass", "place": "$.moves[0].do"}),
        ({"moves": [{"seat": 0, "do": "discard"}]}, "missing_key", {"name": "tile", "place": "$.moves[0]"}),
        ({"moves": [{"seat": 0, "do": "lay", "melds": [{}]}]}, "meld_needs_one_kind", {}),
        ({"fairness": {"shares": [{"seat": 0, "hash": "xyz"}]}}, "bad_value", {}),
        ({"scores": [0, 0, 0, 0]}, "wrong_scores", {"need": str(PLAIN["scores"])}),
        ({"scores": []}, "wrong_scores", {}),
        ({"moves": PLAIN["moves"][:-1]}, "scores_before_the_end", {}),
        ({"moves": PLAIN["moves"] * 2}, "hand_is_over", {"move": len(PLAIN["moves"])}),
    ],
)
def test_a_fault_names_its_cause(changes, code, details):
    with refused(code, **details):
        replayed(**changes)


def test_scores_may_be_left_out():
    assert replayed(scores=None) == sample_hand()


def test_the_limit_is_on_the_line_without_its_mark_and_end():
    full = LINE.ljust(LINE_LIMIT)
    text = f"\ufeff{full}\r\n{full} \n{full * 3}\n{LINE}"
    assert outline(text) == [(1, True), (2, "line_too_long"), (3, "line_too_long"), (4, True)]


def test_the_limit_holds_for_an_indented_record():
    assert outline(json.dumps({"pad": ["x" * 1000] * 1100}, indent=1) + f"\n{LINE}") == [
        (1, "line_too_long"),
        (1105, True),
    ]


class LongLine(RawIOBase):
    SIZE = 50 * LINE_LIMIT
    given = 0

    def readable(self):
        return True

    def readinto(self, buffer):
        size = min(len(buffer), self.SIZE - self.given)
        buffer[:size] = b"x" * size
        self.given += size
        return size


def test_a_huge_line_is_refused_before_its_end_and_never_held():
    source = LongLine()
    lines = read_lines(BufferedReader(source), Record)
    tracemalloc.start()
    try:
        assert next(lines)[1].code == "line_too_long"
        assert source.given < 2 * LINE_LIMIT
        assert list(lines) == []
        assert tracemalloc.get_traced_memory()[1] < 10 * LINE_LIMIT
    finally:
        tracemalloc.stop()


def test_random_damage_gives_a_hand_or_a_sentence():
    rng, codes = random.Random(0), set()
    for _ in range(1500):
        place = rng.randrange(len(LINE))
        insert = rng.choice(["", "1", "-", '"', "}", "[", "\\", "null", "\n", "1e999"])
        for _, record in read(LINE[:place] + insert + LINE[place + rng.randrange(4) :]):
            try:
                if isinstance(record, Refusal):
                    raise record
                replay(record)
            except Refusal as refusal:
                codes.add(refusal.code)
                assert explain(refusal, "tr") != explain(refusal, "en")
    assert len(codes) >= 8


def test_files_round_trip(tmp_path):
    path, records = tmp_path / "maç.jsonl", [RECORD, record_of(sample_hand(1, moves=9))]
    write_records(path, records)
    assert read_records(path) == records
    path.write_bytes(path.read_bytes() + b"{}")
    with refused("missing_key", line=3):
        read_records(path)
