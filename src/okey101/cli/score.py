"""`okey101 score`."""

from collections.abc import Iterator
from typing import Annotated

import typer
from rich.console import RenderableType

from okey101.cli import display
from okey101.cli.language import LanguageOption
from okey101.cli.options import JsonOption, PresetOption, TeamsOption, rules_named
from okey101.cli.output import Output
from okey101.notation.typed_entries import parse_entries
from okey101.rules.match import side_totals
from okey101.rules.scoring import score_ending

_ENTRIES = typer.Argument(
    metavar="ENTRY×4",
    help='In seat order, such as "Ayşe: bitti" "Mehmet: 3 9 12" "Can: çift 5" "Deniz: açmadı". '
    "The words: bitti/finished, elden, çift/pairs, açmadı/unopened, okey, gösterge/indicator, "
    "the numbers left, and +101 for a fine.",
)


def score(
    entries: Annotated[list[str], _ENTRIES],
    teams: TeamsOption = False,
    preset: PresetOption = "default",
    as_json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Score a hand that was played with real tiles."""
    out = Output(as_json, lang)
    with out.reading():
        rules = rules_named(preset)
        names, ending = parse_entries(entries, rules)
    scores = score_ending(ending, rules, teams)
    totals = tuple(each.total for each in scores)

    def for_people() -> Iterator[RenderableType]:
        yield display.scores_table(out, names, scores)
        if teams:
            yield ""
            yield display.standings_table(names, totals, teams)

    out.answer({"scores": totals} | ({"teams": side_totals(totals, teams)} if teams else {}), for_people)
