"""What workers run for the daily deal. The imports are inside, since the serving process imports this too."""

from okey101 import bots
from okey101.daily.deal import SEAT, first_position
from okey101.rules.hand import score

EXPERT_SEED = 0


def spread(seed: str) -> float:
    """How much the player's decisions matter in this seed's deal."""
    from okey101.daily import ways

    return ways.spread(seed)


def expert_score(seed: str) -> int:
    from okey101.daily.ways import played_by

    return score(played_by(bots.make_bot("expert", EXPERT_SEED), first_position(seed)))[SEAT].total
