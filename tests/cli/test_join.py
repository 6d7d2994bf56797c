import asyncio
import signal

import pytest

from tests.cli.commands import run, started
from tests.client.programs import hostless, seated_in

pytestmark = pytest.mark.usefixtures("no_queued_work")

BOTS = """
from okey101 import Discard, Draw

class Chatty:
    def move(self, view):
        print("thinking")
        return Discard(view.seat, view.rack[-1]) if view.board.phase == "play" else Draw(view.seat)

class Illegal:
    def move(self, view):
        return Draw(view.seat)

class Silent:
    def move(self, view):
        pass

class Broken:
    def move(self, view):
        return 1 / 0
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "joiners.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))


async def joined(guests, server, *arguments):
    watcher, code = await hostless(guests, server)
    return watcher, await asyncio.to_thread(
        run, "join", f" {server.url}/t/{code.lower()}/?a=b#c ", *arguments
    )


async def test_it_prints_the_result(server, guests):
    watcher, ran = await joined(guests, server, "--bot", "joiners:Chatty", "--json")
    await watcher.until(lambda: watcher.room["status"] == "finished")
    shown = {key: watcher.room[key] for key in ("code", "closed", "sheet", "totals", "standings")}
    assert (ran.status, ran.answer) == (0, {"ok": True, "seat": 0, **shown})
    assert "[bot] Chatty sits in seat 0" in ran.err and "thinking" in ran.err


async def test_our_own_bots_can_sit_under_any_name(server, guests):
    _, ran = await joined(guests, server, "--bot", "greedy", "--name", "Ayşe", "--lang", "tr")
    assert (ran.status, ran.lines[0], len(ran.lines)) == (0, "Oyun bitti.", 5)
    assert "[bot] Ayşe" in ran.out and "Orta bot" in ran.out


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Illegal", " of the record, Draw(seat=0): "),
        ("Silent", "It answered None, which is not a move."),
        ("Broken", "It raised ZeroDivisionError: division by zero (joiners.py:19)."),
    ],
)
async def test_a_fault_is_named_and_a_stand_in_plays(server, guests, bot, cause):
    watcher, ran = await joined(guests, server, "--bot", f"joiners:{bot}")
    assert (ran.status, ran.out) == (1, "")
    assert f"joiners:{bot} in seat 0, move " in ran.err and cause in ran.err
    await watcher.until(lambda: watcher.room["seats"][0]["stand_in"])


async def test_a_fault_as_json_has_the_move_and_the_view(server, guests):
    _, ran = await joined(guests, server, "--bot", "joiners:Illegal", "--json")
    assert ran.answer["error"] in ("already_drew", "starter_does_not_draw")
    assert ran.answer["played"] == {"do": "draw", "seat": 0} and len(ran.answer["view"]["rack"]) == 22


def test_bad_arguments_and_a_stopped_server(new_server):
    with new_server() as server:
        link = f"{server.url}/t/ABC234"
    for arguments, error in {
        ("ABC234", "--bot", "greedy"): "not_a_table_link",
        (link, "--bot", "clever"): "unknown_bot",
        (link, "--bot", "joiners:Missing"): "bot_not_loaded",
        (link, "--bot", "joiners:Chatty", "--name", " "): "name_needed",
        (link, "--bot", "joiners:Chatty"): "server_unreachable",
    }.items():
        ran = run("join", *arguments, "--json")
        assert (ran.status, ran.answer["error"]) == (2, error)
    assert ran.answer["message"].endswith(": connection refused")


async def test_a_killed_program_gets_its_seat_back_and_ctrl_c_frees_it(server, guests):
    host = await guests.host(server)
    command = "join", f"{server.url}/t/{host.room['code']}", "--bot", "joiners:Chatty"
    with started(*command):
        await seated_in(host, 1)
    await host.until(lambda: not host.room["seats"][1]["online"])
    with started(*command) as process:
        assert b"sits in seat 1" in await asyncio.to_thread(process.stderr.readline)
        process.send_signal(signal.SIGINT)
        _, err = await asyncio.to_thread(process.communicate)
    assert process.returncode == 130 and err.endswith(b"Stopped. Run the same command to play on.\n")
    await host.until(lambda: host.room["seats"][1:] == [None] * 3)
