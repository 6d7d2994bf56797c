"""JSON values read one a line, as they arrive. A bad line spoils only itself."""

import codecs
import re
from collections.abc import Iterator
from typing import IO, TypeVar

import msgspec

from okey101.rules.refusal import Refusal

T = TypeVar("T")

LINE_LIMIT = 1_000_000

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?')
_CAUSES = (
    ("missing_key", re.compile(r"missing required field `(?P<name>.*)`")),
    ("unknown_option", re.compile(r"unknown field `(?P<name>.*)`", re.DOTALL)),
    ("wrong_type", re.compile(r"^Expected `(?P<need>[^`]*)`, got `(?P<have>[^`]*)`")),
    ("unknown_value", re.compile(r"^Invalid (?:enum )?value '?(?P<name>.*?)'?$", re.DOTALL)),
    ("meld_needs_one_kind", re.compile(r"^A meld needs")),
)


def read_lines(stream: IO[bytes], kind: type[T]) -> Iterator[tuple[int, T | Refusal]]:
    """Each value with its line number, or the `Refusal` of a line that holds none.

    If the first line is `{` alone, the values are indented, and each runs until its braces close.
    """
    indented: bool | None = None
    lines = _lines(stream)
    for number, text in lines:
        if len(text) <= LINE_LIMIT and not text.strip():
            continue
        if indented is None:
            indented = text.strip() == b"{"
        rest = _until_closed(text, lines) if indented else iter(())
        whole = bytearray(text)
        while len(whole) <= LINE_LIMIT and (more := next(rest, None)) is not None:
            whole += b"\n" + more
        yield _decode(whole, number, kind)
        # What is left of an indented value that was too long.
        for _ in rest:
            pass


def _lines(stream: IO[bytes]) -> Iterator[tuple[int, bytes]]:
    """Numbered lines without their ends. One that is too long is given cut short, before the rest arrives."""
    size = len(codecs.BOM_UTF8) + LINE_LIMIT + len(b"\r\n")
    for number, line in enumerate(iter(lambda: stream.readline(size), b""), start=1):
        yield number, line.removeprefix(codecs.BOM_UTF8).removesuffix(b"\n").removesuffix(b"\r")
        while len(line) == size and not line.endswith(b"\n"):
            line = stream.readline(size)


def _until_closed(first: bytes, lines: Iterator[tuple[int, bytes]]) -> Iterator[bytes]:
    depth = _braces(first)
    while depth > 0 and (line := next(lines, None)):
        depth += _braces(line[1])
        yield line[1]


def _braces(text: bytes) -> int:
    bare = _STRING.sub(b"", text)
    return bare.count(b"{") - bare.count(b"}")


def _decode(text: bytearray, number: int, kind: type[T]) -> tuple[int, T | Refusal]:
    if len(text) > LINE_LIMIT:
        return number, Refusal("line_too_long")
    try:
        return number, msgspec.json.decode(text.decode(), type=kind)
    except UnicodeDecodeError:
        return number, Refusal("not_utf8")
    except RecursionError:
        return number, Refusal("nested_too_deeply")
    except msgspec.ValidationError as error:
        return number, _invalid(str(error))
    except msgspec.DecodeError as error:
        offset = re.search(r"\(byte (\d+)\)$", str(error))
        if offset is None:
            return number, Refusal("json_cut_short")
        *above, start = text[: int(offset[1])].split(b"\n")
        line, column = number + len(above), len(start.decode(errors="ignore")) + 1
        if "trailing characters" in str(error):
            return line, Refusal("text_after_json", column=column)
        return line, Refusal("not_json", column=column)


def _invalid(message: str) -> Refusal:
    """msgspec explains only in English, so its message is taken apart to be said in either language."""
    cause, _, path = message.partition(" - at `$")
    place = "$" + path.removesuffix("`")
    for code, pattern in _CAUSES:
        if found := pattern.search(cause):
            return Refusal(code, place=place, **found.groupdict())
    return Refusal("bad_value", place=place)
