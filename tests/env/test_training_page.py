"""The code and the tables of docs/training.md, and the example that it runs."""

import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

from okey101 import deal
from okey101.env import ACTIONS, FIELDS, observation
from tests.bots.positions import ended
from tests.samples import doc_blocks
from tests.test_docs import table

ROOT = Path(__file__).parents[2]


def test_the_code_plays_a_hand_and_makes_a_bot():
    names = {}
    for block in doc_blocks("training.md", "python"):
        exec(block, names)
    assert names["game"].unwrapped.hand.board.over
    assert any(ended(deal(1), names["MyBot"]()).board.openings)


def test_the_table_of_actions():
    """Trained policies rely on these numbers."""
    covered = []
    for numbers, name, _ in table("training.md", "Numbers"):
        first, _, last = numbers.partition("–")
        covered += (span := range(int(first), int(last or first) + 1))
        pattern = name.strip("`").replace(" T", r" \w+").replace("…", r"\w*")
        assert all(re.fullmatch(pattern, ACTIONS[number]) for number in span)
    assert covered == list(range(len(ACTIONS)))


def test_the_table_of_fields():
    rows = table("training.md", "Field")
    assert [name.strip("`") for name, *_ in rows] == list(FIELDS)
    for (_, length, unit, _), field in zip(rows, FIELDS.values(), strict=True):
        size = np.prod([int(factor) for factor in length.split("×")])
        assert observation._SCALE[field].tolist() == [int(unit)] * size


def test_the_example_learns_and_plays_in_the_arena(tmp_path):
    def output(*arguments):
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, encoding="utf-8")

    (tmp_path / "train.py").write_bytes((ROOT / "examples/train.py").read_bytes())
    said = output("-X", "utf8", "train.py", "--hands", "100", "--deals", "30")
    gain, interval = map(float, re.search(r"random play: (\S+) ± (\S+)", said).groups())
    assert gain > interval
    result = output("-m", "okey101", "arena", "train:Trained", "greedy", "--hands=4", "--jobs=1", "--json")
    assert json.loads(result)["hands"] == 4
