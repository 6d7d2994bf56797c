"""Hosts and origins as text."""

import ipaddress

from okey101.server.config import Config

EVERYWHERE = ("0.0.0.0", "::", "")


def own_origin(config: Config) -> str:
    """For a browser on this machine."""
    loopback = "::1" if config.host == "::" else "127.0.0.1"
    return http_origin(loopback if config.host in EVERYWHERE else config.host, config.port)


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    """
    >>> [is_loopback(host) for host in ("localhost", "::1", "::ffff:127.0.0.1", "127.example.org")]
    [True, True, True, False]
    """
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"
