import pytest

from okey101.browser.lessons import table_from
from okey101.lessons import routes
from tests.positions import refused

WANTED = {"lesson": "opening", "name": "Ayşe", "rules": {"wrap": False}}


async def test_a_lesson_seats_its_player_under_their_rules_and_is_in_no_list(either_server, new_device):
    device = await new_device(either_server, "Ayşe")
    made = await device.api("/api/lessons", WANTED)
    assert (device.response.status, made.get("token")) == (201, None)
    client = await device.join(made["code"])
    assert client.room["practice"]["name"] == "opening"
    assert client.room["settings"]["rules"] == {"wrap": False}
    assert (client.seat, client.state["you"]["can"]) == (0, ["draw", "take"])
    assert await device.codes() == []


async def test_without_a_player_a_token_holds_the_seat(server, new_device):
    device = await new_device(server)
    made = await device.api("/api/lessons", WANTED)
    assert (await device.join(made["code"], token=made["token"])).seat == 0


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"lesson": "poker"}, "bad_message"),
        ({"rules": {"jokers": 4}}, "bad_message"),
        ({"name": " "}, "name_needed"),
    ],
)
async def test_bad_input_is_refused(server, new_device, change, error):
    assert await (await new_device(server)).error("/api/lessons", WANTED | change) == error


async def test_lessons_and_tables_are_counted_apart(new_server, new_device, monkeypatch):
    monkeypatch.setattr(routes, "LEAST_PER_HOUR", 3)
    with new_server(tables_per_hour=1) as server:
        device = await new_device(server)
        errors = [await device.error("/api/lessons", WANTED) for _ in range(4)]
        assert errors == [None, None, None, "too_many_lessons"]
        assert await device.error("/api/tables", {"name": "Ayşe"}) is None


def test_the_static_site_reads_the_same_body():
    table = table_from('{"lesson": "pairs", "name": "Can", "rules": {"okey_swap": true}}', "LESSON", 0.0)
    assert (table.room.policy.practice.name, table.hand.board.rules.okey_swap) == ("pairs", True)
    with refused("bad_message"):
        table_from('{"lesson": "poker", "name": "Can"}', "LESSON", 0.0)
