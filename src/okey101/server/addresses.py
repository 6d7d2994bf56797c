"""Where the server can be reached, found without sending anything anywhere."""

import ipaddress

import ifaddr

from okey101.server.config import Config

_EVERYWHERE = ("0.0.0.0", "::", "")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "hyper-v", "virtualbox", "vmware")


def own_origin(config: Config) -> str:
    """For a browser on this machine."""
    loopback = "::1" if config.host == "::" else "127.0.0.1"
    return _origin(loopback if config.host in _EVERYWHERE else config.host, config.port)


def share_origin(config: Config) -> str | None:
    """For friends; None if the server listens to this machine alone, or this has no network."""
    if config.public_url:
        return config.public_url.rstrip("/")
    host = _lan_address() if config.host in _EVERYWHERE else config.host
    return None if host is None or is_loopback(host) else _origin(host, config.port)


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _lan_address() -> str | None:
    """The address that phones on the same Wi-Fi are likeliest to reach."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
        and not is_loopback(each.ip)
        and not ipaddress.ip_address(each.ip).is_link_local
    ]
    return min(found)[-1] if found else None
