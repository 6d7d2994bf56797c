"""Where each lesson begins. What is said there is in `web/lessons/scripts-*.js`, which name these tiles."""

from collections import Counter
from hashlib import sha256
from typing import Literal

from msgspec import Struct

from okey101.rules.hand import RACK_SIZE, Deal, Hand, play, start, view
from okey101.rules.melds import Meld
from okey101.rules.moves import Discard, Draw, Lay
from okey101.rules.options import Rules
from okey101.rules.seats import SEATS, before
from okey101.rules.tiles import FAKE, FULL_SET, Tile, okey_of
from okey101.tables.bystander import bystander_move

LessonName = Literal["melds", "opening", "okey", "adding", "taking", "pairs", "finishing"]
SEAT = 0
"""The learner's."""


class Turn(Struct, frozen=True):
    """One that was played before the lesson. Without a `discard` it ends as the bots' turns do."""

    lays: tuple[Meld, ...] = ()
    discard: Tile | None = None


class Position(Struct, frozen=True, kw_only=True):
    indicator: Tile = "yellow2"
    rack: str
    """The learner's, less what they played in `earlier`."""
    draws: str
    """What the learner draws, from their first turn on."""
    earlier: tuple[Turn, ...]
    """From the first turn of the hand to the left neighbour's last."""


def _tiles(names: str) -> tuple[Tile, ...]:
    return tuple(names.split())


def _run(colour: str, first: int, last: int) -> Meld:
    return Meld(run=tuple(f"{colour}{number}" for number in range(first, last + 1)))


def _group(number: int, colours: str = "red yellow blue") -> Meld:
    return Meld(group=tuple(f"{colour}{number}" for colour in colours.split()))


def _pairs(names: str) -> tuple[Meld, ...]:
    return tuple(Meld(pair=(tile, tile)) for tile in _tiles(names))


POSITIONS: dict[LessonName, Position] = {
    "melds": Position(
        rack="red5 red6 red7 blue9 blue10 blue11 red12 black12 yellow12 black3 black4 "
        "red1 red11 yellow1 yellow6 yellow8 blue2 blue4 blue13 black10 black13",
        draws="yellow5 red8",
        earlier=(Turn(discard="black7"),),
    ),
    "opening": Position(
        rack="red10 red11 red12 yellow9 blue9 black9 black4 black5 black6 black7 blue6 blue7 "
        "yellow13 black13 red2 red5 red8 yellow1 yellow4 blue3 blue12",
        draws="yellow4 blue8",
        earlier=(Turn(discard="black1"),),
    ),
    "okey": Position(
        indicator="blue5",
        rack="red11 red13 blue6 red6 black6 fake yellow9 yellow10 yellow11 yellow12 black2 black3 black4 "
        "blue5 yellow7 red8 yellow2 yellow4 blue9 black8 black12",
        draws="blue1",
        earlier=(Turn(discard="red3"),),
    ),
    "adding": Position(
        rack="yellow7 yellow8 yellow9 yellow10 red13 yellow13 blue13 blue4 blue5 blue6 black5 black6 black7 "
        "black9 black11 red8 red1 red4 blue2 blue12 black2",
        draws="yellow12 blue10",
        earlier=(
            Turn((_run("black", 10, 13), Meld(run=("red7", "yellow3", "red9")), _group(11))),
            Turn(discard="blue1"),
        ),
    ),
    "taking": Position(
        rack="blue10 blue11 blue12 red13 yellow13 black13 red8 yellow8 black4 black6 red2 red3 "
        "red9 yellow4 yellow6 yellow10 blue1 blue5 blue7 black2 black11",
        draws="black8",
        earlier=(Turn(discard="black5"),),
    ),
    "pairs": Position(
        rack="red4 red4 blue7 blue7 black9 black9 yellow11 yellow11 "
        "red2 red6 red8 red12 yellow1 yellow5 yellow8 blue1 blue3 blue10 black2 black6 black13",
        draws="yellow5 blue10",
        earlier=(Turn(discard="yellow13"),),
    ),
    "finishing": Position(
        rack="yellow4 blue4 red10 black11 blue6",
        draws="blue6 black4",
        earlier=(
            Turn(
                (
                    _run("black", 10, 13),
                    _group(11),
                    _run("red", 7, 9),
                    _run("blue", 1, 4),
                    _run("black", 3, 5),
                )
            ),
            Turn(_pairs("yellow5 yellow6 black7 black8 red13 blue13 black1 blue7")),
            Turn(),
            Turn(
                (_run("yellow", 8, 13), _run("blue", 8, 10), _group(12, "red blue black"), _run("red", 2, 5)),
                discard="blue6",
            ),
            Turn(),
            Turn(),
            Turn(),
        ),
    ),
}
_LEFT_HOLDS = "red1"
"""The lowest of all tiles, and so what the left neighbour discards in the lesson's second turn."""


def first_position(name: LessonName, rules: Rules) -> Hand:
    """The learner is on turn, and has yet to draw."""
    position = POSITIONS[name]
    hand = start(_deal(position), rules)
    for turn in position.earlier:
        seat = hand.board.on_turn
        if hand.board.phase == "draw":
            hand = play(hand, Draw(seat))
        if turn.lays:
            hand = play(hand, Lay(seat, turn.lays))
        hand = play(hand, Discard(seat, turn.discard) if turn.discard else bystander_move(view(hand, seat)))
    return hand


def _deal(position: Position) -> Deal:
    starter = (SEAT - len(position.earlier)) % len(SEATS)
    racks: list[list[Tile]] = [[] for _ in SEATS]
    racks[SEAT] += _tiles(position.rack)
    racks[before(SEAT)].append(_LEFT_HOLDS)
    for number, turn in enumerate(position.earlier):
        seat = (starter + number) % len(SEATS)
        racks[seat] += [tile for meld in turn.lays for tile in meld.tiles]
        # The learner discarded what they had drawn.
        if turn.discard and seat != SEAT:
            racks[seat].append(turn.discard)
    draws = _tiles(position.draws)
    spare = _spare(position.indicator, [*draws, *(tile for rack in racks for tile in rack)])
    for seat, rack in enumerate(racks):
        rack += [spare.pop(0) for _ in range(RACK_SIZE + (seat == starter) - len(rack))]
    # The starter does not draw, and nobody takes a discard before the learner's last draw.
    first_draw = (SEAT - starter - 1) % len(SEATS)
    for number, tile in enumerate(draws):
        spare.insert(first_draw + number * len(SEATS), tile)
    return Deal(before(starter), position.indicator, tuple(map(tuple, racks)), tuple(spare))


def _spare(indicator: Tile, named: list[Tile]) -> list[Tile]:
    """The other tiles, in a fixed mixed order. Those that would need explaining come last, out of reach."""
    special = indicator, okey_of(indicator), FAKE
    left = enumerate((Counter(FULL_SET) - Counter([indicator, *named])).elements())
    mixed = sorted(left, key=lambda each: (each[1] in special, sha256(repr(each).encode()).digest()))
    return [tile for _, tile in mixed]
