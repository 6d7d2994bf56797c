"""Seeded random rules, deals and moves, legal or not, for property tests."""

from itertools import combinations

from msgspec.structs import fields

from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import Deal, play, start, view
from okey101.rules.melds import Meld
from okey101.rules.moves import Add, Discard, Draw, Lay, Return, Show, Swap, Take
from okey101.rules.options import Rules
from okey101.rules.tiles import COLOURS, NAMES, NUMBERS, tile_playing
from okey101.rules.turn import is_legal


def random_rules(rng):
    options = {field.name: rng.random() < 0.5 for field in fields(Rules)}
    return Rules(**options | {"rising_opening": rng.choice(["off", "all", "opponents"])})


def random_hand(rng, rules=None):
    return start(deal_from(rng.randbytes(8)), rules or random_rules(rng), teams=rng.random() < 0.5)


def shuffle_hidden(hand, seat, rng):
    """The same position for `seat`, with the tiles that it cannot see in other places."""
    others = [other for other in range(4) if other != seat]
    hidden = [*hand.stock, *(tile for other in others for tile in hand.racks[other])]
    rng.shuffle(hidden)
    racks = list(hand.racks)
    for other in others:
        racks[other] = tuple(hidden.pop() for _ in racks[other])
    drawn = hand.deal.stock[: len(hand.deal.stock) - len(hidden)]
    deal = Deal(hand.deal.dealer, hand.deal.indicator, hand.deal.racks, (*drawn, *hidden))
    return type(hand)(deal, tuple(racks), hand.board)


def _shapes(okey):
    for number in reversed(NUMBERS):
        for size in (4, 3):
            for colours in combinations(COLOURS, size):
                yield "group", [tile_playing(colour, number, okey) for colour in colours]
            for colour in COLOURS:
                if number + size <= 15:
                    yield "run", [tile_playing(colour, (number + i - 1) % 13 + 1, okey) for i in range(size)]


def _fill(rack, okey, shapes):
    rack, melds = list(rack), []
    for wild in (0, 1):
        for kind, wanted in shapes:
            left, tiles = list(rack), []
            for tile in wanted:
                tiles.append(tile if tile in left else okey)
                if tiles[-1] not in left:
                    break
                left.remove(tiles[-1])
            else:
                if tiles.count(okey) <= wild:
                    rack = left
                    melds.append(Meld(**{kind: tuple(tiles)}))
    return tuple(melds)


def candidate_moves(seen, rng):
    """Plausible moves for the seat, table moves first. Many are illegal."""
    seat, rack, board = seen.seat, seen.rack, seen.board
    moves = [Show(seat)]
    if board.phase == "play":
        melds = _fill(rack, board.okey, list(_shapes(board.okey)))
        pairs = _fill(rack, board.okey, [("pair", [tile, tile]) for tile in rack])
        moves += [Lay(seat, some) for some in (melds, pairs, melds[:1], pairs[:1], melds + pairs)]
    for index, meld in enumerate(board.melds):
        moves += [Swap(seat, tile, index) for tile, _ in meld.swaps]
        moves += [Add(seat, tile, index, "low") for tile in meld.low]
        moves += [Add(seat, tile, index, "high") for tile in meld.high]
    rest = [Draw(seat), Draw(seat), Take(seat), Return(seat), Discard(seat, rng.choice(rack or NAMES))]
    rest += [Discard(rng.randrange(4), rng.choice(NAMES)), Add(seat, rng.choice(NAMES), rng.randrange(-1, 9))]
    rng.shuffle(rest)
    return moves + rest


def random_positions(hand, rng):
    """Every position of a hand played by random legal moves, the first and the last included."""
    yield hand
    while not hand.board.over:
        seen = view(hand, hand.board.on_turn)
        hand = play(hand, next(move for move in candidate_moves(seen, rng) if is_legal(seen, move)))
        yield hand
