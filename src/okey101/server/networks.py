"""The networks that this computer is on, found without sending anything anywhere."""

import re
import socket
from dataclasses import dataclass
from pathlib import Path

import ifaddr

# Adapters by name. Linux and macOS have short names such as `wg0`; Windows has the driver's description.
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|cscotun|gpd)"
    r"|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx|proton|mullvad|warp|anyconnect|pangp|forti"
)
_BRIDGE = re.compile(r"^(docker|podman|br-|veth|virbr|lx[cd]br|cni|vmnet|vbox|hyper-v|virtualbox|vmware)")
_LINUX_ADAPTERS = Path("/sys/class/net")
_LINUX_TUNNEL_TYPE = "65534"
_FAR_AWAY = "203.0.113.1"
"""Reserved for examples, so only the default route leads there."""


@dataclass(frozen=True)
class Network:
    address: str
    adapter: str
    virtual: bool
    """A VPN, or a bridge to containers or virtual machines. A phone in the same room is not on it."""


def networks() -> list[Network]:
    """The one that phones on the same Wi-Fi are likeliest to reach comes first."""
    found = [
        (adapter.nice_name, each.ip, each.network_prefix)
        for adapter in ifaddr.get_adapters()
        if all(each.ip != "127.0.0.1" for each in adapter.ips)
        for each in adapter.ips
        if isinstance(each.ip, str) and not each.ip.startswith("169.254.")
    ]
    default = default_route_address() if found else None

    def is_virtual(adapter: str, address: str, prefix: int) -> bool:
        # A VPN may hold the default route. A bridge that holds it has the real network behind it.
        return _is_vpn(adapter, prefix) or (address != default and bool(_BRIDGE.search(adapter.lower())))

    def rank(network: Network) -> tuple[bool, bool, bool]:
        return network.virtual, network.address != default, not network.address.startswith("192.168.")

    each_once = {
        address: Network(address, adapter, is_virtual(adapter, address, prefix))
        for adapter, address, prefix in found
    }
    return sorted(each_once.values(), key=rank)


def default_route_address() -> str | None:
    """Connecting a UDP socket sends nothing. It only makes the system choose the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((_FAR_AWAY, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _is_vpn(adapter: str, prefix: int) -> bool:
    has_no_neighbours = prefix >= 31
    return has_no_neighbours or bool(_VPN.search(adapter.lower())) or _is_linux_tunnel(adapter)


def _is_linux_tunnel(adapter: str) -> bool:
    """There a VPN's adapter may have any name, but its type tells."""
    try:
        return (_LINUX_ADAPTERS / adapter / "type").read_text(encoding="ascii").strip() == _LINUX_TUNNEL_TYPE
    except OSError:
        return False
