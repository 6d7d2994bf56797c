import json

import pytest
from msgspec.structs import replace

from okey101.dealing.commitment import commitment, fair_deal
from okey101.notation.record import Fairness, Share, record_of
from okey101.notation.record_lines import record_line
from okey101.rules.hand import start
from tests.cli.commands import run
from tests.samples import as_lines

SHARES = [Share(seat, commitment(seed), seed) for seat, seed in ((None, "a1" * 32), (0, "b2" * 32))]
FAIRNESS = Fairness((*SHARES, replace(SHARES[1], seat=2, seed=None)), dealer_by_lot=True)
LINE = record_line(record_of(start(fair_deal(FAIRNESS, 0)), FAIRNESS)).decode()
FAIR = json.loads(LINE)


def test_a_fair_deal():
    assert run("verify", "-", "--json", given=LINE) == (0, '{"ok":true}\n', "")


@pytest.mark.parametrize(
    ("line", "status", "code"),
    [
        (as_lines(FAIR | {"stock": FAIR["stock"][::-1]}), 1, "deal_mismatch"),
        (as_lines(FAIR | {"fairness": None}), 1, "no_seeds"),
        (LINE.replace("b2" * 32, "b3" * 32), 1, "seed_mismatch"),
        (LINE.replace("b2" * 32, "b2"), 2, "bad_value"),
    ],
)
def test_a_deal_that_does_not_follow(line, status, code):
    ran = run("verify", "-", "--json", given=line + LINE)
    assert (ran.status, [each.get("error") for each in ran.answers]) == (status, [code, None])


def test_people_see_the_hashes_and_whose_seed_was_dropped():
    assert run("verify", "-", given=LINE).lines[1:] == [
        f"Server {SHARES[0].hash}",
        f"Seat 0 {SHARES[1].hash}",
        f"Seat 2 {SHARES[1].hash} (dropped: its seed never came)",
    ]
