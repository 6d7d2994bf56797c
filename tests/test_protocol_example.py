import json
import re
import subprocess
import sys
from pathlib import Path

PROTOCOL = Path(__file__).parents[1] / "docs/protocol.md"


def test_the_client_in_the_docs_plays_a_match(server):
    (client,) = re.findall(r"```python\n(.*?)```", PROTOCOL.read_text(encoding="utf-8"), re.DOTALL)
    printed = subprocess.run(
        [sys.executable, "-c", client, server.url], capture_output=True, check=True, timeout=120
    )
    totals = json.loads(printed.stdout)
    assert len(totals) == 4
    assert totals[0] >= 202
