"""Whether a rack opens, and which single tiles would make it open."""

from collections.abc import Iterable, Iterator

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
    (85, ['red9', 'blue2', 'black8', 'black11'])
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
        discards_first=len(rack) > RACK_SIZE,
        openers=() if opens else tuple(_openers(rack, board)),
    )


def _openers(rack: tuple[Tile, ...], board: Board) -> Iterator[Opener]:
    kept = [without(rack, [tile]) for tile in set(rack)] if len(rack) > RACK_SIZE else [rack]
    for tile in in_order(set(without(FULL_SET, [board.indicator, *rack]))):
        solutions = [solve((*rest, tile), board.indicator, board.rules) for rest in kept]
        value, pairs = max(each.value for each in solutions), max(each.pairs for each in solutions)
        by_melds, by_pairs = value >= board.minimum(0, "melds"), pairs >= board.minimum(0, "pairs")
        if by_melds or by_pairs:
            yield Opener(tile, value if by_melds else None, pairs if by_pairs else None)
