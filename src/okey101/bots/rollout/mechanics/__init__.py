"""The game as bit masks: tiles, melds, moves, scores and dealing. Nothing here chooses a move.

This is the one place that restates the rules. A test replays its hands through `okey101.rules`.
"""
