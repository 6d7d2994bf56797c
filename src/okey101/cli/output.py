"""A command's answers, as JSON or for people, and the exit status that they add up to."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import NoReturn

import msgspec
import typer
from rich.console import Console, RenderableType
from rich.text import Text

from okey101.cli.language import choose_language
from okey101.locales import Language, say
from okey101.rules.refusal import Refusal

BROKE_A_RULE = 1
UNREADABLE = 2

_LONGEST_QUOTE = 300


class Output:
    def __init__(self, as_json: bool, flag: Language | None) -> None:
        self.as_json = as_json
        self.language = choose_language(flag)
        self.console = Console(highlight=False, markup=False, emoji=False)
        self.errors = Console(highlight=False, markup=False, emoji=False, stderr=True)
        self._status = 0

    def say(self, name: str, /, **details: object) -> str:
        return say(self.language, f"cli.{name}", **details)

    def sentence(self, refusal: Refusal) -> str:
        details = {key: quotable(it) if isinstance(it, str) else it for key, it in refusal.details.items()}
        return say(self.language, f"refusal.{refusal.code}", **details)

    def answer(self, data: Mapping[str, object], for_people: Callable[[], Iterable[RenderableType]]) -> None:
        if self.as_json:
            _write_json({"ok": True, **data})
        else:
            self.show(for_people())

    def show(self, parts: Iterable[RenderableType]) -> None:
        for part in parts:
            self.console.print(part, soft_wrap=isinstance(part, str | Text))

    def refuse(self, refusal: Refusal, status: int, where: str = "", **keys: object) -> None:
        """Report a refusal, after `where` it happened. `keys` go into the JSON."""
        self._status = max(self._status, status)
        message = f"{where}: {self.sentence(refusal)}" if where else self.sentence(refusal)
        if self.as_json:
            _write_json({"ok": False, "move": None, "error": refusal.code, "message": message, **keys})
        else:
            self.errors.print(message, style="red", soft_wrap=True)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """A refusal within is one of the command's arguments, and ends it."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(refusal, UNREADABLE)
            self.exit()

    def exit(self) -> NoReturn:
        raise typer.Exit(self._status)


def quotable(text: str) -> str:
    """Users' text, short and with nothing in it that a terminal would obey."""
    shown = "".join(
        char if char.isprintable() else " " if char.isspace() else "\N{REPLACEMENT CHARACTER}"
        for char in text[:_LONGEST_QUOTE]
    )
    return shown + "…" * (len(text) > _LONGEST_QUOTE)


def _write_json(data: Mapping[str, object]) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(data) + b"\n")
    sys.stdout.buffer.flush()
