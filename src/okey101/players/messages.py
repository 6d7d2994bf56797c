"""The answers of the routes about a player. docs/players.md describes them."""

from msgspec import Struct


class PlayerView(Struct):
    """What anyone may know of a player."""

    id: str
    name: str
    avatar: int


class DeviceView(Struct):
    id: str
    system: str
    """Such as `Android`. Empty if the device did not say."""
    added: float
    seen: float
    is_this: bool


class Me(Struct):
    """The answer to `GET /api/player`, and to what changes who is asking."""

    player: PlayerView | None
    """Null until one is made."""
    others: tuple[PlayerView, ...] = ()
    """Who else this browser has been, and can be again."""
    blocked: tuple[PlayerView, ...] = ()
    devices: tuple[DeviceView, ...] = ()
    has_recovery_code: bool = False
    key: str | None = None
    """A new device's secret, given once, to a program that asked for it."""


class SignInCode(Struct):
    code: str
    expires: float | None
