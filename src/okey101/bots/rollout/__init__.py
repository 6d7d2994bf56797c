"""Compiled hands, played to their end in microseconds.

`mechanics` is the game, `features` is what a seat notices, `policy` is how it chooses, and `play` runs turns.
"""
