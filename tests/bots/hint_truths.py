"""What each hint's sentence claims, checked by the rules and by exhaustive search, without the solver."""

from collections import Counter

from msgspec.structs import replace

from okey101.rules.hand import play, play_all, score, view
from okey101.rules.moves import Discard, Draw, Return, Show, Swap, Take
from okey101.rules.tiles import FULL_SET, in_order, points
from okey101.rules.turn import preview
from okey101.rules.view import View
from tests.solver.exhaustive import KINDS, biggest, lays, turn_views


class Advised:
    """A hint, played out. `last` is the view before its last move, and `end` the hand after it."""

    def __init__(self, hand, hint):
        self.seat, self.okey, self.moves = hand.board.on_turn, hand.board.okey, hint.moves
        self.details, self.tile = hint.details, hint.details.get("tile")
        self.before_last = play_all(hand, hint.moves[:-1])
        self.first, self.last = view(hand, self.seat), view(self.before_last, self.seat)
        self.end = play(self.before_last, hint.moves[-1])
        self.left = self.end.racks[self.seat]

    def makes(self, kind):
        return any(isinstance(move, kind) for move in self.moves)

    def is_fined(self, tile):
        return len(play(self.before_last, Discard(self.seat, tile)).board.fines) > len(self.last.board.fines)

    def discards_freely(self):
        return self.moves[-1] == Discard(self.seat, self.tile) and not self.is_fined(self.tile)

    def expects_another_turn(self):
        """If the three others draw, a tile is left."""
        return len(self.end.stock) > 3

    def higher(self):
        return {tile for tile in self.left if points(tile, self.okey) > points(self.tile, self.okey)}

    def new_opening(self):
        return None if self.first.board.openings[self.seat] else self.end.board.openings[self.seat]


def size(seen, kind, rack, keep):
    return biggest(rack, lays(rack, seen.board.okey, seen.board.rules, kind), seen.board.taken, keep)


def can_open(seen):
    board = seen.board
    return not board.openings[seen.seat] and any(
        size(seen, kind, seen.rack, keep=1) >= board.minimum(seen.seat, kind) for kind in KINDS
    )


def can_use(seen):
    """Whether the taken tile can reach the table."""
    return any(turn_views(seen)) if seen.board.openings[seen.seat] else can_open(seen)


def can_use_offered(a):
    return can_use(preview(a.first, Take(a.seat)))


def chances(a, tile):
    """The unseen tiles after whose draw `tile` could leave the rack in the next turn."""
    board = replace(a.last.board, turn=a.last.board.turn + 4)
    shown = [board.indicator, *sum(board.piles, ()), *(each for meld in board.melds for each in meld.tiles)]
    unseen = Counter(FULL_SET) - Counter([*shown, *a.last.rack])

    def leaves_with(drawn):
        rack = in_order((*a.last.rack, drawn))
        return any(seen.rack.count(tile) < rack.count(tile) for seen in turn_views(View(a.seat, rack, board)))

    return sum(copies for drawn, copies in unseen.items() if leaves_with(drawn))


def finishes(a, with_okey):
    return a.end.board.over and not a.left and ("okey" in score(a.end)[a.seat].doubles) == with_okey


def shows(a):
    new = a.end.board.fines[len(a.first.board.fines) :]
    return a.makes(Show) and (a.seat, -101, a.tile) in [(fine.seat, fine.points, fine.tile) for fine in new]


def takes(a):
    return a.moves[0] == Take(a.seat) and a.tile == a.first.board.offered


def opens(a, kind):
    return (opening := a.new_opening()) and (opening.kind, opening.size) == (kind, a.details["size"])


def holds_back(a):
    """The tiles that are shown stay on the rack, and could all be laid before the same discard."""
    held = Counter(a.details["tiles"])
    could_lay = (
        Counter(a.last.rack) - Counter(seen.rack) for seen in turn_views(a.last) if a.tile in seen.rack
    )
    return a.discards_freely() and held and held <= Counter(a.left) and held in could_lay


def would_be_fined(a):
    """Some way of laying the held tiles makes the discard fit."""
    held = Counter(a.details["tiles"])
    return any(
        seen.board.fits(a.tile) and len(seen.rack) > 1 and Counter(a.last.rack) - Counter(seen.rack) == held
        for seen in turn_views(a.last)
    )


def keeps(a, kind):
    """The discard takes nothing from the best that the rack could open with."""
    is_closed = not a.last.board.openings[a.seat] and not a.end.board.over
    same = size(a.last, kind, a.left, keep=0) == size(a.last, kind, a.last.rack, keep=1)
    return a.discards_freely() and is_closed and same


def is_stuck(a):
    if not (a.discards_freely() and a.expects_another_turn() and a.higher()):
        return False
    own = chances(a, a.tile)
    return all(chances(a, tile) > own for tile in a.higher())


TRUTHS = {
    "finish": lambda a: finishes(a, with_okey=False),
    "finish_with_okey": lambda a: finishes(a, with_okey=True),
    "show": shows,
    "return": lambda a: a.makes(Return) and a.tile == a.first.board.taken and not can_use(a.first),
    "draw": lambda a: a.makes(Draw) and a.tile == a.first.board.offered and not can_use_offered(a),
    "draw_rather": lambda a: a.makes(Draw) and a.tile == a.first.board.offered and can_use_offered(a),
    "draw_again": lambda a: a.makes(Draw) and Return(a.seat) in a.first.board.moves[-2:],
    "take_to_open": lambda a: takes(a) and a.new_opening(),
    "take_to_lay": lambda a: takes(a) and len(a.left) < len(a.first.rack),
    "open_melds": lambda a: opens(a, "melds"),
    "open_pairs": lambda a: opens(a, "pairs"),
    "swap": lambda a: a.makes(Swap),
    "wait": lambda a: a.discards_freely() and a.expects_another_turn() and can_open(a.last),
    "keep_okey": lambda a: a.expects_another_turn() and set(a.details["tiles"]) == {a.okey} and holds_back(a),
    "hold_back": lambda a: a.expects_another_turn() and holds_back(a),
    "hold_back_fine": lambda a: holds_back(a) and would_be_fined(a),
    "shed": lambda a: (
        a.discards_freely()
        and len(a.last.rack) < len(a.first.rack)
        and sum(points(tile, a.okey) for tile in a.left) == a.details["points"]
    ),
    "discard": lambda a: a.discards_freely(),
    "discard_fined": lambda a: a.moves[-1].tile == a.tile and all(map(a.is_fined, a.last.rack)),
    "discard_fined_anyway": lambda a: (
        a.moves[-1].tile == a.tile and a.is_fined(a.tile) and not all(map(a.is_fined, a.last.rack))
    ),
    "discard_last": lambda a: a.discards_freely() and a.end.board.over and not a.last.board.stock_size,
    "discard_loose": lambda a: keeps(a, "melds"),
    "discard_unpaired": lambda a: keeps(a, "pairs") and size(a.last, "pairs", a.left, keep=0) >= 4,
    "discard_highest": lambda a: a.discards_freely() and a.last.board.openings[a.seat] and not a.higher(),
    "discard_highest_free": lambda a: a.discards_freely() and a.higher() and all(map(a.is_fined, a.higher())),
    "discard_stuck": is_stuck,
}


def is_true(hand, hint):
    return bool(TRUTHS[hint.reason](Advised(hand, hint)))
