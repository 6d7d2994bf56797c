"""Seeds for a deal, as if the server and four players had each given one."""

from okey101.dealing.commitment import commitment
from okey101.notation.record import Fairness, Share


def random_fairness(rng, by_lot=True, dropped=0.0):
    seeds = {seat: rng.randbytes(32).hex() for seat in (None, 0, 1, 2, 3)}
    kept = {seat: seed for seat, seed in seeds.items() if seat is None or rng.random() >= dropped}
    return Fairness(
        tuple(Share(seat, commitment(seed), kept.get(seat)) for seat, seed in seeds.items()), by_lot
    )
