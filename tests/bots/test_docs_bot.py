"""The bot in docs/bots.md plays in the arena, by the command given there."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from okey101 import deal
from tests.bots.positions import ended

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
BOT = re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_documented_bot_plays_legally_and_opens():
    exec(BOT, names := {})
    assert any(ended(deal(1), names["MyBot"]()).board.openings)


@pytest.mark.slow
def test_the_documented_command_measures_it(tmp_path):
    (tmp_path / "mybot.py").write_text(BOT)
    command = re.search(r"^(okey101 arena mybot:.*) --hands", PAGE, re.MULTILINE)[1].split()
    arguments = [
        sys.executable,
        "-m",
        *command,
        "--hands",
        "60",
        "--seed",
        "1",
        "--jobs",
        "1",
        "--json",
    ]
    result = json.loads(subprocess.check_output(arguments, cwd=tmp_path))
    assert result["hands"] == 60
    assert result["a"]["opened"] > 0.4
