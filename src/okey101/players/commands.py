"""What clients send to the routes about a player."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from okey101.live.commands import Avatar

PlayerId = Annotated[str, Meta(pattern="^[0-9a-f]+$", min_length=16, max_length=16)]
CodeKind = Literal["link", "recovery"]


class EditPlayer(Struct, forbid_unknown_fields=True):
    """It makes the player if there is none."""

    name: str | None = None
    avatar: Avatar | None = None
    key: bool = False
    """Give a new player's secret in the answer, and set no cookie."""


class NewCode(Struct, forbid_unknown_fields=True):
    kind: CodeKind


class SignIn(Struct, forbid_unknown_fields=True):
    code: Annotated[str, Meta(max_length=300)]
    look: bool = False
    """Only tell whose code it is."""
    attempt: Annotated[str, Meta(min_length=16, max_length=64)] | None = None
    """Random. If the answer is lost, the same attempt may use the code again for ten minutes."""
    key: bool = False


class NamePlayer(Struct, forbid_unknown_fields=True):
    player: PlayerId


class SignOut(Struct, forbid_unknown_fields=True):
    device: PlayerId
    """A device's id has the same form as a player's."""


class Block(Struct, forbid_unknown_fields=True):
    player: PlayerId
    blocked: bool = True
