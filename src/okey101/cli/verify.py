"""`okey101 verify`."""

from collections.abc import Iterator

from rich.text import Text

from okey101.cli.inputs import for_each_hand
from okey101.cli.language import LanguageOption
from okey101.cli.options import FileArgument, JsonOption
from okey101.cli.output import Output
from okey101.dealing import commitment
from okey101.notation.record import Record
from okey101.rules.hand import Hand


def verify(file: FileArgument, as_json: JsonOption = False, lang: LanguageOption = None) -> None:
    """Check that each deal follows from its seeds, and each seed from its published hash."""
    out = Output(as_json, lang)

    def answer(line: int, record: Record, _: Hand) -> None:
        commitment.verify(record)
        out.answer({}, lambda: _for_people(out, line, record))

    for_each_hand(file, out, answer)
    out.exit()


def _for_people(out: Output, line: int, record: Record) -> Iterator[Text]:
    yield Text(out.say("verified", line=line), "green")
    for share in record.fairness.shares if record.fairness else ():
        party = out.say("server") if share.seat is None else out.say("seat", seat=share.seat)
        dropped = "" if share.seed else " " + out.say("seed_dropped")
        yield Text.assemble(f"  {party:<9}", (share.hash, "dim"), (dropped, "yellow"))
