"""Positions for the tests of the solver, the bots and the coach."""

from okey101.bots import make_bot
from okey101.rules.hand import play, view


def positions(hand, bot=None):
    """Every position of a hand that one bot plays for all four seats, the last included."""
    bot = bot or make_bot("greedy")
    yield hand
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
        yield hand
