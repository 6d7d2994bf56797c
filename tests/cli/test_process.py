"""What only a real process shows: pipes, terminals, encodings and imports."""

import json
import os
import resource
import signal
import subprocess

import pytest

from tests.cli.commands import OKEY101, environment, on_terminal, run, run_process, started
from tests.cli.hands import ELDEN, record
from tests.samples import as_lines
from tests.solver.sizes import slow

ENTRIES = ["Ayşe: bitti", "Mehmet: 3 9 12", "Can: çift 5", "Deniz: açmadı"]


def ask(process, text):
    process.stdin.write(text.encode())
    process.stdin.flush()
    return json.loads(process.stdout.readline())


@pytest.mark.parametrize(
    ("command", "question"),
    [
        (["replay"], record(*ELDEN)),
        slow(["advise", "--bot", "greedy"], record()),
        slow(["solve"], {"indicator": "red1", "rack": ["red5"]}),
    ],
    ids=lambda value: str(value)[:10],
)
def test_a_conversation_over_a_pipe(command, question):
    with started(*command, "-", "--json") as process:
        assert ask(process, as_lines(question))["ok"]
        assert ask(process, '{"format": \n')["error"] == "json_cut_short"
        assert ask(process, as_lines(question))["ok"]
        assert (*process.communicate(), process.returncode) == (b"", b"", 2)


def test_an_indented_record_is_answered_when_it_closes():
    with started("replay", "-", "--json") as process:
        assert ask(process, json.dumps(record(), indent=1) + "\n")["ok"]


def test_a_line_over_1_mb_is_refused_before_it_ends():
    with started("replay", "-", "--json") as process:
        assert ask(process, '{"note": "' + "x" * 2**20)["error"] == "line_too_long"
        assert ask(process, '"}\n' + as_lines(record()))["ok"]


@pytest.mark.parametrize("form", [slow([]), ["--json"]])
def test_a_reader_that_leaves_causes_no_traceback(form):
    with started("replay", "-", *form) as process:
        process.stdout.close()
        process.stdin.write(as_lines(record()).encode())
        process.stdin.close()
        assert process.stderr.read() == b""


def test_ctrl_c_causes_no_traceback():
    with started("replay", "-", "--json") as process:
        ask(process, as_lines(record()))
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().strip()) == (130, b"")


def test_output_that_cannot_be_written_causes_no_traceback(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))

    with (tmp_path / "out").open("wb") as file:
        command = [OKEY101, "score", *ENTRIES]
        ran = subprocess.run(
            command,
            stdout=file,
            stderr=subprocess.PIPE,
            preexec_fn=limit,
            env=environment(PYTHONDONTWRITEBYTECODE="1"),
        )
    assert (ran.returncode, ran.stderr) == (2, b"okey101: [Errno 27] File too large\n")


@pytest.mark.parametrize(
    ("variables", "flag", "word"),
    [
        ({"LANG": "tr_TR.UTF-8"}, [], "bitti"),
        ({"LANG": "tr_TR.UTF-8"}, ["--lang", "en"], "finished"),
        ({"LANG": "tr_TR.UTF-8", "LC_ALL": "de_DE.UTF-8"}, [], "finished"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "tr_TR"}, [], "bitti"),
        ({"LANG": None}, [], "finished"),
        ({}, ["--lang", "TR"], "bitti"),
    ],
)
def test_the_language_follows_the_flag_or_the_locale(variables, flag, word):
    assert run("score", *ENTRIES, *flag, **variables).lines[0] == f"Ayşe -101 {word}"


def test_a_pipe_gets_utf_8_whatever_the_code_page():
    assert run_process("score", *ENTRIES, PYTHONIOENCODING="cp1252").lines[0] == "Ayşe -101 finished"


@pytest.mark.parametrize(("encoding", "name"), [("iso8859-9", b"Ay\xfee"), slow("ascii", b"Ay?e")])
def test_a_terminal_gets_its_own_encoding(encoding, name):
    status, shown = on_terminal("score", *ENTRIES, "--lang", "tr", PYTHONIOENCODING=encoding)
    assert status == 0 and shown.startswith(name)


@pytest.mark.parametrize("form", [slow([]), ["--json"]])
def test_an_argument_that_is_not_text_is_refused(form):
    ran = run_process("solve", os.fsdecode(b"k\xfdrm\xfdz\xfd5"), "--indicator", "blue5", *form)
    assert ran.status == 2 and "“k\N{REPLACEMENT CHARACTER}rm" in ran.out + ran.err


@pytest.mark.slow
def test_tiles_are_coloured_on_a_terminal_unless_that_is_not_wanted():
    coloured, plain = (
        on_terminal("solve", "red 5", "--indicator", "blue5", NO_COLOR=wish)[1] for wish in (None, "1")
    )
    assert b"\x1b[1;38;5;124;48;5;230mred 5" in coloured
    assert b"red 5" in plain and b"38;5" not in plain


@pytest.mark.parametrize(
    "command",
    [["replay", "-"], ["score", *ENTRIES], *map(slow, [["verify", "-"], ["--help"], ["--version"]])],
    ids=str,
)
def test_a_command_that_does_not_solve_imports_nothing_heavy(command):
    ran = run_process(*command, given=as_lines(record(*ELDEN)), PYTHONPROFILEIMPORTTIME="1")
    imported = {line.rpartition("|")[2].strip() for line in ran.err.splitlines()}
    assert "okey101.cli" in imported
    assert not imported & {"numba", "numpy", "aiohttp", "sqlalchemy"}
