"""Which of this computer's addresses friends are given first."""

import pytest

from okey101.server import networks
from okey101.server.config import Config
from okey101.server.reach import Reach
from tests.hosting.adapters import plug_in

HOME = "wlan0", "10.0.0.7/24"


@pytest.mark.parametrize(
    ("other", "default"),
    [
        (("eth1", "192.168.5.1/24"), "home"),
        (("docker0", "172.17.0.1/16"), "home"),
        (("virbr0", "192.168.122.1/24"), None),
        (("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"), None),
        (("tun0", "192.168.255.6/24"), "other"),
        (("utun4", "10.8.0.2/24"), "other"),
        (("TAP-Windows Adapter V9", "10.8.0.2/24"), "other"),
        (("WireGuard Tunnel", "10.8.0.2/24"), "other"),
        (("any-name", "10.64.0.2/32"), "other"),
    ],
)
def test_the_wifi_comes_before_another_adapter(monkeypatch, other, default):
    plug_in(monkeypatch, other, HOME, default={"home": HOME, "other": other}.get(default))
    assert [each.adapter for each in networks.networks()] == ["wlan0", other[0]]


def test_a_bridge_that_has_the_default_route_is_the_real_network(monkeypatch):
    switch = "Hyper-V Virtual Ethernet Adapter", "10.1.0.5/24"
    plug_in(monkeypatch, HOME, switch, default=switch)
    assert networks.networks()[0] == networks.Network("10.1.0.5", switch[0], virtual=False)


def test_linux_tells_a_vpn_of_any_name(monkeypatch, tmp_path):
    (tmp_path / "office").mkdir()
    (tmp_path / "office/type").write_text("65534\n")
    monkeypatch.setattr(networks, "_LINUX_ADAPTERS", tmp_path)
    office = "office", "192.168.9.2/24"
    plug_in(monkeypatch, office, HOME, default=office)
    assert [each.virtual for each in networks.networks()] == [False, True]


def test_an_adapter_that_got_no_address_is_no_network(monkeypatch):
    plug_in(monkeypatch, ("eth0", "169.254.3.4/16"))
    assert networks.networks() == []


def test_the_system_names_the_address_that_a_route_leaves_from(monkeypatch):
    monkeypatch.setattr(networks, "_FAR_AWAY", "127.0.0.1")
    assert networks.default_route_address() == "127.0.0.1"


@pytest.mark.parametrize(
    ("settings", "origins"),
    [
        ({}, []),
        ({"host": "0.0.0.0"}, ["http://10.0.0.7:8101", "http://10.8.0.2:8101"]),
        ({"host": "10.8.0.2"}, ["http://10.8.0.2:8101"]),
        ({"host": "0.0.0.0", "public_url": "https://okey.example/"}, ["https://okey.example"]),
    ],
)
def test_the_flags_decide_the_addresses_and_whether_there_is_a_button(monkeypatch, settings, origins):
    plug_in(monkeypatch, ("tun0", "10.8.0.2/24"), HOME)
    reach = Reach(Config(**settings))
    assert [each.origin for each in reach.addresses()] == origins
    assert (reach.wifi.starter_key is None) == bool(settings)
