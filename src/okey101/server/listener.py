"""The listening socket."""

import asyncio
import errno
import socket
from collections.abc import Callable

from okey101.rules.refusal import Refusal
from okey101.server.config import Config

BACKLOG = 4096
"""After a restart every player knocks at once."""
_RETRY_SECONDS = 0.05


def listen(config: Config) -> socket.socket:
    family = socket.AF_INET6 if ":" in config.host else socket.AF_INET
    both = config.host == "::" and socket.has_dualstack_ipv6()
    try:
        address = config.host, config.port
        return socket.create_server(address, family=family, backlog=BACKLOG, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # A TypeError is for a name that no host can have.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal("port_busy", port=config.port) from None
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("cannot_listen", host=config.host, port=config.port, cause=cause) from None


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.Protocol]) -> None:
    """For Windows, where asyncio's own server closes the listener for good after one failed accept.

    A client that gives up while it connects is enough: https://github.com/python/cpython/issues/93821
    """
    loop = asyncio.get_running_loop()
    listener.setblocking(False)
    while True:
        connection = None
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError:
            if connection:
                connection.close()
            await asyncio.sleep(_RETRY_SECONDS)
