"""Where friends reach this server now. That changes as the Wi-Fi is opened, or a tunnel comes and goes."""

from aiohttp import web
from msgspec import Struct

from okey101.server.addresses import EVERYWHERE, http_origin, is_loopback
from okey101.server.config import Config
from okey101.server.entrances import Entrances
from okey101.server.networks import networks
from okey101.server.tunnel import Tunnel
from okey101.server.wifi import Wifi


class Address(Struct):
    origin: str
    adapter: str | None = None
    """The name of its network adapter, if it is one of this computer's own."""


class Reach:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.entrances = Entrances()
        self.wifi = Wifi(config, self.entrances)
        self.tunnel = Tunnel(config, self.entrances)

    @property
    def public_origin(self) -> str | None:
        return self.tunnel.origin or (self.config.public_url or "").rstrip("/") or None

    def public_origin_of(self, request: web.Request) -> str | None:
        """The same for one request. A tunnel's link holds only for those that came through it."""
        came_past_tunnel = self.config.share and self.entrances.of(request) != "tunnel"
        return None if came_past_tunnel else self.public_origin

    def addresses(self) -> list[Address]:
        """Best first; none if only this computer can reach the server. It may ask the system, and block."""
        public = [Address(origin)] if (origin := self.public_origin) else []
        return public if self.config.public_url else public + self._own_addresses()

    def _own_addresses(self) -> list[Address]:
        host, port = self.config.host, self.config.port
        if host not in EVERYWHERE and not is_loopback(host):
            return [Address(http_origin(host, port))]
        found = networks() if host in EVERYWHERE else self.wifi.open_networks()
        return [Address(http_origin(each.address, port), each.adapter) for each in found]
