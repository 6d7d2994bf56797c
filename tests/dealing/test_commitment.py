import json
import random
from hashlib import shake_256

import msgspec
import pytest

from okey101.dealing.commitment import commitment, fair_deal, verify
from okey101.notation.record import Fairness, Record, Share, record_of
from okey101.notation.record_lines import record_line
from okey101.rules.hand import start
from tests.positions import refused
from tests.samples import doc_blocks, doc_text


def vector():
    return json.loads(doc_blocks("fair-deals.md", "json")[0])


def stranger_accepts(record):
    """A checker written from docs/fair-deals.md, with nothing of the product's."""
    shares = [share for share in record["fairness"]["shares"] if share["seed"]]
    seeds = [bytes.fromhex(share["seed"]) for share in shares]
    if not seeds or [shake_256(seed).hexdigest(32) for seed in seeds] != [share["hash"] for share in shares]:
        return False
    stream = iter(shake_256(b"okey101 deal 1" + b"".join(seeds)).digest(4096))

    def below(n):
        return next(b % n for b in stream if b < 256 - 256 % n)

    names = [f"{colour}{n}" for colour in ("red", "yellow", "blue", "black") for n in range(1, 14)]
    tiles = [name for name in [*names, "fake"] for _ in range(2)]
    for i in range(105, 0, -1):
        j = below(i + 1)
        tiles[i], tiles[j] = tiles[j], tiles[i]
    place = below(106)
    while tiles[place] == "fake":
        place = below(106)
    indicator = tiles.pop(place)
    dealer = below(4) if record["fairness"]["dealer_by_lot"] else record["dealer"]
    racks = [[tiles.pop(0) for _ in range(22 if seat == (dealer + 1) % 4 else 21)] for seat in range(4)]
    return [dealer, indicator, racks, tiles] == [record[k] for k in ("dealer", "indicator", "racks", "stock")]


def test_the_documented_vector_passes_both_checkers():
    assert stranger_accepts(vector())
    verify(msgspec.convert(vector(), Record))


def test_the_documented_stream_is_that_of_the_vector():
    seeds = "".join(share["seed"] or "" for share in vector()["fairness"]["shares"])
    assert shake_256(b"okey101 deal 1" + bytes.fromhex(seeds)).digest(16).hex(" ") in doc_text(
        "fair-deals.md"
    )


def test_a_stranger_accepts_every_deal_that_the_product_makes():
    rng = random.Random(0)
    for _ in range(300):
        seeds = {
            seat: rng.randbytes(32).hex() for seat in [None, *sorted(rng.sample(range(4), rng.randrange(5)))]
        }
        dropped = rng.randrange(4)
        shares = tuple(
            Share(s, commitment(seed), None if s == dropped else seed) for s, seed in seeds.items()
        )
        fairness = Fairness(shares, dealer_by_lot=rng.random() < 0.5)
        record = record_of(start(fair_deal(fairness, rng.randrange(4))), fairness)
        verify(record)
        assert stranger_accepts(json.loads(record_line(record)))


def another_seed(record):
    record["fairness"]["shares"][1]["seed"] = "ab" * 32


def another_seed_with_its_hash(record):
    record["fairness"]["shares"][1] |= {"seed": "ab" * 32, "hash": commitment("ab" * 32)}


def a_seed_left_out(record):
    record["fairness"]["shares"][1]["seed"] = None


def seeds_in_another_order(record):
    record["fairness"]["shares"].reverse()


def a_tile_traded(record):
    record["racks"][0][0], record["stock"][0] = record["stock"][0], record["racks"][0][0]


def the_stock_reversed(record):
    record["stock"].reverse()


def another_dealer(record):
    record["dealer"] = (record["dealer"] + 1) % 4


def no_shares(record):
    record["fairness"]["shares"].clear()


@pytest.mark.parametrize(
    ("tamper", "code"),
    [
        (another_seed, "seed_mismatch"),
        (another_seed_with_its_hash, "deal_mismatch"),
        (a_seed_left_out, "deal_mismatch"),
        (seeds_in_another_order, "deal_mismatch"),
        (a_tile_traded, "deal_mismatch"),
        (the_stock_reversed, "deal_mismatch"),
        (another_dealer, "deal_mismatch"),
        (no_shares, "no_seeds"),
    ],
)
def test_both_checkers_notice_tampering(tamper, code):
    record = vector()
    tamper(record)
    assert not stranger_accepts(record)
    with refused(code):
        verify(msgspec.convert(record, Record))
