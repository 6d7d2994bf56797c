"""Sample records, and the examples in the docs."""

import json
import random
import re
from pathlib import Path

from okey101.notation.record import record_of
from okey101.notation.record_lines import record_line
from okey101.rules.options import DEFAULT
from tests.random_play import random_hand, random_positions

DOCS = Path(__file__).parents[1] / "docs"


def doc_text(page):
    return (DOCS / page).read_text(encoding="utf-8")


def doc_blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", doc_text(page), re.DOTALL | re.MULTILINE)


def sample_hand(seed=0, moves=-1):
    """A hand of random legal moves under the default rules, after this many moves or at its end."""
    rng = random.Random(seed)
    return list(random_positions(random_hand(rng, DEFAULT), rng))[moves]


def sample_record(seed=0, moves=-1):
    """The same as plain JSON values, for a test to change."""
    return json.loads(record_line(record_of(sample_hand(seed, moves))))


def as_lines(*values):
    return "".join(json.dumps(value, ensure_ascii=False) + "\n" for value in values)
