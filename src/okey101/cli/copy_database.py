"""`okey101 copy-database`."""

from typing import Annotated

import typer

from okey101.cli.language import LanguageOption
from okey101.cli.output import Output
from okey101.locales import say
from okey101.rules.refusal import Refusal


def copy_database(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file, or postgresql://…")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same, for an empty database.")],
    lang: LanguageOption = None,
) -> None:
    """Copy a whole installation, with its matches under way, into an empty database."""
    from okey101.storage import copying
    from okey101.storage.engine import StorageError

    out = Output(as_json=False, flag=lang)
    with out.reading():
        try:
            copied = copying.copy_database(source, target)
        except StorageError as error:
            raise Refusal(error.code, cause=error.cause) from None
    tables, pads = (copied.kinds.get(kind, 0) for kind in ("game", "pad"))
    out.show([say(out.language, "serve.copied", tables=tables, pads=pads, events=copied.events)])
    if copied.in_use:
        out.errors.print(say(out.language, "serve.copied_in_use"), style="yellow", soft_wrap=True)
