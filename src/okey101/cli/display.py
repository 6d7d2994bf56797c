"""Tiles, melds, moves and scores, drawn for a terminal. Each reads the same without its colours."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich.console import JustifyMethod
from rich.table import Table
from rich.text import Text

from okey101.cli.output import Output, quotable
from okey101.locales import tile_name
from okey101.rules.match import standings
from okey101.rules.melds import TableMeld
from okey101.rules.moves import Add, Discard, Lay, Move, Swap
from okey101.rules.scoring import Score
from okey101.rules.tiles import FACE, Tile, okey_of

_INKS = {"red": "#c01818", "yellow": "#9a6a00", "blue": "#1550c0", "black": "#101010"}
_SPECIAL_INK = "#106a38"
_IVORY = "#fff8e0"


def tiles_text(out: Output, tiles: Iterable[Tile], okey: Tile | None = None) -> Text:
    """Tiles as they can be typed back: `red 10 11 okey red 13`."""
    words, last_colour = [], None
    for tile in tiles:
        colour, number = FACE[tile] if tile in FACE and tile != okey else (None, 0)
        if colour is None:
            word = tile_name(out.language, "okey" if tile == okey else tile)
        else:
            word = str(number) if colour == last_colour else tile_name(out.language, tile)
        words.append(Text(word, f"bold {_INKS[colour] if colour else _SPECIAL_INK} on {_IVORY}"))
        last_colour = colour
    return Text(" ").join(words)


def indicator_text(out: Output, indicator: Tile) -> Text:
    shown, okey = (tiles_text(out, [tile]) for tile in (indicator, okey_of(indicator)))
    return Text.assemble(out.say("indicator"), " ", shown, ", okey ", okey)


def meld_text(out: Output, meld: TableMeld, okey: Tile) -> Text:
    worth = "" if meld.kind == "pair" else f" = {meld.value}"
    return Text.assemble(tiles_text(out, meld.tiles, okey), worth)


def move_text(out: Output, move: Move, okey: Tile) -> Text:
    key, what, index = f"move_{type(move).__name__.lower()}", Text(), None
    if isinstance(move, Lay):
        what = Text(", ").join(tiles_text(out, meld.tiles, okey) for meld in move.melds)
    if isinstance(move, Add | Swap | Discard):
        what = tiles_text(out, [move.tile], okey)
    if isinstance(move, Add | Swap):
        index = move.meld
    if isinstance(move, Add) and move.end:
        key += f"_{move.end}"
    # The tiles keep their colours wherever the language puts them in the sentence.
    before, _, after = out.say(key, what="\n", index=index).partition("\n")
    return Text.assemble(before, what, after)


def grid(*justified: JustifyMethod) -> Table:
    """A table without lines, with these columns."""
    table = Table(box=None, show_header=False, pad_edge=False)
    for justify in justified:
        table.add_column(justify=justify, overflow="fold")
    return table


def scores_table(out: Output, names: Sequence[str], scores: Sequence[Score]) -> Table:
    table = grid("left", "right", "left", "left")
    for name, score in zip(names, scores, strict=True):
        reasons = [
            out.say(f"score_{score.kind}"),
            *(out.say(f"double_{double}") for double in score.doubles if score.kind == "finished"),
            *(out.say(f"fine_{fine.reason}") for fine in score.fines),
        ]
        total = Text(str(score.total), "bold green" if score.kind == "finished" else "bold")
        working = score_sum(score)
        shown = "" if working == total.plain else f"= {working}"
        table.add_row(quotable(name), total, shown, Text(", ".join(reasons), "dim"))
    return table


def score_sum(score: Score) -> str:
    """The score as a sum that can be checked, such as `(3 + 9 + 12) × 2 + 101`."""
    text = " + ".join(map(str, score.parts))
    factors = [f" × {factor}" for factor in (score.rack_factor, score.table_factor) if factor > 1]
    if factors and len(score.parts) > 1:
        text = f"({text})"
    fines = [f" {'-' if fine.points < 0 else '+'} {abs(fine.points)}" for fine in score.fines]
    return "".join([text, *factors, *fines])


def standings_table(names: Sequence[str], totals: Sequence[int], teams: bool) -> Table:
    table = grid("right", "left", "right")
    for side in standings(totals, teams):
        players = " + ".join(quotable(names[seat]) for seat in side.seats)
        table.add_row(f"{side.place}.", players, Text(str(side.total), "bold"))
    return table


@contextmanager
def progress(out: Output, label: str, total: int | None = None) -> Iterator[Callable[[], None]]:
    """A bar on the terminal, if there is one, that leaves no trace. Gives the function that advances it."""
    if not out.errors.is_terminal:
        yield lambda: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=out.errors, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(label), total=total)
        yield lambda: bar.advance(task)
