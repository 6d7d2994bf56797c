"""Opens a server that listens to this computer alone to the networks that the computer is on."""

import asyncio
import secrets
from contextlib import suppress
from dataclasses import replace

from okey101.live.tokens import identify, new_token
from okey101.rules.refusal import Refusal
from okey101.server.addresses import is_loopback
from okey101.server.config import Config
from okey101.server.entrances import Entrances
from okey101.server.listener import listen
from okey101.server.networks import Network, networks


class Wifi:
    """It opens only the addresses of that moment, so a laptop that moves to another is closed there."""

    def __init__(self, config: Config, entrances: Entrances) -> None:
        self._config, self._entrances = config, entrances
        self._opened: set[str] = set()
        self.starter_key = new_token() if is_loopback(config.host) and not config.public_url else None
        """Only who started the server is shown it. None if the flags have already said who may come."""

    def is_starter(self, key: str) -> bool:
        return bool(self.starter_key and secrets.compare_digest(identify(key), identify(self.starter_key)))

    def open_networks(self) -> list[Network]:
        """Best first. None at all if only virtual ones are left."""
        still_there = [each for each in networks() if each.address in self._opened] if self._opened else []
        return still_there if any(not each.virtual for each in still_there) else []

    async def open(self) -> None:
        """What is open already stays so."""
        found = await asyncio.to_thread(networks)
        if not found or found[0].virtual:
            raise Refusal("no_network")
        best, *others = found
        try:
            await self._listen_at(best.address)
        except Refusal as refusal:
            if refusal.code == "port_busy":
                raise Refusal("wifi_port_busy", host=best.address, port=self._config.port) from None
            raise
        for network in others:
            with suppress(Refusal):
                await self._listen_at(network.address)

    async def _listen_at(self, address: str) -> None:
        if address not in self._opened:
            listener = listen(replace(self._config, host=address))
            self._opened.add(address)
            # It must be served even if whoever asked has left meanwhile.
            await asyncio.shield(self._entrances.add(listener, "wifi"))
