import json
import os
import signal
import statistics
import sys

import psutil
import pytest

from tests.cli.commands import on_terminal, run, run_process, started
from tests.samples import as_lines
from tests.solver.sizes import slow

BOTS = """
import os, random, sys, time
from okey101 import Discard, Draw

print("loading")

class Careless:
    def move(self, view):
        print("thinking")
        return self.discard(view) if view.board.phase == "play" else Draw(view.seat)

    def discard(self, view):
        return Discard(view.seat, random.choice(view.rack))

def failing(discard):
    return type("Failing", (Careless,), {"discard": discard})

Illegal = failing(lambda self, view: Draw(view.seat))
Raising = failing(lambda self, view: 1 / 0)
Exiting = failing(lambda self, view: sys.exit(0))
Silent = failing(lambda self, view: None)
Mistyped = failing(lambda self, view: Discard(view.seat, 5))
Crashing = failing(lambda self, view: os._exit(1))
Endless = failing(lambda self, view: time.sleep(600))

class Idle:
    pass
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def arena(folder, a, b, *options):
    return run_process("arena", a, b, "--json", "--records", "hands.jsonl", *options, cwd=folder)


def records_in(folder):
    return [json.loads(line) for line in (folder / "hands.jsonl").read_text().splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize("a", ["novice", "mine:Careless"])
def test_a_seed_gives_the_same_result_on_any_number_of_cores(folder, a):
    def result(seed, jobs):
        return arena(
            folder, a, "mine:Careless", "--hands", 13, "--seed", seed, "--jobs", jobs
        ).out, records_in(folder)

    assert result(5, jobs=1) == result(5, jobs=3) != result(6, jobs=1)


@pytest.mark.parametrize(("teams", "jobs"), [([], 1), slow(["--teams"], 2)])
def test_the_figures_follow_from_duplicate_deals_with_the_seats_rotated(folder, teams, jobs):
    ran = arena(
        folder, "mine:Careless", "greedy", "--hands", 16, "--rules", "kahvehane", "--jobs", jobs, *teams
    )
    hands = records_in(folder)
    gains, scores, places = [], [], set()
    for with_a, without in zip(hands[::2], hands[1::2], strict=True):
        assert all(with_a[key] == without[key] for key in ("dealer", "indicator", "racks", "stock"))
        assert without["players"] == 4 * ["greedy"]
        assert (with_a["teams"], with_a["rules"]["okey_swap"]) == (bool(teams), True)
        seats = tuple(seat for seat in range(4) if with_a["players"][seat] == "mine:Careless")
        gains.append(sum(without["scores"][seat] - with_a["scores"][seat] for seat in seats))
        scores += [with_a["scores"][seat] for seat in seats]
        places.add((with_a["dealer"], seats))
    sides = [(0, 2), (1, 3)] if teams else [(0,), (1,), (2,), (3,)]
    assert places == {(dealer, seats) for dealer in range(4) for seats in sides}
    result = ran.answer
    assert (ran.status, result["hands"], len(gains)) == (0, 16, 16)
    assert result["gain"] == statistics.fmean(gains) < 0
    assert result["ci95"] == pytest.approx(1.96 * statistics.stdev(gains) / 4, rel=1e-3)
    assert (result["a"]["score"], result["a"]["opened"]) == (statistics.fmean(scores), 0)
    assert result["a"]["fined"] > result["b"]["fined"] and result["b"]["opened"] > 0.5
    assert run("replay", folder / "hands.jsonl", "--json").status == 0


@pytest.mark.slow
def test_a_bot_gains_nothing_on_itself():
    result = run_process("arena", "novice", "novice", "--hands", 5, "--jobs", 1, "--json").answer
    assert (result["gain"], result["ci95"], result["a"]) == (0, 0, result["b"])


def test_an_illegal_move_ends_the_run_with_the_record_that_shows_it(folder):
    ran = arena(folder, "mine:Illegal", "mine:Careless")
    shown = run("replay", "-", "--json", given=as_lines(ran.answer["record"])).answer
    assert (ran.status, ran.answer["error"], ran.answer["move"]) == (1, "already_drew", shown["move"])
    assert ran.answer["message"].startswith("mine:Illegal in seat 0")
    assert (shown["error"], records_in(folder)) == ("already_drew", [ran.answer["record"]])


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raising", "ZeroDivisionError: division by zero (mine.py:19)"),
        slow("Exiting", "SystemExit"),
        slow("Silent", "It answered None"),
        slow("Mistyped", "tile=5"),
    ],
)
def test_a_bot_that_gives_no_move_ends_the_run_with_the_position(folder, bot, cause):
    ran = run_process("arena", "mine:Careless", f"mine:{bot}", "--jobs", 1, cwd=folder)
    assert ran.status == 1 and f"mine:{bot} in seat 1" in ran.err and cause in ran.err
    assert run("replay", "-", "--json", given=ran.out).answer["over"] is False


@pytest.mark.parametrize(
    ("a", "options", "code"),
    [
        ("usta", [], "unknown_bot"),
        ("yours:Bot", [], "bot_not_loaded"),
        ("mine:Absent", [], "bot_not_loaded"),
        ("mine:Idle", [], "bot_without_move"),
        slow("mine:Crashing", [], "arena_process_died"),
        ("greedy", ["--records", "absent/hands.jsonl"], "cannot_write_file"),
    ],
)
def test_what_cannot_be_played(folder, monkeypatch, a, options, code):
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    ran = run("arena", a, "mine:Careless", "--json", *options)
    sys.modules.pop("mine", None)
    assert (ran.status, ran.answer["error"]) == (2, code)


@pytest.mark.parametrize("ctrl_c", [False, slow(True)])
def test_no_worker_outlives_the_command(folder, ctrl_c):
    with started("arena", "mine:Endless", "mine:Endless", "--jobs", 1, cwd=folder) as process:
        assert b"thinking\n" in process.stderr
        workers = psutil.Process(process.pid).children()
        if ctrl_c:
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        # The stream ends when the last process that holds it does.
        assert workers and b"Traceback" not in process.stderr.read()


@pytest.mark.slow
def test_people_see_a_progress_bar_and_then_the_rates(folder):
    status, shown = on_terminal("arena", "greedy", "mine:Careless", "--hands", 8, "--jobs", 1, cwd=folder)
    before, _, after = shown.decode().rpartition("100%")
    assert status == 0 and "━━━" in before
    assert "greedy is better, beyond the 95% interval. Deals: 8." in after
    assert all(rate in after for rate in ("Opened", "Finished", "Fined"))
