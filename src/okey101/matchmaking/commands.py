"""What a client sends to the queue."""

from typing import Annotated, Literal

from msgspec import Meta, Struct


class Wait(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/queue`. Send it every second or two, until the answer has a table."""

    teams: bool = False
    party: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]+$", min_length=8, max_length=40)] | None = None
    """In teams: the two who give the same random text are partners."""
    accept: Literal["seat", "bots"] | None = None
    """One of the `offers`."""
