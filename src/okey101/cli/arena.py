"""`okey101 arena`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer
from rich.console import RenderableType
from rich.text import Text

from okey101.cli import display
from okey101.cli.language import LanguageOption
from okey101.cli.options import JsonOption, PresetOption, SeedOption, TeamsOption, rules_named
from okey101.cli.output import BROKE_A_RULE, Output
from okey101.notation.record import Record
from okey101.notation.record_lines import record_line
from okey101.rules.refusal import Refusal
from okey101.rules.seats import SEATS

if TYPE_CHECKING:
    from okey101.analysis.arena import ArenaResult
    from okey101.analysis.arena_duel import Duel, Failure

_RATES = {"score": ".1f", "opened": ".1%", "finished": ".1%", "fined": ".1%"}
# Times differ from run to run, so they stay out of the JSON, which a seed repeats exactly.
_TIMES = {"ms_per_move": ".2f", "ms_per_turn": ".2f"}


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help="novice, greedy, expert, or your own module:Class.")],
    b: Annotated[str, typer.Argument(metavar="B", help="The bot that A is compared with, and plays among.")],
    hands: Annotated[int, typer.Option(min=1, max=1_000_000, help="Deals; each is played twice.")] = 1000,
    seed: SeedOption = 0,
    teams: TeamsOption = False,
    preset: PresetOption = "default",
    records: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every hand here.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, max=61, help="Processes; by default one a core.")] = None,
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Measure the points a hand that bot A saves over bot B, on duplicate deals."""
    from okey101.analysis.arena import run_arena
    from okey101.analysis.arena_bots import factory_named
    from okey101.analysis.arena_duel import Failure

    out = Output(as_json, lang)

    def players(seats_of_a: tuple[int, ...]) -> list[str]:
        return [a if seat in seats_of_a else b for seat in SEATS]

    with out.reading():
        rules = rules_named(preset)
        bots = factory_named(a), factory_named(b)
    with out.reading(), _keeping(records) as keep, display.progress(out, f"{a} – {b}", hands) as advance:

        def on_duel(duel: "Duel") -> None:
            keep(duel.record_a, players(duel.seats))
            keep(duel.record_b, players(()))
            advance()

        result = run_arena(*bots, hands, seed, rules=rules, teams=teams, jobs=jobs, on_duel=on_duel)
        if isinstance(result, Failure):
            keep(result.record, players(result.seats_of_a))
    if isinstance(result, Failure):
        _report(out, result, players(result.seats_of_a))
    else:
        out.answer(_as_json(result), lambda: _for_people(out, a, b, teams, result))
    out.exit()


@contextmanager
def _keeping(path: Path | None) -> Iterator[Callable[[Record, list[str]], object]]:
    """Gives the function that writes a hand, with who sat where, to the file of records."""
    if path is None:
        yield lambda record, players: None
        return
    try:
        with path.open("wb") as file:
            yield lambda record, players: file.write(record_line(record, players=players))
    except OSError as error:
        raise Refusal("cannot_write_file", name=str(path), cause=error.strerror or "") from None


def _report(out: Output, failure: "Failure", players: list[str]) -> None:
    line = record_line(failure.record, players=players).rstrip()
    where = out.say("bot_failed", name=players[failure.seat], seat=failure.seat, move=failure.move)
    out.refuse(failure.refusal, BROKE_A_RULE, where, move=failure.move, record=msgspec.Raw(line))
    if not out.as_json:
        out.show([line.decode()])


def _as_json(result: "ArenaResult") -> dict[str, object]:
    a, b = ({name: getattr(side, name) for name in _RATES} for side in (result.a, result.b))
    return {"hands": result.hands, "gain": result.gain, "ci95": result.ci95, "a": a, "b": b}


def _for_people(out: Output, a: str, b: str, teams: bool, result: "ArenaResult") -> Iterator[RenderableType]:
    gain = f"{result.gain:+.1f}" + ("" if result.ci95 is None else f" ± {result.ci95:.1f}")
    yield Text(out.say("arena_team_gain" if teams else "arena_gain", a=a, b=b, gain=gain), "bold")
    clear = result.ci95 is not None and abs(result.gain) > result.ci95
    better = a if result.gain > 0 else b
    yield out.say("arena_clear" if clear else "arena_unclear", name=better, hands=result.hands)
    table = display.grid("left", "right", "right")
    table.add_row("", a, b, style="bold")
    for name, form in (_RATES | _TIMES).items():
        table.add_row(
            out.say(f"arena_{name}"), *(f"{getattr(it, name):{form}}" for it in (result.a, result.b))
        )
    yield ""
    yield table
