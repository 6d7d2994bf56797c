"""Who a device is, on both databases."""

import asyncio

import pytest

from okey101.players import routes
from okey101.players.store.devices import MOST_DEVICES
from okey101.storage.copying import copy_database
from tests.databases import contents
from tests.pads.entries import NAMES, example

SIGN_IN = "/api/player/sign-in"


@pytest.fixture
def server(either_server):
    return either_server


async def test_the_cookie_is_hidden_from_scripts_and_named_by_the_installation(
    server, new_server, new_database, new_device
):
    phone = await new_device(server, "Ayşe")
    ((name, cookie),) = phone.response.cookies.items()
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    assert cookie.value not in str(await phone.api("/api/player"))
    await phone.ask("/api/player", {}, headers={"Origin": server.url.replace("http", "https")})
    assert phone.response.cookies[name]["secure"]

    with new_server(database=new_database()) as other:
        laptop = await new_device(server, "Can")
        laptop.server = other
        assert await laptop.name() is None
        await laptop.become("Deniz")
        laptop.server = server
        assert await laptop.name() == "Can"


async def test_no_route_of_the_first_release_sets_a_cookie(server, new_device):
    """A program that keeps cookies would otherwise find all its sockets to be one person."""
    await new_device(server, "Ayşe")
    program = await new_device(server)
    created = await program.api("/api/tables", {"name": "Script"})
    await program.api("/api/pads", {"names": NAMES})
    await (await program.join(created["code"])).do("sit", seat=1, name="Script")
    assert (
        len(program.session.cookie_jar),
        (await program.join(created["code"], token=created["token"])).seat,
    ) == (0, 0)


@pytest.mark.parametrize("kind", ["link", "recovery"])
async def test_a_code_gives_another_device_every_seat_and_pad_once(server, new_device, kind):
    phone, laptop, thief = (
        await new_device(server, "Ayşe"),
        await new_device(server),
        await new_device(server),
    )
    table = (await phone.host(["greedy"] * 3, hands=3)).room["code"]
    pad = (await phone.api("/api/pads", {"names": NAMES}))["code"]
    code = await phone.code(kind)
    assert (await laptop.api(SIGN_IN, {"code": code, "look": True}))["name"] == "Ayşe"
    assert await laptop.name() is None

    me = await laptop.sign_in(" ".join(code.lower()))
    assert ([each["is_this"] for each in me["devices"]], me["has_recovery_code"]) == ([False, True], False)
    assert ((await laptop.join(table)).seat, await laptop.codes()) == (0, [table])
    await (await laptop.knock(pad, "pads")).do("write_hand", hand=1, entries=example())
    assert [each["totals"] for each in (await phone.api("/api/player/pads"))["pads"]] == [[-101, 24, 10, 202]]
    assert [await thief.error(SIGN_IN, {"code": code, "look": look}) for look in (True, False)] == [
        "wrong_code"
    ] * 2


async def test_of_two_who_use_a_code_at_once_one_gets_in(server, new_device):
    code = await (await new_device(server, "Ayşe")).code("link")
    racers = [await new_device(server) for _ in range(2)]
    errors = await asyncio.gather(*(each.error(SIGN_IN, {"code": code}) for each in racers))
    assert set(errors) == {None, "wrong_code"}


async def test_an_attempt_whose_answer_was_lost_can_be_repeated_for_a_while(server, new_device):
    code = await (await new_device(server, "Ayşe")).code("recovery")
    lost, again = await new_device(server), await new_device(server)
    await lost.sign_in(code, attempt="a" * 16)
    assert len((await again.sign_in(code, attempt="a" * 16))["devices"]) == 2
    assert await lost.name() is None
    server.clock.skip(601)
    assert await lost.error(SIGN_IN, {"code": code, "attempt": "a" * 16}) == "wrong_code"


async def test_a_link_expires_and_a_recovery_code_lasts_until_the_next_is_made(server, new_device):
    phone, laptop = await new_device(server, "Ayşe"), await new_device(server)
    link, replaced, recovery = [await phone.code(kind) for kind in ("link", "recovery", "recovery")]
    server.clock.skip(601)
    assert [await laptop.error(SIGN_IN, {"code": code}) for code in (link, replaced)] == ["wrong_code"] * 2
    server.clock.skip(365 * 24 * 3600)
    assert (await laptop.sign_in(recovery))["player"]["name"] == "Ayşe"


async def test_guesses_at_codes_and_keys_are_limited_but_typing_errors_are_not(
    new_server, database, new_device
):
    with new_server(database=database, guesses_per_minute=3) as server:
        code, guesser = await (await new_device(server, "Ayşe")).code("link"), await new_device(server)
        typed = [await guesser.error(SIGN_IN, {"code": text}) for text in (code[1:], "O" + code[1:]) * 2]
        assert typed == ["code_length", "code_letter"] * 2
        errors = await asyncio.gather(*(guesser.error(SIGN_IN, {"code": letter * 20}) for letter in "ABCDEF"))
        assert sorted(errors) == ["too_many_guesses"] * 3 + ["wrong_code"] * 3
        assert await guesser.error(SIGN_IN, {"code": code}) == "too_many_guesses"
        assert await (await new_device(server, key="A" * 43)).error("/api/player") == "too_many_guesses"


async def test_a_signed_out_device_loses_its_open_seat_on_any_node_and_its_link(
    server, new_server, new_device
):
    lost = await new_device(server, "Ayşe")
    seat = await lost.host()
    with new_server(database=server.database) as other_node:
        laptop = await new_device(other_node)
        me = await laptop.sign_in(await lost.code("recovery"))
        link = await lost.code("link")
        await laptop.api("/api/player/sign-out", {"device": me["devices"][0]["id"]})
        await seat.until(lambda: seat.closed)
        assert (await laptop.join(seat.room["code"])).seat == 0
    assert (await lost.join(seat.room["code"])).state["you"] is None
    assert await lost.error(SIGN_IN, {"code": link}) == "wrong_code"
    assert (await lost.error("/api/player/export"), lost.response.status) == ("no_player", 401)


async def test_a_signed_out_device_keeps_no_pad_and_no_code_that_it_made(server, new_device):
    lost, laptop = await new_device(server, "Ayşe"), await new_device(server)
    stolen, own = (each["id"] for each in (await laptop.sign_in(await lost.code("link")))["devices"])
    pad, code = await lost.api("/api/pads", {"names": NAMES}), await lost.code("recovery")
    await laptop.api("/api/player/sign-out", {"device": stolen})
    assert "token" not in pad and not (await lost.knock(pad["code"], "pads")).welcome["keeper"]
    assert await lost.error(SIGN_IN, {"code": code}) == "wrong_code"
    await lost.become("Hırsız")
    assert await lost.error(f"/api/pads/{pad['code']}/links", {}) == "not_the_keeper"

    code = await laptop.code("recovery")
    await laptop.api("/api/player/sign-out", {"device": own})
    assert (await laptop.sign_in(code))["player"]["name"] == "Ayşe"


async def test_a_failed_request_is_logged_without_its_address(new_server, new_device, monkeypatch):
    monkeypatch.setattr(routes, "player_name", lambda _: 1 / 0)
    server = new_server().start()
    try:
        await (await new_device(server)).session.post(f"{server.url}/api/player", json={"name": "A"})
    finally:
        server.stop()
    assert "ZeroDivisionError" in (log := server.log.read_text()) and "127.0.0.1" not in log


async def test_nobody_signs_out_another_players_device(server, new_device):
    ayse, can = await new_device(server, "Ayşe"), await new_device(server, "Can")
    await can.api("/api/player/sign-out", {"device": (await ayse.api("/api/player"))["devices"][0]["id"]})
    assert await can.error("/api/player/switch", {"player": ayse.id}) == "no_player"
    assert (await ayse.name(), await can.name()) == ("Ayşe", "Can")


async def test_someone_elses_link_leaves_the_browser_who_it_was_too(server, new_device):
    ayse, can = await new_device(server, "Ayşe"), await new_device(server, "Can")
    own, table = can.id, (await can.host()).room["code"]
    me = await can.sign_in(await ayse.code("link"))
    assert (me["player"]["name"], [each["name"] for each in me["others"]], await can.codes()) == (
        "Ayşe",
        ["Can"],
        [],
    )
    await can.api("/api/player/switch", {"player": own})
    assert (await can.join(table)).seat == 0


async def test_past_the_limit_the_device_seen_longest_ago_is_signed_out(server, new_device):
    first = latest = await new_device(server, "Ayşe")
    for _ in range(MOST_DEVICES):
        code, latest = await latest.code("link"), await new_device(server)
        me = await latest.sign_in(code)
    assert (len(me["devices"]), await first.name()) == (MOST_DEVICES, None)


async def test_a_program_plays_by_a_key_and_gets_no_cookie(server, new_device):
    asking = await new_device(server)
    key = (await asking.api("/api/player", {"name": "Script", "key": True}))["key"]
    program = await new_device(server, key=key)
    assert ((await program.host()).seat, (await program.api("/api/player"))["key"]) == (0, None)
    assert len(asking.session.cookie_jar) == len(program.session.cookie_jar) == 0
    assert await (await new_device(server, key=key[::-1])).error("/api/tables", {"name": "A"}) == "no_player"


@pytest.mark.parametrize("origin", ["https://evil.example", "http://127.0.0.1:1", "null"])
async def test_another_sites_page_cannot_act_with_the_cookie(server, new_device, origin):
    phone, foreign = await new_device(server, "Ayşe"), {"headers": {"Origin": origin}}
    table = (await phone.host()).room["code"]
    assert await phone.error("/api/player/erase", {"player": phone.id}, **foreign) == "bad_origin"
    for path in ("/api/player/export", f"/api/tables/{table}/socket"):
        assert await phone.error(path, **foreign) == "bad_origin"
    assert await phone.name() == "Ayşe"


async def test_no_secret_is_in_the_log_the_database_or_a_backup(server, new_device, tmp_path):
    phone, laptop = await new_device(server, "Ayşe"), await new_device(server)
    pad = (await phone.api("/api/pads", {"names": NAMES}))["code"]
    token = (await phone.api(f"/api/pads/{pad}/links", {}))["token"]
    used = await phone.code("link")
    await laptop.sign_in(used, attempt="the-secret-attempt")
    await laptop.host()
    secrets = [phone.secret, laptop.secret, token, used, "the-secret-attempt"]
    secrets += [await phone.code(kind) for kind in ("link", "recovery")]
    copy_database(server.database, str(backup := tmp_path / "backup.db"))
    kept = str(contents(server.database)) + server.log.read_text() + backup.read_text("latin-1")
    kept += str(await phone.api("/api/player/export"))
    assert phone.id in backup.read_text("latin-1") and [each for each in secrets if each in kept] == []


async def test_a_backup_keeps_the_players_and_the_name_of_their_cookie(
    server, new_server, new_database, new_device
):
    phone = await new_device(server, "Ayşe")
    table = (await phone.host()).room["code"]
    copy_database(server.database, copy := new_database())
    with new_server(database=copy) as phone.server:
        assert await phone.codes() == [table]


@pytest.mark.parametrize("name", ["Bot · Usta", "bot 2", "B0T_orta", "Воt 3 · Medium"])
async def test_no_player_is_named_like_a_bot(server, new_device, name):
    phone = await new_device(server, "Botan")
    assert await phone.error("/api/player", {"name": name}) == "name_of_a_bot"


async def test_new_players_from_one_address_are_limited(new_server, new_device):
    with new_server(tables_per_hour=2) as server:
        errors = [await (await new_device(server)).error("/api/player", {}) for _ in range(3)]
        assert errors == [None, None, "too_many_players"]
