"""Runs, groups and pairs: what makes one, what it is worth and how it may change on the table."""

from typing import Literal

from msgspec import Struct

from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import COLOURS, Tile, face, tile_playing

Kind = Literal["run", "group", "pair"]
End = Literal["low", "high"]

LONGEST_RUN = 13


class Meld(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True, gc=False):
    """Tiles offered as one meld, not yet judged. A run goes from low to high.

    >>> Meld(run=("red12", "red13", "red1")).kind
    'run'
    """

    run: tuple[Tile, ...] | None = None
    group: tuple[Tile, ...] | None = None
    pair: tuple[Tile, ...] | None = None

    def __post_init__(self) -> None:
        if (self.run is None) + (self.group is None) + (self.pair is None) != 2:
            raise ValueError("A meld needs exactly one of `run`, `group` and `pair`")

    @property
    def kind(self) -> Kind:
        return "run" if self.run is not None else "group" if self.group is not None else "pair"

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tuple(self.run or self.group or self.pair or ())


class TableMeld(Struct, frozen=True, gc=False):
    """A legal meld, with all that follows from its tiles."""

    kind: Kind
    tiles: tuple[Tile, ...]
    owner: int
    numbers: tuple[int, ...]
    """What each tile counts as."""
    colour: str | None
    """None for a group."""
    low: tuple[Tile, ...] = ()
    """The tiles that can be added at the low end, the okey included."""
    high: tuple[Tile, ...] = ()
    """The same for the high end, which is where a group grows."""
    swaps: tuple[tuple[Tile, int], ...] = ()
    """Each tile that can replace an okey here, with the place of that okey."""

    @property
    def value(self) -> int:
        return sum(self.numbers)


def judge(kind: Kind, tiles: tuple[Tile, ...], owner: int, okey: Tile, rules: Rules) -> TableMeld:
    """The meld that these tiles make, or a `Refusal`.

    >>> judge("run", ("red12", "red13", "blue6"), 0, okey="blue6", rules=Rules()).value
    26
    """
    meld = _JUDGES[kind](tiles, owner, okey, rules)
    if meld is None:
        raise Refusal(f"not_a_{kind}", tiles=tiles)
    return meld


def with_added(meld: TableMeld, tile: Tile, end: End | None, okey: Tile, rules: Rules) -> TableMeld:
    if meld.kind == "pair":
        raise Refusal("pair_takes_no_tile")
    if meld.kind == "run" and end is None:
        raise Refusal("end_needed")
    at_low = meld.kind == "run" and end == "low"
    if tile not in (meld.low if at_low else meld.high):
        raise Refusal("does_not_fit", tile=tile)
    return judge(meld.kind, (tile, *meld.tiles) if at_low else (*meld.tiles, tile), meld.owner, okey, rules)


def with_swapped(meld: TableMeld, tile: Tile, okey: Tile, rules: Rules) -> TableMeld:
    place = dict(meld.swaps).get(tile)
    if place is None:
        raise Refusal("cannot_swap", tile=tile) if rules.okey_swap else Refusal("swap_is_off")
    return judge(meld.kind, (*meld.tiles[:place], tile, *meld.tiles[place + 1 :]), meld.owner, okey, rules)


def _run(tiles: tuple[Tile, ...], owner: int, okey: Tile, rules: Rules) -> TableMeld | None:
    anchor = next((place for place, tile in enumerate(tiles) if tile != okey), None)
    if anchor is None or not 3 <= len(tiles) <= LONGEST_RUN:
        return None
    colour, number = face(tiles[anchor], okey)
    # Steps run from 1 to 14, where 14 is the 1 that follows 13.
    top = 14 if rules.wrap else 13
    first = (14 if number == 1 and anchor else number) - anchor
    last = first + len(tiles) - 1
    if first < 1 or last > top:
        return None

    def tile_at(step: int) -> Tile:
        return tile_playing(colour, (step - 1) % 13 + 1, okey)

    wanted = [tile_at(step) for step in range(first, last + 1)]
    if any(tile not in (okey, want) for tile, want in zip(tiles, wanted, strict=True)):
        return None
    has_room = len(tiles) < LONGEST_RUN
    return TableMeld(
        "run",
        tiles,
        owner,
        numbers=tuple((step - 1) % 13 + 1 for step in range(first, last + 1)),
        colour=colour,
        low=(tile_at(first - 1), okey) if has_room and first > 1 else (),
        high=(tile_at(last + 1), okey) if has_room and last < top else (),
        swaps=_swaps([(wanted[place], place) for place, tile in enumerate(tiles) if tile == okey], rules),
    )


def _group(tiles: tuple[Tile, ...], owner: int, okey: Tile, rules: Rules) -> TableMeld | None:
    faces = [face(tile, okey) for tile in tiles if tile != okey]
    colours = {colour for colour, _ in faces}
    if len(tiles) not in (3, 4) or len(colours) != len(faces) or len({number for _, number in faces}) != 1:
        return None
    number = faces[0][1]
    missing = [tile_playing(colour, number, okey) for colour in COLOURS if colour not in colours]
    numbers = (number,) * len(tiles)
    if len(tiles) == 3:
        return TableMeld("group", tiles, owner, numbers, None, high=(*missing, okey))
    swaps = _swaps([(tile, tiles.index(okey)) for tile in missing], rules)
    return TableMeld("group", tiles, owner, numbers, None, swaps=swaps)


def _pair(tiles: tuple[Tile, ...], owner: int, okey: Tile, rules: Rules) -> TableMeld | None:
    plain = [tile for tile in tiles if tile != okey]
    if len(tiles) != 2 or len(set(plain)) > 1:
        return None
    colour, number = face(plain[0] if plain else okey, okey)
    swaps = _swaps([(plain[0], tiles.index(okey))] if len(plain) == 1 else [], rules)
    return TableMeld("pair", tiles, owner, (number, number), colour, swaps=swaps)


def _swaps(candidates: list[tuple[Tile, int]], rules: Rules) -> tuple[tuple[Tile, int], ...]:
    return tuple(candidates) if rules.okey_swap else ()


_JUDGES = {"run": _run, "group": _group, "pair": _pair}
