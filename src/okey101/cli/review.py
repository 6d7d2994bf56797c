"""`okey101 review`."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec import structs
from rich.text import Text

from okey101.analysis.reason_text import for_match_text, reason_text
from okey101.cli import display
from okey101.cli.inputs import for_each_hand
from okey101.cli.language import LanguageOption
from okey101.cli.match_file import HandsOption, MatchOutput
from okey101.cli.options import FileArgument, JsonOption, SeedOption
from okey101.cli.output import Output
from okey101.notation.record import Record
from okey101.rules.hand import Hand
from okey101.rules.moves import Move

if TYPE_CHECKING:
    from okey101.analysis.review_types import Review


def review(
    file: FileArgument,
    seat: Annotated[int, typer.Option(min=0, max=3, help="Whose play to judge.")],
    seed: SeedOption = 0,
    hands: HandsOption = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Judge one seat's decisions in each finished hand, and split its score into luck and skill."""
    out = MatchOutput(as_json, lang, hands)

    def answer(line: int, _: Record, hand: Hand) -> None:
        from okey101.analysis.review import review as review_hand

        with display.progress(out, out.say("line", line=line)):
            verdict = review_hand(hand, seat, seed, so_far=out.match_before(hand))
        out.answer(structs.asdict(verdict), lambda: _for_people(out, line, hand, seat, verdict))

    for_each_hand(file, out, answer)
    out.exit()


def _for_people(out: Output, line: int, hand: Hand, seat: int, verdict: "Review") -> Iterator[Text | str]:
    def moves_text(label: str, moves: Iterable[Move]) -> Text:
        said = Text("; ").join(display.move_text(out, move, hand.board.okey) for move in moves)
        return Text.assemble("    ", out.say(label), " ", said)

    mistakes = [decision for decision in verdict.decisions if decision.mistake]
    heading = out.say(
        "reviewed", line=line, seat=seat, decisions=len(verdict.decisions), mistakes=len(mistakes)
    )
    yield Text.assemble((heading, "bold"), " ", display.indicator_text(out, hand.board.indicator))
    for each in verdict.decisions:
        why = reason_text(each, out.language)
        if each.mistake:
            cost = out.say("mistake", move=each.move, loss=round(each.loss))
            yield Text.assemble("  ", (cost, "yellow"), why and f" {why}")
            yield moves_text("played", each.played)
            yield moves_text("better", each.best)
        elif each.praise:
            yield Text.assemble("  ", (out.say("praised", move=each.move), "green"), f" {why}")
            yield moves_text("played", each.played)
        if each.for_match:
            where = out.say("standings_mattered", move=each.move)
            yield Text.assemble("  ", (where, "cyan"), f" {for_match_text(each, out.language)}")
            if not each.mistake:
                yield moves_text("played", each.played)
            if each.for_match.moves != each.played:
                yield moves_text("for_match", each.for_match.moves)
    parts = {"deal": verdict.deal, "luck": f"{verdict.luck:+}", "skill": f"{verdict.skill:+}"}
    yield "  " + out.say("split", score=verdict.score, **parts)
    yield ""
