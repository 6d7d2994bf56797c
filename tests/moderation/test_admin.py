"""Reports, and the operator's commands beside a running server, on both databases."""

import json

import pytest

from tests.cli.commands import run
from tests.databases import contents, execute


@pytest.fixture
def server(either_server):
    return either_server


@pytest.fixture
def admin(server):
    return lambda *arguments, **more: run("admin", *arguments, "--database", server.database, **more)


@pytest.fixture
async def table(server, new_device):
    """Ayşe and her socket, and a rude guest and his, in a hand."""
    ayse, rude = await new_device(server, "Ayşe"), await new_device(server, "Kaba Adam")
    host = await ayse.host(private_chat=True, hands=3)
    guest = await rude.sit(host.room["code"], 1)
    await guest.do("chat", text="Çok kaba bir söz")
    await host.do("start")
    return ayse, host, rude, guest


async def test_a_report_keeps_the_name_and_the_chat_until_it_is_dismissed(admin, table):
    ayse, host, rude, guest = table
    path = f"/api/tables/{host.room['code']}/reports"
    await guest.do("leave")
    for _ in range(2):
        await ayse.api(path, {"name": "Kaba Adam", "reason": "chat"})
    assert await ayse.error(path, {"name": "Nobody", "reason": "chat"}) == "no_such_player"
    report = admin("reports", "--json").answer
    assert (report["person"], report["reporter"], report["chat"]) == (rude.id, ayse.id, "Çok kaba bir söz")
    assert admin("reports").lines[1:] == [
        f"“Kaba Adam” ({rude.id}), reported by {ayse.id}",
        "> Çok kaba bir söz",
    ]
    assert admin("dismiss", report["id"]).status == 0
    assert (admin("reports").lines, admin("dismiss", report["id"]).status) == (["There are no reports."], 2)


async def test_a_report_outlasts_the_lobby_that_it_is_about(server, admin, new_device):
    ayse, rude = await new_device(server, "Ayşe"), await new_device(server, "Kaba")
    code = (await rude.api("/api/tables", {"name": "Kaba"}))["code"]
    await ayse.api(f"/api/tables/{code}/reports", {"name": "Kaba", "reason": "name"})
    server.clock.skip(8 * 24 * 3600)
    await server.tidy()
    assert (await rude.codes(), admin("reports", "--json").answer["table"]) == ([], code)


async def test_a_new_name_shows_at_the_table_at_once_and_cannot_be_changed_back(admin, table):
    _, host, rude, guest = table
    assert admin("players", "KABA").lines == [f"{rude.id} Kaba Adam"]
    assert admin("rename", rude.id, "Misafir").status == 0
    await host.until(lambda: host.room["seats"][1]["name"] == host.room["chat"][0]["name"] == "Misafir")
    await guest.until(lambda: guest.closed)
    assert await rude.error("/api/player", {"name": "Kaba Adam"}) == "name_is_locked"
    again = await rude.join(host.room["code"])
    await again.do("sit", seat=1, name="Kaba Adam")
    assert again.room["seats"][1]["name"] == "Misafir"
    admin("rename", rude.id, "Misafir", "--unlock")
    await rude.become("Kibar Adam")


async def test_a_ban_cuts_the_player_off_until_it_is_lifted(admin, table):
    _, host, rude, guest = table
    assert admin("ban", rude.id.upper()).lines == ["“Kaba Adam” is banned."]
    await guest.until(lambda: guest.closed)
    assert (await rude.knock(host.room["code"])).turned_away["error"] == "banned"
    assert [await rude.error("/api/queue", {}), await rude.error("/api/tables", {"name": "A"})] == [
        "banned"
    ] * 2
    assert await rude.error("/api/lessons", {"lesson": "melds", "name": "Rude"}) == "banned"
    assert (await rude.api("/api/player/export"))["player"]["banned"]
    admin("ban", rude.id, "--lift")
    assert await rude.error("/api/queue", {}) is None


async def test_a_closed_table_ends_with_no_result_and_shows_no_tile(server, admin, table):
    ayse, host, *_ = table
    await host.give_seed()
    assert admin("close", host.room["code"].lower()).status == 0
    await host.until(lambda: host.room["closed"])
    assert (host.room["status"], host.state["board"], host.room["result"]) == ("finished", None, None)
    assert (await host.request("chat", text="Hey"))["error"] == "match_is_over"
    assert await ayse.codes() == execute(server.database, "SELECT * FROM match_results") == []


async def test_export_gives_the_players_own_download_and_erase_asks_first(server, admin, table):
    _, host, rude, _ = table
    assert json.loads(admin("export", rude.id).out)["played"][0]["chat"] == ["Çok kaba bir söz"]
    assert admin("erase", rude.id, given="n\n").status == 1
    assert await rude.name() == "Kaba Adam"
    assert admin("erase", rude.id, "--yes").lines == ["The player is erased."]
    await host.until(lambda: host.room["seats"][1]["bot"])
    assert await rude.name() is None and "Kaba" not in str(contents(server.database))


def test_what_is_not_there_is_named(admin, tmp_path):
    for arguments in (
        ("ban", "nobody"),
        ("export", "nobody"),
        ("rename", "nobody", "Ali"),
        ("players", "nobody"),
    ):
        assert admin(*arguments)[::2] == (2, "There is no player “nobody”.\n")
    assert "no table with that code" in admin("close", "ZZZZZZ").err
    missing = run("admin", "reports", "--database", str(tmp_path / "none.db"))
    assert "no database file" in missing.err and not (tmp_path / "none.db").exists()
