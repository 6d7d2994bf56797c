import pytest

from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import start
from okey101.tables.policy import Practice
from okey101.tables.practice import practice_table
from okey101.tables.serving.tables import TABLES
from okey101.tables.state import Seat
from tests.databases import transaction


@pytest.mark.parametrize("kind", ["lesson", "retry"])
async def test_only_its_owner_finds_a_practice_table(server, new_device, kind):
    owner, hand = await new_device(server, "Ayşe"), start(deal_from(b"practice", dealer=3))
    sitter, now = Seat(person=owner.id, name="Ayşe"), server.clock.now()
    with transaction(server.database) as connection:
        code = server.app[TABLES].hub.stored.create(
            connection,
            lambda code: practice_table(code, Practice(kind, "name"), hand, 0, sitter, "instant", now),
        )
    assert (await owner.join(code)).seat == 0
    reads = [(f"/api/tables/{code}{rest}", None) for rest in ("", "/records", "/hands/1")]
    assert (await owner.api(f"/api/tables/{code}"))["practice"]["kind"] == kind
    for other in (await new_device(server, "Bora"), await new_device(server)):
        for path, body in (*reads, (f"/api/tables/{code}/reviews", {"hand": 1, "seat": 0})):
            assert await other.error(path, body) == "no_such_table"
        client = await other.knock(code)
        assert (client.turned_away["error"], len(client.frames)) == ("no_such_table", 1)
