"""`okey101 advise`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from msgspec.structs import replace
from rich.text import Text

from okey101.bots import BOT_NAMES, hint, make_bot
from okey101.cli import display
from okey101.cli.inputs import for_each_hand
from okey101.cli.language import LanguageOption
from okey101.cli.match_file import HandsOption, MatchOutput
from okey101.cli.options import FileArgument, JsonOption, SeedOption
from okey101.cli.output import BROKE_A_RULE, Output
from okey101.locales import say
from okey101.notation.record import Record
from okey101.notation.so_far import MatchPosition
from okey101.rules.hand import Hand
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.view import View


def advise(
    file: FileArgument,
    bot: Annotated[str, typer.Option(metavar="NAME", help=f"One of {', '.join(BOT_NAMES)}.")] = "expert",
    seed: SeedOption = 0,
    hands: HandsOption = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Show what a bot plays next in each unfinished hand, seeing only what the seat on turn sees."""
    out = MatchOutput(as_json, lang, hands)
    with out.reading():
        make_bot(bot, seed)

    def answer(line: int, _: Record, hand: Hand) -> None:
        so_far = out.match_before(hand)
        if hand.board.over and hands:
            return
        if hand.board.over:
            raise Refusal("hand_is_over")
        seen = so_far.view(hand, hand.board.on_turn)
        with display.progress(out, bot):
            move, position = _advice(bot, seed, seen)
        data = {"move": move, "for_match": position} if hands else {"move": move}
        out.answer(data, lambda: _for_people(out, line, bot, seen, move, position))

    for_each_hand(file, out, answer)
    if hands and not out.has_gap:
        out.refuse(Refusal("hand_is_over"), BROKE_A_RULE)
    out.exit()


def _advice(bot: str, seed: int, seen: View) -> tuple[Move, MatchPosition | None]:
    # A new bot for each record, so that no answer depends on the lines before it.
    if bot != "expert" or not seen.standings:
        return make_bot(bot, seed).move(seen), None
    turn = hint(seen, seed, 1.0)
    # The hint speaks of the whole turn, which may begin as it would for points.
    is_changed = turn.for_match and turn.moves[0] != make_bot(bot, seed).move(replace(seen, standings=()))
    return turn.moves[0], turn.for_match if is_changed else None


def _for_people(
    out: Output, line: int, bot: str, seen: View, move: Move, position: MatchPosition | None
) -> Iterator[Text]:
    board = seen.board
    heading = Text(out.say("advised", line=line, seat=seen.seat), "bold")
    yield Text.assemble(heading, " ", display.indicator_text(out, board.indicator))
    yield Text.assemble("  ", out.say("rack"), " ", display.tiles_text(out, seen.rack, board.okey))
    if board.offered:
        yield Text.assemble(
            "  ", out.say("offered"), " ", display.tiles_text(out, [board.offered], board.okey)
        )
    yield Text.assemble(f"  {bot}: ", display.move_text(out, move, board.okey))
    if position:
        yield Text("  " + say(out.language, f"hint.match_{position}"))
