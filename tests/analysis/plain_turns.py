"""Two turns from one position, played out by the rules and measured by exhaustive search."""

from collections import Counter
from functools import cache, cached_property

from msgspec.structs import replace

from okey101.rules.hand import play_all, score
from okey101.rules.moves import Draw, Return, Take
from okey101.rules.tiles import FULL_SET, NAMES, in_order, points, without
from okey101.rules.view import View
from tests.solver.exhaustive import biggest, lays, melds_in, turn_ends


class Way:
    """One of the two turns, played out on the whole hand. A drawn tile is left out of `left`."""

    def __init__(self, hand, moves):
        self.seat, self.moves, self.start = hand.board.on_turn, moves, hand.board
        self.end = play_all(hand, moves)
        self.board, self.okey = self.end.board, hand.board.okey
        self.draws = isinstance(moves[-1], Draw)
        self.left = (play_all(hand, moves[:-1]) if self.draws else self.end).racks[self.seat]
        self.discard = None if self.draws else moves[-1].tile
        self.opened, self.stock = self.board.openings[self.seat], self.board.stock_size
        self.opening = None if self.start.openings[self.seat] else self.opened
        self.factor = 2 if self.opened and self.opened.kind == "pairs" else 1
        self.writes = self.worth(self.left)
        self.laid = Counter(t for meld in self.board.melds for t in meld.tiles)
        self.laid -= Counter(t for meld in self.start.melds for t in meld.tiles)
        shown = [*sum(self.board.piles, ()), *(t for meld in self.board.melds for t in meld.tiles)]
        self.unseen = Counter(FULL_SET) - Counter([self.board.indicator, *shown, *self.left])

    def worth(self, tiles):
        return self.factor * sum(points(tile, self.okey) for tile in tiles)

    def makes(self, kind):
        return sum(isinstance(move, kind) for move in self.moves)

    def takes(self, tile):
        return self.makes(Take) and not self.makes(Return) and tile == self.start.offered

    def fined(self, reason):
        new = self.board.fines[len(self.start.fines) :]
        return [(f.points, f.tile) for f in new if (f.seat, f.reason) == (self.seat, reason)]

    def finishes(self, with_okey=False):
        return not self.left and ("okey" in score(self.end)[self.seat].doubles) == with_okey

    def size(self, kind, *drawn, keep=0):
        return _size(in_order((*self.left, *drawn)), self.okey, self.board.rules, kind, keep)

    def next_turn(self, *drawn):
        """Each rack that it could be left with, before the discard, after drawing this in its next turn."""
        board = replace(self.board, turn=self.board.turn + 4, on_turn=self.seat, phase="play")
        return _turn_ends(View(self.seat, in_order((*self.left, *drawn)), board))

    def count(self, holds):
        return sum(copies for tile, copies in self.unseen.items() if holds(tile))

    def ways_to_open(self, *kinds):
        needed = {kind: self.board.minimum(self.seat, kind) for kind in kinds or ("melds", "pairs")}
        return self.count(lambda t: any(self.size(kind, t, keep=1) >= needed[kind] for kind in needed))

    def ways_to_finish(self):
        return self.count(lambda drawn: any(len(rack) == 1 for rack in self.next_turn(drawn)))

    def laying(self, tile):
        """The unseen tiles that share a meld of three or a pair with it, and after which it can be laid."""
        return in_order(
            drawn
            for drawn in self.unseen
            if drawn != self.okey
            and _go_together(tile, drawn, self.okey, self.board.rules.wrap)
            and any(r.count(tile) < (*self.left, drawn).count(tile) for r in self.next_turn(drawn))
        )

    def chances(self, tile):
        return self.count(self.laying(tile).__contains__)

    def gains(self, tile, other_way):
        """By each tile that makes a meld of three with this one and another, the points that it adds."""
        found = {}
        for drawn in (
            each for each in NAMES if each != self.okey and (*self.left, self.discard).count(each) < 2
        ):
            plain = in_order(each for each in (*self.left, drawn) if each != self.okey)
            melds = melds_in(plain, self.okey, self.board.rules.wrap)
            if drawn != tile and any(len(m.tiles) == 3 and {tile, drawn} <= set(m.tiles) for m in melds):
                found[drawn] = self.size("melds", drawn) - other_way.size("melds", drawn)
        return {drawn: gain for drawn, gain in found.items() if gain > 0}


@cache
def _size(rack, okey, rules, kind, keep):
    return biggest(rack, lays(rack, okey, rules, kind), keep=keep)


_turn_ends = cache(turn_ends)


def _go_together(tile, other, okey, wrap):
    return tile == other or any(
        len(m.tiles) == 3 for m in melds_in(in_order((tile, other, okey)), okey, wrap)
    )


class Claim:
    """`p` is the turn that was played, `b` the better one, and `d` the details of the sentence."""

    def __init__(self, hand, played, best, details):
        self.hand, self.p, self.b, self.d = hand, Way(hand, played), Way(hand, best), details
        self.board, self.seat, self.okey = hand.board, hand.board.on_turn, hand.board.okey
        self.neighbour, self.partner = (self.seat + 1) % 4, (self.seat + 2) % 4

    @property
    def exchanged(self):
        """`tile` was thrown, and `other` should have been."""
        return (self.p.discard, self.b.discard) == (self.d.tile, self.d.other) and self.d.tile != self.d.other

    @property
    def closed(self):
        return self.p.discard == self.d.tile and not self.p.opened and not self.b.opened

    @cached_property
    def wanted(self):
        return self.b.gains(self.d.tile, self.p)

    @cached_property
    def needed(self):
        return self.p.gains(self.d.other, self.b)

    def copies(self, tiles):
        return sum(self.b.unseen[tile] for tile in tiles)

    @property
    def idle(self):
        """The melds are worth as much without `other`."""
        rest = without(self.p.left, [self.d.other])
        return _size(in_order(rest), self.okey, self.board.rules, "melds", 0) == self.p.size("melds")

    @property
    def partnered(self):
        rest = set(without(self.p.left, [self.d.other])) - {self.okey}
        return any(_go_together(self.d.other, tile, self.okey, self.board.rules.wrap) for tile in rest)

    @property
    def okeys_kept(self):
        return max(self.b.left.count(self.okey) - self.p.left.count(self.okey), 0)

    def laid_early(self):
        early = (self.p.laid - self.b.laid) & Counter(self.b.left)
        okeys = min(early[self.okey], self.okeys_kept)
        return self.d.tiles and Counter(self.d.tiles) <= early and self.d.okeys == okeys
