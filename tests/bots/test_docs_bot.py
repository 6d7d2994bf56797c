"""The bot in docs/bots.md plays in the arena, by the command given there."""

import json
import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")


def test_the_documented_bot_plays_legally_and_opens(tmp_path):
    (tmp_path / "mybot.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    command = re.search(r"^(okey101 arena mybot:.*) --hands", PAGE, re.MULTILINE)[1].split()
    arguments = [sys.executable, "-m", *command, "--hands", "60", "--seed", "1", "--jobs", "1", "--json"]
    result = json.loads(subprocess.check_output(arguments, cwd=tmp_path))
    assert result["hands"] == 60
    assert result["a"]["opened"] > 0.4
