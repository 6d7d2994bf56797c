"""`okey101 admin`: the operator's commands. They work on the database, beside a running server or without."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from okey101.cli.language import LanguageOption
from okey101.cli.options import JsonOption, default_database
from okey101.cli.output import Output, quotable
from okey101.locales import say
from okey101.rules.refusal import Refusal

if TYPE_CHECKING:
    from okey101.app.admin import Admin

app = typer.Typer(help="Reports, bans and players' data, for whoever runs the server.", no_args_is_help=True)

DatabaseOption = Annotated[
    str | None, typer.Option("--database", envvar="OKEY101_DATABASE", help="As for `okey101 serve`.")
]
PlayerArgument = Annotated[
    str, typer.Argument(metavar="PLAYER", help="The id that `reports` or `players` gives.")
]


@contextmanager
def _opened(database: str | None, out: Output) -> Iterator["Admin"]:
    from okey101.app.admin import open_admin
    from okey101.storage.engine import StorageError

    with out.reading():
        try:
            with open_admin(database or default_database()) as admin:
                yield admin
        except StorageError as error:
            is_refused = error.code == "storage_unavailable"
            raise Refusal("cannot_open_database" if is_refused else error.code, cause=error.cause) from None


def _tell(out: Output, key: str, **details: object) -> None:
    safe = {name: quotable(value) if isinstance(value, str) else value for name, value in details.items()}
    out.show([say(out.language, f"admin.{key}", **safe)])


@app.command()
def reports(
    database: DatabaseOption = None, as_json: JsonOption = False, lang: LanguageOption = None
) -> None:
    """List the reports, oldest first."""
    out = Output(as_json, lang)
    with _opened(database, out) as admin:
        found = admin.reports()
    for report in found:
        if as_json:
            out.answer(report._asdict(), list)
            continue
        when = datetime.fromtimestamp(report.made_at, UTC).strftime("%Y-%m-%d %H:%M UTC")
        reason = say(out.language, f"admin.reason_{report.reason}")
        _tell(out, "report", **report._asdict() | {"when": when, "reason": reason})
        out.show(f"    > {quotable(line)}" for line in report.chat.splitlines())
    if not found and not as_json:
        _tell(out, "no_reports")


@app.command()
def dismiss(report: str, database: DatabaseOption = None, lang: LanguageOption = None) -> None:
    """Delete a report that is dealt with."""
    out = Output(False, lang)
    with _opened(database, out) as admin:
        admin.dismiss(report)
    _tell(out, "dismissed")


@app.command()
def players(
    name: str, database: DatabaseOption = None, as_json: JsonOption = False, lang: LanguageOption = None
) -> None:
    """Find players by a part of their name."""
    out = Output(as_json, lang)
    with _opened(database, out) as admin:
        found = admin.players(name)
    for player in found:
        if as_json:
            out.answer(msgspec.structs.asdict(player), list)
        else:
            _tell(out, "banned_player" if player.banned else "player", id=player.id, name=player.name)


@app.command()
def rename(
    player: PlayerArgument,
    name: str,
    unlock: Annotated[bool, typer.Option("--unlock", help="Let them change it again.")] = False,
    database: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Give a player another name, in all their matches too. They cannot change it."""
    out = Output(False, lang)
    with _opened(database, out) as admin:
        _tell(out, "renamed", tables=admin.rename(player, name, locked=not unlock))


@app.command()
def ban(
    player: PlayerArgument,
    lift: Annotated[bool, typer.Option("--lift", help="End the ban.")] = False,
    database: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Keep a player from every table, the queue and the leaderboard."""
    out = Output(False, lang)
    with _opened(database, out) as admin:
        _tell(out, "ban_lifted" if lift else "banned", name=admin.ban(player, not lift).name)


@app.command()
def close(code: str, database: DatabaseOption = None, lang: LanguageOption = None) -> None:
    """End a table at once. Its ended hands stay, and nobody wins or is rated."""
    out = Output(False, lang)
    with _opened(database, out) as admin:
        admin.close(code)
    _tell(out, "closed")


@app.command()
def export(player: PlayerArgument, database: DatabaseOption = None, lang: LanguageOption = None) -> None:
    """Print all of a player's data as JSON, as their own download has it."""
    with _opened(database, Output(False, lang)) as admin:
        sys.stdout.buffer.write(msgspec.json.encode(admin.export(player)) + b"\n")


@app.command()
def erase(
    player: PlayerArgument,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database: DatabaseOption = None,
    lang: LanguageOption = None,
) -> None:
    """Erase a player for good. Others' matches stay whole, without the name."""
    out = Output(False, lang)
    with _opened(database, out) as admin:
        question = say(out.language, "admin.erase_question", name=quotable(admin.player(player).name))
        if yes or typer.confirm(question, abort=True):
            admin.erase(player)
    _tell(out, "erased")
