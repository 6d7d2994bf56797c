"""`okey101 replay`."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from okey101.cli import display
from okey101.cli.inputs import for_each_hand
from okey101.cli.language import LanguageOption
from okey101.cli.options import FileArgument, JsonOption
from okey101.cli.output import Output
from okey101.notation.record import Record, record_of
from okey101.rules.hand import Hand, score
from okey101.rules.match import totals
from okey101.rules.melds import TableMeld
from okey101.rules.seats import SEATS


def replay(file: FileArgument, as_json: JsonOption = False, lang: LanguageOption = None) -> None:
    """Check every move of each record, and show the table and the scores."""
    out = Output(as_json, lang)
    names = [out.say("seat", seat=seat) for seat in SEATS]
    finished: list[tuple[int, ...]] = []
    teams: set[bool] = set()

    def answer(line: int, _: Record, hand: Hand) -> None:
        board, scores = hand.board, record_of(hand).scores
        data = {"over": board.over, "scores": scores, "melds": [_as_json(meld) for meld in board.melds]}
        out.answer(data, lambda: _for_people(out, line, hand, names))
        if scores and not as_json:
            finished.append(scores)
            teams.add(board.teams)

    for_each_hand(file, out, answer)
    if len(finished) > 1:
        heading = Text(out.say("totals", hands=len(finished)), "bold")
        out.show([heading, display.standings_table(names, totals(finished), all(teams))])
    out.exit()


def _as_json(meld: TableMeld) -> dict[str, object]:
    return {"kind": meld.kind, "tiles": meld.tiles} | ({} if meld.kind == "pair" else {"value": meld.value})


def _for_people(out: Output, line: int, hand: Hand, names: list[str]) -> Iterator[RenderableType]:
    board = hand.board
    heading = Text(out.say("replayed", line=line, moves=len(board.moves)), "bold")
    yield Text.assemble(heading, " ", display.indicator_text(out, board.indicator))
    if board.melds:
        melds = display.grid("right", "left", "left")
        for index, meld in enumerate(board.melds):
            melds.add_row(f"#{index}", names[meld.owner], display.meld_text(out, meld, board.okey))
        yield melds
    if board.over:
        yield display.scores_table(out, names, score(hand))
    else:
        yield out.say("not_over", seat=board.on_turn, stock=board.stock_size)
    yield ""
