"""What the pages need to know about this installation."""

from msgspec import Struct

from okey101.rules.options import Rules


class Site(Struct):
    """The answer to `GET /api/site`."""

    share_origin: str | None
    """Where friends reach this server, if the page's own origin would not do (it is loopback)."""
    local_only: bool
    """No other device can reach this server."""
    options: dict[str, bool | str]
    """Every house rule, with its default."""
    presets: dict[str, Rules]
