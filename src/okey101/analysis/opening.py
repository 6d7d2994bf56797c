"""Whether a rack opens, and which single tiles would make it open."""

from collections import Counter
from collections.abc import Iterable

from okey101.analysis.opening_types import Opener, RackAnswer, RackQuestion
from okey101.notation.typed_tiles import parse_indicator, parse_rack
from okey101.rules.board import Board, Opening
from okey101.rules.hand import RACK_SIZE
from okey101.rules.melds import Meld, TableMeld, judge
from okey101.rules.tiles import FULL_SET, Tile, in_order, okey_of, without
from okey101.solver import best_melds, best_pairs, pairs_after_draw, values_after_draw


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
    # A discarded okey is fined, and it would do the work of any tile kept in its place.
    discards = in_order(set(rack) - {board.okey}) if len(rack) > RACK_SIZE else (None,)
    draws, values = in_order(unseen), values_after_draw(rack, board.okey, board.rules.wrap, discards)
    outlooks = [
        (tile, _openers(without(rack, [tile] if tile else []), draws, by_draw, board))
        for tile, by_draw in zip(discards, values, strict=True)
    ]
    discard, openers = max(outlooks, key=lambda each: sum(unseen[opener.tile] for opener in each[1]))
    return discard if openers else None, openers


def _openers(
    rack: tuple[Tile, ...], draws: Iterable[Tile], values: dict[Tile, int], board: Board
) -> tuple[Opener, ...]:
    melds_needed, pairs_needed = board.minimum(0, "melds"), board.minimum(0, "pairs")
    counts, found = pairs_after_draw(rack, board.okey), []
    for tile in draws:
        value = values[tile] if values[tile] >= melds_needed else None
        pairs = counts[tile] if counts[tile] >= pairs_needed else None
        if value or pairs:
            found.append(Opener(tile, value, pairs))
    return tuple(found)
