"""`okey101 join`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import RenderableType
from rich.text import Text

from okey101.cli import display
from okey101.cli.language import LanguageOption
from okey101.cli.options import JsonOption
from okey101.cli.output import BROKE_A_RULE, UNREADABLE, Output, quotable
from okey101.live.text import LONGEST_NAME, clean_name
from okey101.locales import say
from okey101.rules.refusal import Refusal

if TYPE_CHECKING:
    from okey101.client.playing import BotFailed
    from okey101.tables.messages import RoomView

_INTERRUPTED = 130
_UNREACHABLE = {"no_such_table", "server_unreachable", "server_not_understood", "cannot_write_file"}


def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The table's link.")],
    bot: Annotated[
        str, typer.Option("--bot", metavar="BOT", help="Your own module:Class, or novice, greedy or expert.")
    ],
    name: Annotated[str | None, typer.Option(help="Its name at the table; by default its class's.")] = None,
    seat: Annotated[int | None, typer.Option(min=0, max=3, help="By default the first free one.")] = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Seat a bot at a friends' table, and let it play until the match is over."""
    from platformdirs import user_state_path

    from okey101.analysis.arena_bots import factory_named
    from okey101.client.address import read_link
    from okey101.client.playing import BotFailed
    from okey101.client.visit import play_match

    out = Output(as_json, lang)
    with out.reading():
        address = read_link(url)
        factory = factory_named(bot)
        name = clean_name(bot.rpartition(":")[2][:LONGEST_NAME] if name is None else name)
    # Our own bots compile when the first is made, and no table should wait for that.
    if ":" not in bot:
        with display.progress(out, bot):
            factory(0)
    tokens = user_state_path("okey101", appauthor=False) / "seats"
    try:
        room, seat = play_match(address, factory, name, seat, tokens, _Progress(out))
    except KeyboardInterrupt:
        out.errors.print(out.say("join_stopped"), soft_wrap=True)
        raise typer.Exit(_INTERRUPTED) from None
    except BotFailed as failure:
        _report(out, bot, failure)
    except Refusal as refusal:
        out.refuse(refusal, UNREADABLE if refusal.code in _UNREACHABLE else BROKE_A_RULE)
    else:
        result = {key: getattr(room, key) for key in ("code", "closed", "sheet", "totals", "standings")}
        out.answer({"seat": seat, **result}, lambda: _result(out, room))
    out.exit()


class _Progress:
    """Tells how the match goes, on standard error."""

    def __init__(self, out: Output) -> None:
        self._out = out

    def promised(self, seat: int) -> None:
        self._tell(self._out.say("join_promised", seat=seat))

    def seated(self, room: "RoomView", seat: int) -> None:
        self._tell(
            self._out.say(
                "join_seated",
                name=quotable(_names(self._out, room)[seat]),
                seat=seat,
                code=quotable(room.code),
            )
        )
        if room.status == "lobby":
            self._tell(self._out.say("join_waiting"))

    def scored(self, room: "RoomView", hand: int) -> None:
        pairs = zip(_names(self._out, room), room.sheet[hand - 1], strict=True)
        scores = ", ".join(f"{quotable(name)} {score}" for name, score in pairs)
        self._tell(self._out.say("join_scored", hand=hand, hands=room.settings.hands, scores=scores))

    def connection_changed(self, is_online: bool) -> None:
        self._tell(self._out.say("join_back" if is_online else "join_cut"))

    def moved_late(self) -> None:
        self._tell(self._out.say("join_late"))

    def _tell(self, text: str) -> None:
        self._out.errors.print(text, soft_wrap=True)


def _report(out: Output, bot: str, failure: "BotFailed") -> None:
    view = failure.view
    index = len(view.board.moves)
    where = out.say("bot_failed", name=bot, seat=view.seat, move=index)
    if failure.move:
        where += f", {quotable(repr(failure.move))}"
    out.refuse(failure.cause, BROKE_A_RULE, where, move=index, played=failure.move, view=view)
    if not out.as_json:
        rack = display.tiles_text(out, view.rack, view.board.okey)
        indicator = display.indicator_text(out, view.board.indicator)
        for line in (indicator, Text.assemble(out.say("rack"), " ", rack), out.say("join_stand_in")):
            out.errors.print(line, soft_wrap=True)


def _result(out: Output, room: "RoomView") -> Iterator[RenderableType]:
    yield Text(out.say("join_closed" if room.closed else "join_over"), "bold")
    yield display.standings_table(_names(out, room), room.totals, room.settings.teams)


def _names(out: Output, room: "RoomView") -> list[str]:
    def level(bot: str | None) -> str:
        return say(out.language, "common.bot_level", level=say(out.language, f"common.{bot}"))

    return [seat.name or level(seat.bot) if seat else "" for seat in room.seats]
