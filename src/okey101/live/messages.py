"""What the server sends on every socket."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from okey101.rules.refusal import Detail


class Done(Struct, tag="done"):
    """The command is stored for good, as this version."""

    id: str
    version: int


class Refused(Struct, tag="refused"):
    """`id` is null when no request could be read. HTTP errors have the same body."""

    id: str | None
    error: str
    details: dict[str, Detail]
    message: str
    """In English."""


class Pong(Struct, tag="pong"):
    pass


class Created(Struct):
    """The answer to `POST /api/tables` and `POST /api/pads`."""

    code: str
    token: str


def created(code: str, token: str | None) -> Created | dict[str, str]:
    return Created(code, token) if token else {"code": code}


def changed_fields(old: Struct, new: Struct) -> dict[str, Any]:
    """The fields in which `new` differs, for a `changes` message.

    >>> changed_fields(Done("a", 1), Done("a", 2))
    {'version': 2}
    """
    pairs = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    return {name: after for name, before, after in pairs if before is not after and before != after}
