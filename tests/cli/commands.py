"""Ways to run a command: quickly in this process, or as a process of its own, on pipes or on a terminal."""

import json
import os
import pty
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from typer.testing import CliRunner

from okey101.cli import app

OKEY101 = str(Path(sys.executable).with_name("okey101"))
_PLAIN = dict.fromkeys(["LC_ALL", "LC_MESSAGES", "NO_COLOR", "FORCE_COLOR", "PYTHONUNBUFFERED"]) | {
    "LANG": "C.UTF-8",
    "COLUMNS": "120",
    "TERM": "xterm-256color",
}


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def answers(self):
        return [json.loads(line) for line in self.out.split("\n")[:-1]]

    @property
    def answer(self):
        (only,) = self.answers
        return only

    @property
    def lines(self):
        """What a person reads, however the columns are spaced."""
        return [" ".join(line.split()) for line in self.out.splitlines() if line.strip()]


def run(*arguments, given="", **variables):
    result = CliRunner().invoke(
        app, list(map(str, arguments)), input=given, env=_PLAIN | variables, catch_exceptions=False
    )
    return Ran(result.exit_code, result.stdout, result.stderr)


def environment(**variables):
    return {name: value for name, value in (os.environ | _PLAIN | variables).items() if value is not None}


@contextmanager
def started(*arguments, cwd=None, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **variables):
    with subprocess.Popen(
        [OKEY101, *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=stdout,
        stderr=stderr,
        cwd=cwd,
        env=environment(**variables),
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def run_process(*arguments, given="", **options):
    with started(*arguments, **options) as process:
        out, err = process.communicate(given.encode())
    assert b"Traceback" not in err
    return Ran(process.returncode, out.decode(), err.decode())


def on_terminal(*arguments, **options):
    """The exit status, and the bytes that a terminal gets."""
    ours, theirs = pty.openpty()
    shown = b""
    with (
        started(*arguments, stdout=theirs, stderr=theirs, **options) as process,
        os.fdopen(ours, "rb", 0) as screen,
    ):
        os.close(theirs)
        with suppress(OSError):  # How Linux says that the other end is closed.
            while more := screen.read(4096):
                shown += more
        return process.wait(), shown
