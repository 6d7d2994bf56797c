"""A player's points lost a hand, from quick reviews of their hands."""
