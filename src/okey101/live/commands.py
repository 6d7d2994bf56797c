"""What a client sends on every socket, and the parts that all commands are made of."""

from typing import Annotated

from msgspec import Meta, Struct

SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Avatar = Annotated[int, Meta(ge=0, le=9999)]
"""The number from which the pages draw a face."""
Token = Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{43}$", max_length=43)]
CommandId = Annotated[str, Meta(pattern="^[A-Za-z0-9_.-]+$", max_length=40)]


class Hello(Struct, tag="hello"):
    """The first message. Without a token, the server makes one."""

    token: Token | None = None
    changes: bool = False
    """Ask for `changes` in place of most whole states."""
    seeds: bool = False
    """This client gives a seed to every deal, so a table waits longer for it."""
    holds: bool = False
    """It asks its user about a table that is `on_hold`. For one that does not, playing on is the answer."""
    program: bool = False
    """At a game table: no person chooses its moves. It sits as a bot, and only among friends."""


class Ping(Struct, tag="ping"):
    pass
