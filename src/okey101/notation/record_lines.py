"""Records as the lines of a `.jsonl` file."""

import os
from collections.abc import Iterable
from pathlib import Path

import msgspec

from okey101.notation.json_lines import read_lines
from okey101.notation.record import Record
from okey101.rules.refusal import Refusal


def record_line(record: Record, **extra: object) -> bytes:
    """The record as one line of JSON, with its line end. Readers ignore the `extra` keys."""
    always = {"format": record.format, "rules": record.rules, "teams": record.teams}
    return msgspec.json.encode(always | msgspec.to_builtins(record) | extra) + b"\n"


def write_records(path: str | os.PathLike[str], records: Iterable[Record]) -> None:
    """Write a file with one record a line."""
    Path(path).write_bytes(b"".join(map(record_line, records)))


def read_records(path: str | os.PathLike[str]) -> list[Record]:
    """The records of a file, or a `Refusal` with the `line` of the first that cannot be read."""
    records = []
    with Path(path).open("rb") as stream:
        for line, record in read_lines(stream, Record):
            if isinstance(record, Refusal):
                raise Refusal(record.code, **record.details, line=line)
            records.append(record)
    return records
