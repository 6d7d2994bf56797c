"""What the groups of tiles on a player's rack are worth, read as the player means them."""

from collections.abc import Sequence
from contextlib import suppress

from okey101.rules.board import Board
from okey101.rules.melds import Kind, Meld, judge
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import Tile, without
from okey101.rules.view import View
from okey101.tables.messages import GroupWorth, Worth


def worth(request_id: str, seen: View, groups: Sequence[tuple[Tile, ...]]) -> Worth:
    """A group with a tile that is no longer on the rack makes no meld: the rack may just have changed."""
    read = tuple(_read(group, seen) for group in groups)
    melds = [each for each in read if each]
    return Worth(
        id=request_id,
        groups=read,
        melds_value=sum(each.value for each in melds if each.meld.kind != "pair"),
        pairs=sum(each.meld.kind == "pair" for each in melds),
    )


def pairs_held(rack: Sequence[Tile], okey: Tile) -> int:
    """As many as `best_pairs` finds, which the server's own process cannot ask: it does not load Numba."""
    others = [tile for tile in rack if tile != okey]
    twins, okeys = len(others) - len(set(others)), len(rack) - len(others)
    # One tile is kept to discard.
    return min(twins + okeys, max(len(rack) - 1, 0) // 2)


def _read(tiles: tuple[Tile, ...], seen: View) -> GroupWorth | None:
    try:
        without(seen.rack, tiles)
    except Refusal:
        return None
    board = seen.board
    if len(tiles) == 2:
        return _as("pair", tiles, board)
    # With two okeys the same tiles can be a run and a group.
    readings = [_as("run", tiles, board) or _as("run", tiles[::-1], board), _as("group", tiles, board)]
    return max(filter(None, readings), key=lambda reading: reading.value, default=None)


def _as(kind: Kind, tiles: tuple[Tile, ...], board: Board) -> GroupWorth | None:
    with suppress(Refusal):
        return GroupWorth(Meld(**{kind: tiles}), judge(kind, tiles, 0, board.okey, board.rules).value)
    return None
