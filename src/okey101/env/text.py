"""A hand as text. Tiles go by the names that the actions use."""

from collections.abc import Iterable, Iterator
from functools import partial

from okey101.locales import Language, say
from okey101.rules.hand import Hand, score
from okey101.rules.seats import SEATS
from okey101.rules.tiles import Tile


def text_of(hand: Hand, language: Language) -> str:
    """The table with the rack of the seat on turn, and at the end with every rack and score."""
    board = hand.board
    lines = [say(language, "env.table", indicator=board.indicator, okey=board.okey, stock=board.stock_size)]
    for seat in SEATS:
        title, *parts = _seat(hand, seat, language)
        lines += [title, *(f"  {part}" for part in parts)]
    return "\n".join(lines)


def _seat(hand: Hand, seat: int, language: Language) -> Iterator[str]:
    board, line = hand.board, partial(say, language)

    def listed(tiles: Iterable[Tile]) -> str:
        return " ".join(f"{tile}*" if tile == board.okey else tile for tile in tiles)

    notes = [line("env.seat", seat=seat, count=board.rack_sizes[seat])]
    if opening := board.openings[seat]:
        notes.append(line(f"env.opened_{opening.kind}", size=opening.size))
    if fines := [fine.points for fine in board.fines if fine.seat == seat]:
        notes.append(line("env.fines", points=sum(fines)))
    if board.over:
        notes.append(line("env.score", points=score(hand)[seat].total))
    elif seat == board.on_turn:
        notes.append(line("env.to_play" if board.phase == "play" else "env.to_draw"))
    yield ", ".join(notes)
    parts = {
        "rack": listed(hand.racks[seat]) if board.over or seat == board.on_turn else "",
        "taken": listed([board.taken]) if board.taken and seat == board.on_turn else "",
        "melds": " | ".join(listed(meld.tiles) for meld in board.melds if meld.owner == seat),
        "discards": listed(board.piles[seat]),
    }
    yield from (f"{line(f'env.{name}')}: {tiles}" for name, tiles in parts.items() if tiles)
