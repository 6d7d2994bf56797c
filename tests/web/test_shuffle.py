"""The page's shuffle, run by Node.js, against the server's."""

import random
import subprocess
from pathlib import Path

import msgspec

from okey101.dealing.commitment import fair_deal
from tests.web.fairness import random_fairness

SHUFFLE = Path(__file__).parents[2] / "src/okey101/web/room/shuffle.js"
DEAL_EACH = f"""
import {{ json }} from "node:stream/consumers";
import {{ fairDeal }} from "{SHUFFLE.as_uri()}";
console.log(JSON.stringify((await json(process.stdin)).map((given) => fairDeal(...given))));
"""


def test_the_page_deals_as_the_server_does():
    rng = random.Random(1)
    cases = [(random_fairness(rng, rng.random() < 0.5, 0.4), rng.randrange(4)) for _ in range(100)]
    command = ["node", "--input-type=module", "--eval", DEAL_EACH]
    deals = subprocess.check_output(command, input=msgspec.json.encode(cases))
    expected = msgspec.json.encode([fair_deal(*case) for case in cases])
    assert msgspec.json.decode(deals) == msgspec.json.decode(expected)
