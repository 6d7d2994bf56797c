"""Turkish and English messages, for the commands and the pages alike.

Each language has flat JSON files by area. The key `refusal.draw_first` is `draw_first` in `refusal.json` or
in a `refusal_*.json`. The blanks `{tile}` and `{tiles}` take tiles and are filled with their spoken names.
"""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

Language = Literal["tr", "en"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


def messages(language: Language, area: str) -> dict[str, str]:
    """All the messages of one area; none for an unknown area."""
    return _areas(language).get(area, {})


@cache
def _areas(language: Language) -> dict[str, dict[str, str]]:
    areas: dict[str, dict[str, str]] = {}
    for file in (files(__name__) / language).iterdir():
        area = file.name.removesuffix(".json").partition("_")[0]
        areas.setdefault(area, {}).update(json.loads(file.read_bytes()))
    return areas


def say(language: Language, key: str, /, **details: object) -> str:
    """The message with its blanks filled.

    >>> say("tr", "refusal.not_on_rack", tile="red5")
    'Istakanda kırmızı 5 yok.'
    """
    area, _, name = key.partition(".")
    if isinstance(tile := details.get("tile"), str):
        details["tile"] = tile_name(language, tile)
    if isinstance(tiles := details.get("tiles"), Iterable):
        details["tiles"] = ", ".join(tile_name(language, tile) for tile in tiles)
    return messages(language, area)[name].format_map(details)


def tile_name(language: Language, tile: str) -> str:
    colour = tile.rstrip("0123456789")
    return f"{messages(language, 'common')[colour]} {tile.removeprefix(colour)}".rstrip()
