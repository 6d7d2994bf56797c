"""Whether a rack opens, and which single tiles would make it open."""

from collections import Counter
from collections.abc import Iterable

from okey101.analysis.opening_types import Opener, RackAnswer, RackQuestion
from okey101.notation.typed_tiles import parse_indicator, parse_rack
from okey101.rules.board import Board, Opening
from okey101.rules.hand import RACK_SIZE
from okey101.rules.melds import Meld, TableMeld, judge
from okey101.rules.tiles import FULL_SET, Tile, in_order, okey_of, without
from okey101.solver import best_melds, best_pairs, solve


def answer(question: RackQuestion) -> RackAnswer:
    """The answer, or a `Refusal` that quotes the word at fault.

    >>> found = answer(RackQuestion(indicator="mavi 1", tiles="kırmızı 10-13, si-m-sa 13, siyah 9 10 1"))
    >>> found.value, [opener.tile for opener in found.openers]
    (85, ['yellow10', 'blue2', 'blue10', 'black8', 'black11'])
    """
    indicator = parse_indicator(question.indicator)
    rack = parse_rack(question.tiles, indicator) if question.tiles.strip() else ()
    okey, rules = okey_of(indicator), question.rules
    opponents = (
        None,
        Opening("melds", question.melds_to_beat, turn=0),
        None,
        Opening("pairs", question.pairs_to_beat, turn=0),
    )
    board = Board(rules, False, 0, indicator, okey, 0, (), 0, openings=opponents)
    melds_needed, pairs_needed = board.minimum(0, "melds"), board.minimum(0, "pairs")

    def judged(melds: Iterable[Meld]) -> tuple[TableMeld, ...]:
        return tuple(judge(meld.kind, meld.tiles, 0, okey, rules) for meld in melds)

    melds, pairs = judged(best_melds(rack, okey, rules)), judged(best_pairs(rack, okey))
    value = sum(meld.value for meld in melds)
    opens = value >= melds_needed or len(pairs) >= pairs_needed
    opens_with_all = (
        sum(meld.value for meld in judged(best_melds(rack, okey, rules, keep_discard=False))) >= melds_needed
        or len(best_pairs(rack, okey, keep_discard=False)) >= pairs_needed
    )
    discard, openers = (None, ()) if opens else _outlook(rack, board)
    return RackAnswer(
        indicator,
        okey,
        rack,
        melds,
        value,
        melds_needed,
        pairs,
        pairs_needed,
        opens_with_melds=value >= melds_needed,
        opens_with_pairs=len(pairs) >= pairs_needed,
        lacks_discard=opens_with_all and not opens,
        discard=discard,
        openers=openers,
    )


def _outlook(rack: tuple[Tile, ...], board: Board) -> tuple[Tile | None, tuple[Opener, ...]]:
    """The best discard, if the rack has no room for another tile, and the tiles to wait for."""
    unseen = Counter(without(FULL_SET, [board.indicator, *rack]))
    if len(rack) <= RACK_SIZE:
        return None, _openers(rack, unseen, board)
    # A discarded okey is fined, and it would do the work of any tile kept in its place.
    discards = in_order(set(rack) - {board.okey})
    outlooks = [(tile, _openers(without(rack, [tile]), unseen, board)) for tile in discards]
    discard, openers = max(outlooks, key=lambda each: sum(unseen[opener.tile] for opener in each[1]))
    return discard if openers else None, openers


def _openers(rack: tuple[Tile, ...], unseen: Iterable[Tile], board: Board) -> tuple[Opener, ...]:
    found = []
    for tile in in_order(unseen):
        best = solve((*rack, tile), board.indicator, board.rules)
        value = best.value if best.value >= board.minimum(0, "melds") else None
        pairs = best.pairs if best.pairs >= board.minimum(0, "pairs") else None
        if value or pairs:
            found.append(Opener(tile, value, pairs))
    return tuple(found)
