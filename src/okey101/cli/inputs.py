"""The lines of a command's input, with those that cannot be used reported and passed over."""

import sys
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import TypeVar

from okey101.cli.output import BROKE_A_RULE, UNREADABLE, Output
from okey101.notation.json_lines import read_lines
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.rules.hand import Hand
from okey101.rules.refusal import Refusal

T = TypeVar("T")


def each_line(file: str, kind: type[T], out: Output) -> Iterator[tuple[int, T]]:
    """Each readable value with its line number. An input with no line at all ends the command."""
    line = 0
    with out.reading():
        for line, value in _read(file, kind):
            if isinstance(value, Refusal):
                out.refuse(value, UNREADABLE, out.say("line", line=line), line=line)
            else:
                yield line, value
        if not line:
            raise Refusal("empty_input")


def for_each_hand(file: str, out: Output, answer: Callable[[int, Record, Hand], None]) -> None:
    """Call `answer` with the line, the record and the hand of each record that replays."""
    for line, record in each_line(file, Record, out):
        try:
            answer(line, record, replay(record))
        except Refusal as refusal:
            move = refusal.details.get("move")
            where = out.say("line", line=line)
            if isinstance(move, int):
                where = out.say("line_and_move", line=line, move=move, seat=record.moves[move].seat)
            status = UNREADABLE if refusal.code == "unknown_tile" else BROKE_A_RULE
            out.refuse(refusal, status, where, line=line, move=move)


def _read(file: str, kind: type[T]) -> Iterator[tuple[int, T | Refusal]]:
    try:
        with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            yield from read_lines(stream, kind)
    except FileNotFoundError:
        raise Refusal("no_such_file", name=file) from None
    except OSError as error:
        raise Refusal("cannot_read_file", name=file, cause=error.strerror or "") from None
