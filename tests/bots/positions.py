"""Positions for the tests of the solver, the bots and the coach."""

from okey101.bots import make_bot
from okey101.rules.hand import play, view
from okey101.rules.moves import Discard


def positions(hand, bot=None):
    """Every position of a hand that one bot plays for all four seats, the last included."""
    bot = bot or make_bot("greedy")
    yield hand
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
        yield hand


def ended(hand, bot=None):
    return list(positions(hand, bot))[-1]


def play_turn(game, bot):
    """Lets the bot play a staged game's turn to its discard, and gives the kinds of its moves."""
    moves = []
    while not moves or not isinstance(moves[-1], Discard):
        moves.append(bot.move(view(game.hand, game.seat)))
        game.play(moves[-1])
    return [type(move).__name__.lower() for move in moves]
