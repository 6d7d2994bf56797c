"""The bots of the arena by name: one of ours, or a user's `module:Class`."""

import sys
import sysconfig
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name

import msgspec

from okey101.bots import BOT_NAMES, Bot, make_bot, warm_up_search
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal

BotFactory = Callable[[int], Bot]
"""Makes a bot from a seed. Each seat gets a new bot for each hand."""


def factory_named(name: str) -> BotFactory:
    """A picklable factory, or a `Refusal`. A user's module is looked for in the current folder first."""
    if name in BOT_NAMES:
        return partial(_our_bot, name)
    if ":" not in name:
        raise Refusal("unknown_bot", name=name, known=", ".join([*BOT_NAMES, "module:Class"]))
    # Spawned processes inherit the search path.
    sys.path.insert(0, str(Path.cwd()))
    try:
        with redirect_stdout(sys.stderr):
            bot = _users_bot(name, 0)
    except (Exception, SystemExit) as error:
        raise Refusal("bot_not_loaded", name=name, error=describe_error(error)) from None
    if not callable(getattr(bot, "move", None)):
        raise Refusal("bot_without_move", name=name)
    return partial(_users_bot, name)


def describe_error(error: BaseException) -> str:
    """The exception in one line, with the last place in the user's own code that it passed."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    ours = (str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), "<")
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if not frame.filename.startswith(ours)
    ]
    return f"{text} ({Path(frames[-1].filename).name}:{frames[-1].lineno})" if frames else text


def well_formed(answer: object) -> Move | None:
    """The move as a record would give it back, since a struct does not check the types of its fields."""
    if not isinstance(answer, Move):
        return None
    try:
        move: Move = msgspec.convert(msgspec.to_builtins(answer), Move)
    except (msgspec.ValidationError, TypeError):
        return None
    return move


def _users_bot(name: str, _seed: int) -> Bot:
    bot: Bot = resolve_name(name)()
    return bot


def _our_bot(name: str, seed: int) -> Bot:
    _warm_up(name)
    return make_bot(name, seed)


@cache
def _warm_up(name: str) -> None:
    """Loading compiled code is not thinking, so it is done before the bot is timed."""
    from okey101 import solver

    if name == "expert":
        warm_up_search()
    else:
        solver.warm_up()
