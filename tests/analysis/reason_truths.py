"""What each reason's sentence claims, checked by the rules and by exhaustive search, without the solver.

Only what a sentence gives as an estimate ("likelier", "could have waited") goes unchecked.
"""

from collections import Counter

from msgspec.structs import replace

from okey101.rules.hand import score, view
from okey101.rules.moves import Add, Lay, Swap, Take
from okey101.rules.tiles import face, in_order, points
from okey101.rules.turn import preview
from okey101.rules.view import View
from tests.analysis.plain_turns import Claim
from tests.solver.exhaustive import cost, turn_ends


def fined(c, reason, tile):
    return c.p.fined(reason) == [(101, tile)] and not c.b.fined(reason)


def opens(c, kind):
    return not c.p.opened and (c.b.opening.kind, c.b.opening.size) == (kind, c.d.size)


def opens_with_adds(c, kind):
    return opens(c, kind) and sum(map(c.b.board.fits, set(c.b.left) - {c.okey})) == c.d.count


def opens_better(c, kind):
    other_kind = c.p.opening.kind != c.b.opening.kind == kind and c.b.opening.size == c.d.size
    return other_kind and c.b.writes == c.d.points < c.d.versus == c.p.writes


def waits(c, kind="melds"):
    return c.p.opening.kind == kind and not c.b.opened and c.b.stock > 0


def opened_too_soon(c):
    places = c.p.count(lambda tile: tile != c.okey and c.p.board.fits(tile) and not c.board.fits(tile))
    can_wait = c.b.size("melds") >= c.board.minimum(c.seat, "melds")
    return waits(c) and can_wait and (c.d.points, c.d.count) == (c.p.writes, places)


def fewer_ways_to_open(c, kind="melds"):
    figures = c.b.ways_to_open(kind) == c.d.count > c.d.versus == c.p.ways_to_open(kind)
    return c.closed and c.exchanged and figures and c.b.ways_to_open() > c.p.ways_to_open()


def fewer_ways_to_pairs(c):
    return fewer_ways_to_open(c, "pairs") and c.d.size == c.b.size("pairs")


def high_single(c):
    only_pairs = c.p.ways_to_open("pairs") and not c.p.ways_to_open("melds")
    no_better = (
        c.d.size == c.p.size("pairs") == c.b.size("pairs") and c.p.ways_to_open() <= c.b.ways_to_open()
    )
    higher = 2 * (points(c.d.other, c.okey) - points(c.d.tile, c.okey)) == c.d.points > 0
    return c.closed and c.exchanged and only_pairs and no_better and higher


def near_meld(c):
    live = in_order(tile for tile in c.wanted if c.b.unseen[tile])
    figures = c.copies(live) == c.d.count > c.d.versus == c.copies(c.needed)
    return c.closed and c.exchanged and live == c.d.tiles and figures


def dead_tile(c, left):
    figures = c.copies(c.wanted) == c.d.count > c.copies(c.d.tiles) == left
    return c.closed and c.exchanged and c.d.tiles and set(c.d.tiles) == set(c.needed) and figures and c.idle


def richer_meld(c):
    most, less = (max(g for t, g in gains.items() if c.b.unseen[t]) for gains in (c.wanted, c.needed))
    return c.closed and c.exchanged and most == c.d.points > c.d.versus == less


def high_spare(c):
    no_better = c.p.size("melds") <= c.b.size("melds") and c.p.ways_to_open() <= c.b.ways_to_open()
    higher = points(c.d.other, c.okey) - points(c.d.tile, c.okey) == c.d.points > 0
    return c.closed and c.exchanged and no_better and c.copies(c.needed) <= c.copies(c.wanted) and higher


def sheds(c):
    return c.p.opened and c.b.writes == c.d.points < c.d.versus == c.p.writes


def next_turn_spoilt(c):
    # A tile that can go nowhere stands for the draw, and is the discard.
    def least(way):
        racks = [rack[:-1] for rack in _after_a_useless_draw(way)]
        return min(map(way.worth, racks)), racks

    (less, racks), (more, _) = least(c.b), least(c.p)
    named = Counter(c.d.tiles) + Counter({c.okey: c.d.okeys})
    ready = any(named <= Counter(c.b.left) - Counter(r) for r in racks if c.b.worth(r) == less)
    return c.d.tiles and ready and less == c.d.points < c.d.versus == more


def _after_a_useless_draw(way):
    return [rack for rack in way.next_turn("fake") if "fake" in rack]


def likelier(c):
    figures = c.b.chances(c.d.tile) == c.d.count > c.d.versus == c.p.chances(c.d.other)
    return c.exchanged and c.b.laying(c.d.tile) == c.d.tiles and figures


def soon_addable(c):
    def fits_after(between):
        board = replace(c.b.board, turn=c.b.board.turn + 4, on_turn=c.seat, phase="play")
        seen = View(c.seat, (between, between), board)
        places = [
            (index, end)
            for index, m in enumerate(board.melds)
            for end in ("low", "high")
            if between in getattr(m, end)
        ]
        return any(preview(seen, Add(c.seat, between, *place)).board.fits(c.d.tile) for place in places)

    likelier = c.b.chances(c.d.tile) > c.p.chances(c.d.other)
    return c.exchanged and likelier and c.d.tiles and all(map(fits_after, c.d.tiles))


def take_cost_okey(c):
    taken = preview(view(c.hand, c.seat), Take(c.seat))
    needs_it = all(rack.count(c.okey) < taken.rack.count(c.okey) for rack in turn_ends(taken))
    return c.p.takes(c.d.tile) and c.b.draws and needs_it and c.d.count == c.board.stock_size


def draw_was_better(c):
    def sheds_more(drawn):
        return len(min(c.b.next_turn(drawn), key=lambda r: (cost(r, c.okey), len(r)))) <= len(c.p.left)

    return c.p.takes(c.d.tile) and c.b.draws and c.b.count(sheds_more) == c.d.count > 0


def fewer_ways_to_finish(c):
    kept = c.d.tiles and Counter(c.d.tiles) <= Counter(c.b.left) - Counter(c.p.left)
    return (
        kept
        and c.d.okeys == c.okeys_kept
        and c.b.ways_to_finish() == c.d.count > c.d.versus == c.p.ways_to_finish()
    )


def finished_early(c):
    return not c.p.left and c.b.left and c.b.stock > 0


def feeds(c):
    risky = c.board.rules.feeding_fine and not c.board.openings[c.neighbour] and not c.p.board.over
    return c.exchanged and risky and c.d.points == 10 * face(c.d.tile, c.okey)[1]


def place_given(c):
    new = all(c.p.board.fits(t) and not c.b.board.fits(t) and c.p.unseen[t] for t in c.d.others)
    rivals = c.board.openings[c.neighbour] or c.board.openings[(c.seat + 3) % 4]
    return c.laid_early() and c.d.others and new and rivals and c.p.stock > 0


def spends_more_okeys(one, other):
    def spent(way):
        tiles = [t for move in way.moves if isinstance(move, Lay) for meld in move.melds for t in meld.tiles]
        return [*tiles, *(move.tile for move in way.moves if isinstance(move, Add))].count(way.okey)

    return spent(one) > spent(other) and one.left.count(one.okey) < other.left.count(one.okey)


TRUTHS = {
    "fitting_discarded": lambda c: fined(c, "fitting_discarded", c.d.tile),
    "okey_discarded": lambda c: fined(c, "okey_discarded", c.okey),
    "tile_returned": lambda c: fined(c, "tile_returned", c.d.tile),
    "okey_returned": lambda c: fined(c, "tile_returned", c.okey),
    "indicator_missed": lambda c: (
        c.b.fined("indicator_shown") == [(-101, c.d.tile)] and not c.p.fined("indicator_shown")
    ),
    "opening_missed": lambda c: opens(c, "melds") and c.d.count == c.b.stock,
    "pairs_opening_missed": lambda c: opens(c, "pairs") and c.d.count == c.b.stock,
    "last_opening_missed": lambda c: opens(c, "melds") and c.p.stock < 4,
    "last_pairs_opening_missed": lambda c: opens(c, "pairs") and c.p.stock < 4,
    "opening_by_taking_missed": lambda c: opens(c, "melds") and c.b.takes(c.d.tile),
    "pairs_opening_by_taking_missed": lambda c: opens(c, "pairs") and c.b.takes(c.d.tile),
    "opening_and_adds_missed": lambda c: opens_with_adds(c, "melds"),
    "pairs_opening_and_adds_missed": lambda c: opens_with_adds(c, "pairs"),
    "opened_too_soon": opened_too_soon,
    "taken_to_open_too_soon": lambda c: (
        waits(c) and c.p.takes(c.d.tile) and c.b.draws and (c.d.points, c.d.count) == (c.p.writes, c.p.stock)
    ),
    "pairs_too_soon": lambda c: (
        waits(c, "pairs") and (c.d.size, c.d.count) == (c.p.opening.size, len(c.p.left))
    ),
    "elden_given_up": lambda c: (
        waits(c)
        and c.d.count == len(c.p.left) > 0
        and not (c.board.rules.elden_only_first and any(c.board.openings))
    ),
    "melds_were_better": lambda c: opens_better(c, "melds"),
    "pairs_were_better": lambda c: opens_better(c, "pairs"),
    "meld_broken": lambda c: c.closed and c.b.size("melds") == c.d.size > c.d.versus == c.p.size("melds"),
    "pair_broken": lambda c: c.closed and c.b.size("pairs") == c.d.size > c.d.versus == c.p.size("pairs"),
    "fewer_ways_to_open": lambda c: fewer_ways_to_open(c) and c.d.versus > 0,
    "no_way_to_open": lambda c: fewer_ways_to_open(c) and c.d.versus == 0,
    "near_meld_broken": lambda c: near_meld(c) and c.d.versus > 0,
    "opening_pair_broken": lambda c: fewer_ways_to_pairs(c) and c.d.size > c.p.size("pairs"),
    "fewer_ways_to_pairs": fewer_ways_to_pairs,
    "high_single_kept": high_single,
    "loose_tile_kept": lambda c: near_meld(c) and not c.needed and c.idle and not c.partnered,
    "idle_tile_kept": lambda c: near_meld(c) and not c.needed and c.idle and c.partnered,
    "dead_tile_kept": lambda c: dead_tile(c, left=0),
    "nearly_dead_tile_kept": lambda c: dead_tile(c, left=1),
    "richer_meld_broken": richer_meld,
    "high_spare_kept": high_spare,
    "high_tile_kept": lambda c: (
        c.p.opened and c.exchanged and c.p.worth([c.d.other]) - c.p.worth([c.d.tile]) == c.d.points > 0
    ),
    "tiles_not_laid": lambda c: sheds(c) and c.d.tiles and Counter(c.d.tiles) <= c.b.laid & Counter(c.p.left),
    "take_missed": lambda c: sheds(c) and c.b.takes(c.d.tile) and c.p.draws,
    "draw_was_better": draw_was_better,
    "next_turn_spoilt": next_turn_spoilt,
    "likelier_tile_thrown": lambda c: likelier(c) and c.d.versus > 0,
    "stuck_tile_kept": lambda c: likelier(c) and c.d.versus == 0,
    "soon_addable_thrown": soon_addable,
    "twin_still_to_come": lambda c: (
        c.exchanged
        and c.b.laying(c.d.tile) == (c.d.tile,)
        and c.b.board.may_lay(c.seat, "pairs")
        and not c.p.chances(c.d.other)
    ),
    "partner_tile_laid": lambda c: (
        c.laid_early() and c.b.chances(c.d.tile) == c.d.count > c.d.versus == c.p.chances(c.d.tile)
    ),
    "okey_kept": lambda c: spends_more_okeys(c.b, c.p),
    "okey_spent": lambda c: spends_more_okeys(c.p, c.b) and c.d.count == c.b.stock > 0,
    "okey_not_taken": lambda c: c.b.takes(c.okey) and c.p.draws,
    "take_cost_okey": take_cost_okey,
    "okey_swap_missed": lambda c: (
        c.b.makes(Swap) > c.p.makes(Swap)
        and any(m.tile == c.d.tile for m in c.b.moves if isinstance(m, Swap))
    ),
    "okey_by_taking_missed": lambda c: c.b.takes(c.d.tile) and c.b.makes(Swap) and c.p.draws,
    "swap_tile_thrown": lambda c: (
        c.p.discard == c.d.tile not in c.p.left
        and c.d.tile in c.b.left
        and any(c.d.tile in dict(meld.swaps) for meld in c.b.board.melds)
    ),
    "finish_missed": lambda c: c.p.left and c.b.finishes() and c.b.discard == c.d.tile,
    "finish_by_taking_missed": lambda c: c.p.draws and not c.b.left and c.b.takes(c.d.tile),
    "finish_with_okey_missed": lambda c: c.p.left and c.b.finishes(with_okey=True),
    "okey_finish_missed": lambda c: (
        c.p.finishes() and c.p.discard == c.d.tile and c.b.finishes(with_okey=True)
    ),
    "okey_finish_by_drawing_missed": lambda c: (
        c.p.finishes()
        and c.p.takes(c.d.tile)
        and c.b.draws
        and c.b.count(lambda drawn: (c.okey,) in c.b.next_turn(drawn)) == c.d.count > 0
    ),
    "finished_without_okey": lambda c: (
        finished_early(c) and c.p.finishes() and c.okey in c.b.left and c.d.count == c.p.stock
    ),
    "finished_before_partner_opened": lambda c: (
        finished_early(c)
        and c.board.teams
        and score(c.p.end)[c.partner].parts == (202,)
        and c.d.count == c.p.stock
    ),
    "finished_before_partner_shed": lambda c: (
        finished_early(c)
        and c.board.teams
        and score(c.p.end)[c.partner].kind in ("opened", "pairs")
        and c.d.count == len(c.hand.racks[c.partner])
    ),
    "fewer_ways_to_finish": lambda c: fewer_ways_to_finish(c) and c.d.versus > 0,
    "no_way_to_finish": lambda c: fewer_ways_to_finish(c) and c.d.versus == 0,
    "feeding_risked": lambda c: feeds(c) and c.d.points > c.d.versus == 10 * face(c.d.other, c.okey)[1],
    "feeding_likelier": feeds,
    "neighbour_fed": lambda c: (
        c.exchanged and c.board.openings[c.neighbour] and c.d.count == len(c.hand.racks[c.neighbour])
    ),
    "neighbour_helped_to_open": lambda c: c.exchanged and not c.board.openings[c.neighbour],
    # The three others draw the stock down to nothing just before the seat's turn.
    "extra_turn_missed": lambda c: c.exchanged and c.d.count == c.p.stock and (c.p.stock + 1) % 4 == 0,
    "place_given": place_given,
}


def is_true(hand, played, best, code, details):
    named = [details.tile, details.other, *details.tiles, *details.others]
    return hand.board.okey not in named and bool(TRUTHS[code](Claim(hand, played, best, details)))
