"""Stand-ins for this computer's network adapters. Those that get opened have addresses on loopback."""

import re

import ifaddr

from okey101.server import networks

LOOPBACK = "lo", "127.0.0.1/8"
WIFI, VPN, BRIDGE = ("wlan0", "127.0.0.2/24"), ("tun0", "127.0.0.3/24"), ("docker0", "127.0.0.4/16")


def plug_in(monkeypatch, *adapters, default=None):
    """Each adapter is a name and an address. `default` is the one that has the default route."""
    found = []
    for name, network in (LOOPBACK, *adapters):
        address, prefix = network.split("/")
        found.append(ifaddr.Adapter(name, name, [ifaddr.IP(address, int(prefix), name)]))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(networks, "default_route_address", lambda: default and default[1].split("/")[0])


def origin_at(adapter, server):
    return f"http://{adapter[1].split('/')[0]}:{server.port}"


def starter_key(server):
    return server.services.reach.wifi.starter_key


def printed_links(server):
    return re.findall(r"https?://\S+", server.log.read_text())
