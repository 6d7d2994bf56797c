"""Second tries at the decisions of ended hands, and a player's mistakes that come back on later days."""
