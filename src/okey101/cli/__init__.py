"""The `okey101` command. Each subcommand has a module, and imports what is heavy only when it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from okey101.cli import admin, advise, arena, copy_database, join, replay, review, score, serve, solve, verify

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve.serve,
    solve.solve,
    score.score,
    replay.replay,
    verify.verify,
    advise.advise,
    review.review,
    arena.arena,
    join.join,
    copy_database.copy_database,
):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"okey101 {version('okey101')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """101 Okey. With no command, it starts the server and opens the game in the browser."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        # A terminal keeps its encoding. A pipe on Windows would get a code page without Turkish letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(with_default_command(sys.argv[1:]), prog_name="okey101")
    except OSError as error:  # Such as a full disk under redirected output.
        print(f"okey101: {error}", file=sys.stderr)
        # Otherwise Python fails again as it ends, flushing what could not be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(2)


def with_default_command(arguments: list[str]) -> list[str]:
    """The arguments, with `serve` in front where they name no command.

    >>> with_default_command(["--port", "8000"])
    ['serve', '--port', '8000']
    """
    if arguments and (arguments[0] in ("--help", "--version") or not arguments[0].startswith("-")):
        return arguments
    return ["serve", *arguments]
