"""What a browser sends to hand in the tokens that it holds."""

from typing import Annotated

from msgspec import Meta, Struct

from okey101.live.commands import Token


class HeldToken(Struct, forbid_unknown_fields=True):
    code: Annotated[str, Meta(max_length=6)]
    token: Token


class HandIn(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/player/tokens`."""

    tokens: Annotated[tuple[HeldToken, ...], Meta(max_length=20)]
