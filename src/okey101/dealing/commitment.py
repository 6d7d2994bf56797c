"""Seeds that are committed to before any of them is revealed, and the deal that follows from them."""

import hashlib

from okey101.dealing.shuffle import deal_from
from okey101.notation.record import Fairness, Record
from okey101.rules.hand import Deal
from okey101.rules.refusal import Refusal

_LABEL = b"okey101 deal 1"


def commitment(seed: str) -> str:
    """The hash that binds its publisher to a seed. Both are 32 bytes in hexadecimal."""
    return hashlib.shake_256(bytes.fromhex(seed)).hexdigest(32)


def fair_deal(fairness: Fairness, dealer: int) -> Deal:
    """The deal that these seeds give. `dealer` is ignored where the dealer is drawn by lot."""
    seeds = "".join(share.seed or "" for share in fairness.shares)
    return deal_from(_LABEL + bytes.fromhex(seeds), None if fairness.dealer_by_lot else dealer)


def verify(record: Record) -> None:
    """Raise a `Refusal` unless the record's deal follows from its seeds, and those from their hashes."""
    fairness = record.fairness
    if fairness is None or not any(share.seed for share in fairness.shares):
        raise Refusal("no_seeds")
    for share in fairness.shares:
        if share.seed is not None and commitment(share.seed) != share.hash:
            raise Refusal("seed_mismatch", hash=share.hash)
    if fair_deal(fairness, record.dealer) != record.deal:
        raise Refusal("deal_mismatch")
