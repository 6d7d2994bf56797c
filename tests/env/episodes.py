"""Playing the environment in tests."""

import numpy as np

from okey101.env import ACTIONS, env


def started(hand, **options):
    game = env(**options)
    game.reset(options={"hand": hand})
    return game


def allowed(game):
    return [ACTIONS[number] for number in np.flatnonzero(game.observe(game.agent_selection)["action_mask"])]


def random_steps(game, rng):
    """Plays to the end, and gives each position with its action before that is made.

    Each verb is as likely as any other, so that the many discards do not crowd out the table moves.
    """
    while not game.unwrapped.hand.board.over:
        names = allowed(game)
        verb = rng.choice(sorted({name.split()[0] for name in names}))
        action = ACTIONS.index(rng.choice([name for name in names if name.split()[0] == verb]))
        yield game.unwrapped.hand, action
        game.step(action)
