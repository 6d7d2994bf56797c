"""All that a feature gives the server."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from aiohttp import web


@dataclass(frozen=True, kw_only=True)
class Feature:
    routes: Iterable[web.AbstractRouteDef] = ()
    pages: Mapping[str, str] = field(default_factory=dict)
    """The file in `web/` for each address."""
    message_types: Mapping[str, Any] = field(default_factory=dict)
    """By name, for `/api/schema.json` and the pages' declarations."""
    set_up: Callable[[web.Application], None] = lambda _: None
    """Makes the feature's parts from `app[SERVICES]` and from those of earlier features."""
