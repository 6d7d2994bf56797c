"""Score entries as people type them: `Ayşe: bitti okey`, `Can: çift 5 +101`."""

import re
from collections import Counter
from collections.abc import Sequence

from okey101.notation.entries import Entry, ending_of
from okey101.notation.words import fold, visible
from okey101.rules.fines import Fine, for_showing
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Ending, OpeningKind
from okey101.rules.seats import SEATS

_WORDS = {
    "bitti": "finished",
    "finished": "finished",
    "elden": "elden",
    "cift": "pairs",
    "pairs": "pairs",
    "acmadi": "unopened",
    "acamadi": "unopened",
    "unopened": "unopened",
    "okey": "okey",
    "gosterge": "indicator",
    "indicator": "indicator",
}
_NUMBER = re.compile(r"([+-]?)([0-9]+)")
_MOST_DIGITS = 4


def parse_entries(texts: Sequence[str], rules: Rules) -> tuple[tuple[str, ...], Ending]:
    """The four names and the ending, or a `Refusal` that names the entry at fault.

    >>> names, ending = parse_entries(["A: bitti", "B: 3 9 12", "C: çift 5", "D: açmadı"], Rules())
    >>> names, ending.opened
    (('A', 'B', 'C', 'D'), ('melds', 'melds', 'pairs', None))
    """
    if len(texts) != len(SEATS):
        raise Refusal("four_entries_needed", have=len(texts))
    names, entries, fines = zip(*(_parse(text, seat, rules) for seat, text in enumerate(texts)), strict=True)
    return names, ending_of(entries, [fine for own in fines for fine in own], names)


def _parse(text: str, seat: int, rules: Rules) -> tuple[str, Entry, list[Fine]]:
    name, _, words = (part.strip() for part in visible(text).rpartition(":"))
    if not name:
        raise Refusal("entry_without_name", word=text)
    said: Counter[str] = Counter()
    left: list[int] = []
    fines: list[Fine] = []
    for word in re.findall(r"[^\s,;]+", words):
        if meaning := _WORDS.get(fold(word)):
            said[meaning] += 1
        elif not (number := _NUMBER.fullmatch(fold(word))):
            raise Refusal("unknown_entry_word", name=name, word=word)
        elif len(number[2]) > _MOST_DIGITS:
            raise Refusal("number_too_large", name=name, word=word)
        elif number[1]:
            fines.append(Fine(seat, "other", int(number[0])))
        else:
            left.append(int(number[0]))
    try:
        fines += [fine for _ in range(said["indicator"]) for fine in for_showing(rules, seat)]
    except Refusal:
        raise Refusal("entry_shows_indicator", name=name) from None
    return name, _entry(said, tuple(left), name), fines


def _entry(said: Counter[str], left: tuple[int, ...], name: str) -> Entry:
    if said["unopened"] and said["pairs"]:
        raise Refusal("unopened_with_pairs", name=name)
    opened: OpeningKind | None = None if said["unopened"] else "pairs" if said["pairs"] else "melds"
    finished = bool(said["finished"] or said["elden"])
    with_okey = finished and said["okey"] > 0
    return Entry(
        opened=opened,
        finished=finished,
        with_okey=with_okey,
        elden=said["elden"] > 0,
        left=left,
        okeys=said["okey"] - with_okey,
    )
