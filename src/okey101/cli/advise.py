"""`okey101 advise`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.text import Text

from okey101.bots import BOT_NAMES, make_bot
from okey101.cli import display
from okey101.cli.inputs import for_each_hand
from okey101.cli.language import LanguageOption
from okey101.cli.options import FileArgument, JsonOption, SeedOption
from okey101.cli.output import Output
from okey101.notation.record import Record
from okey101.rules.hand import Hand, view
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.view import View


def advise(
    file: FileArgument,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(BOT_NAMES)}.")] = "expert",
    seed: SeedOption = 0,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Show what a bot plays next in each unfinished hand, seeing only what the seat on turn sees."""
    out = Output(as_json, lang)
    with out.reading():
        make_bot(bot, seed)

    def answer(line: int, _: Record, hand: Hand) -> None:
        if hand.board.over:
            raise Refusal("hand_is_over")
        seen = view(hand, hand.board.on_turn)
        # A new bot for each record, so that no answer depends on the lines before it.
        with display.progress(out, bot):
            move = make_bot(bot, seed).move(seen)
        out.answer({"move": move}, lambda: _for_people(out, line, bot, seen, move))

    for_each_hand(file, out, answer)
    out.exit()


def _for_people(out: Output, line: int, bot: str, seen: View, move: Move) -> Iterator[Text]:
    board = seen.board
    heading = Text(out.say("advised", line=line, seat=seen.seat), "bold")
    yield Text.assemble(heading, " ", display.indicator_text(out, board.indicator))
    yield Text.assemble("  ", out.say("rack"), " ", display.tiles_text(out, seen.rack, board.okey))
    if board.offered:
        yield Text.assemble(
            "  ", out.say("offered"), " ", display.tiles_text(out, [board.offered], board.okey)
        )
    yield Text.assemble(f"  {bot}: ", display.move_text(out, move, board.okey))
