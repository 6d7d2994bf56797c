"""Telling people apart by their names, from each other and from bots."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count

from okey101.live.text import LONGEST_NAME

ERASED_NAME = "?"
"""Stands where the name of someone who erased themselves stood."""

# Turkish dotless i, and the Cyrillic and Greek letters that are drawn like Latin ones.
_LOOKALIKES = str.maketrans("ıаеорсухіѕвкмнтαβεικνορτυχ", "iaeopcyxisbkmhtabeikvoptux")
_LEVEL = "(acemi|orta|usta|novice|medium|expert)"
_BOT_WITH_LEVEL = re.compile(rf"b[o0]t\d*{_LEVEL}\d*|{_LEVEL}b[o0]t\d*")
_BOT_ALONE = re.compile(r"b[o0]t\d*")


def looks(name: str) -> str:
    """What is left of a name at a glance: no case, accents, spaces or punctuation.

    >>> looks("AYŞE.") == looks("ayse")
    True
    """
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, letters)) or name


def is_bot_label(name: str) -> bool:
    """Whether it reads as a bot's level on the pages, such as "Usta bot", in either order."""
    return _BOT_WITH_LEVEL.fullmatch(looks(name)) is not None


def passes_for_bot(name: str) -> bool:
    """Also a plain "Bot 2", which only a program may call itself."""
    return is_bot_label(name) or _BOT_ALONE.fullmatch(looks(name)) is not None


def distinct_name(name: str, others: Iterable[str]) -> str:
    """The name, with a number if someone else has one that looks the same.

    >>> distinct_name("Ayşe", ["AYSE", "Ayşe 2"])
    'Ayşe 3'
    """
    taken = set(map(looks, others))
    if looks(name) not in taken:
        return name
    numbered = (f"{name[: LONGEST_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(each for each in numbered if looks(each) not in taken)
