"""Tiles as people type them: `kırmızı 10-13, siyah-mavi-sarı 13, okey`."""

import re
from collections.abc import Iterator

from okey101.locales import LANGUAGES, tile_name
from okey101.notation.rack import check_rack
from okey101.notation.words import DASHES, fold, visible
from okey101.rules.refusal import Refusal
from okey101.rules.tiles import COLOURS, FAKE, NUMBERS, TILE, Tile, okey_of

TEXT_LIMIT = 2000

_WILD = "okey"
_SPECIAL = {"okey": _WILD, "joker": _WILD, "sahte": FAKE, "fake": FAKE}
_COLOUR_NAMES = {tile_name(language, colour): colour for language in LANGUAGES for colour in COLOURS}
_NUMBERS = {f"{number:0{width}}": number for number in NUMBERS for width in (1, 2)}

# A dash ties its two sides into one word, even across spaces.
_WORD = re.compile(rf"\S+(?:(?:(?<=[{DASHES}])\s+|\s+(?=[{DASHES}]))\S+)*")
_COLOURS_AND_NUMBERS = re.compile(r"([a-z]+(?:-[a-z]+)*)?([0-9]+(?:-[0-9]+)*)?")


def parse_rack(text: str, indicator: Tile) -> tuple[Tile, ...]:
    """The rack that the text names, or a `Refusal` that quotes the word at fault.

    >>> parse_rack("KIRMIZI 11-13, si-m 7; okey", indicator="blue5")
    ('red11', 'red12', 'red13', 'black7', 'blue7', 'blue6')
    """
    typed = list(_tiles(text))
    if not typed:
        raise Refusal("no_tiles")
    rack = tuple(okey_of(indicator) if tile == _WILD else tile for tile, _ in typed)
    check_rack(rack, indicator, [word for _, word in typed])
    return rack


def parse_indicator(text: str) -> Tile:
    tiles = [tile for tile, _ in _tiles(text)]
    if len(tiles) != 1 or tiles[0] in (_WILD, FAKE):
        raise Refusal("bad_indicator", name=text)
    return tiles[0]


def _tiles(text: str) -> Iterator[tuple[Tile, str]]:
    """Each tile, with the words that named it."""
    colours: list[str] = []
    colour_word, needs_number = "", False
    for word in _words(text):
        folded = "".join(fold(word).split())
        parts = _COLOURS_AND_NUMBERS.fullmatch(folded)
        if parts is None or not folded:
            raise Refusal("stray_dash" if "-" in folded else "unknown_word", word=word)
        letters, digits = parts.groups()
        if letters and needs_number:
            raise Refusal("colour_without_number", word=colour_word)
        if folded in _SPECIAL:
            colours = []
            yield _SPECIAL[folded], word
            continue
        if letters:
            colours = [_colour(name, word) for name in letters.split("-")]
            colour_word = word
        if not colours:
            raise Refusal("number_without_colour", word=word)
        if digits:
            quoted = f"{colour_word} {word}" if needs_number else word
            numbers = _numbers(digits, quoted)
            yield from ((TILE[colour, number], quoted) for colour in colours for number in numbers)
        needs_number = not digits
    if needs_number:
        raise Refusal("colour_without_number", word=colour_word)


def _words(text: str) -> Iterator[str]:
    """The words, less the `okey` of `sahte okey`, which a comma or a line end makes a tile of its own."""
    if len(text) > TEXT_LIMIT:
        raise Refusal("text_too_long", most=TEXT_LIMIT)
    for phrase in re.sub("[,;]", "\n", visible(text)).splitlines():
        words = _WORD.findall(phrase)
        for previous, word in zip(["", *words], words, strict=False):
            if (_SPECIAL.get(fold(previous)), fold(word)) != (FAKE, "okey"):
                yield word


def _colour(start: str, word: str) -> str:
    names = [name for name in _COLOUR_NAMES if fold(name).startswith(start)]
    if not names:
        raise Refusal("unknown_colour", word=word)
    if len(names) > 1:
        raise Refusal("ambiguous_colour", word=word, names=" / ".join(names))
    return _COLOUR_NAMES[names[0]]


def _numbers(digits: str, word: str) -> list[int]:
    try:
        numbers = [_NUMBERS[number] for number in digits.split("-")]
    except KeyError:
        raise Refusal("no_such_number", word=word) from None
    if len(numbers) != 2:
        return numbers
    low, high = numbers
    if low >= high:
        raise Refusal("range_not_rising", word=word)
    return list(range(low, high + 1))
