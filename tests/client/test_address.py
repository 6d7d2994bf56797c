import pytest

from okey101.client.address import read_link
from tests.positions import refused


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        ("http://localhost:8101/t/ABC234", "http://localhost:8101"),
        ("  https://Okey.Example.org/t/abc234/ \n", "https://okey.example.org"),
        ("https://okey.example.org/t/ABC234?fbclid=a/t/b#token", "https://okey.example.org"),
        ("https://okey.example.org/t/ABC234/review?hand=1", "https://okey.example.org"),
        ("Gel, 101 oynayalım: “https://okey.example.org/t/ABC234”.", "https://okey.example.org"),
        ("okey.example.org/t/ABC234", "https://okey.example.org"),
        ("localhost:8101/t/ABC234", "http://localhost:8101"),
        ("192.168.1.5:8101/t/ABC234", "http://192.168.1.5:8101"),
        ("http://[::1]:8101/t/ABC234", "http://[::1]:8101"),
    ],
)
def test_a_link_is_read_as_people_copy_it(typed, origin):
    assert read_link(typed) == (origin, "ABC234")


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ABC234",
        "/t/ABC234",
        "http://localhost:8101/",
        "http://localhost:8101/t/ABC23",
        "http://localhost:8101/t/ABC230",
        "http://localhost:99999/t/ABC234",
        "http://localhost:8101/yazboz/ABC234",
        "http://localhost/games/t/ABC234",
        "ftp://localhost/t/ABC234",
        "http://[:]/t/ABC234",
    ],
)
def test_anything_else_is_refused(typed):
    with refused("not_a_table_link"):
        read_link(typed)
