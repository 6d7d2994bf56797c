"""Names and chat as people type them."""

import unicodedata

from okey101.rules.refusal import Refusal

LONGEST_NAME = 20
LONGEST_CHAT = 200

# These could turn the text around them back to front.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# These come along with pasted text, or pass for letters, and show nothing. Joiners stay: emoji need them.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u115f\u1160\u200b\u200e\u200f\u2060\u2800\u3164\ufeff\uffa0"))


def clean_text(typed: str) -> str:
    """One line of composed letters, without control characters. Empty if nothing visible is left."""
    spaced = " ".join(unicodedata.normalize("NFC", typed.translate(_INVISIBLE)).split())
    kept = "".join(
        letter
        for letter in spaced
        if unicodedata.category(letter) != "Cc" and unicodedata.bidirectional(letter) not in _DIRECTION_MARKS
    )
    return kept.strip() if any(unicodedata.category(letter)[0] not in "CZM" for letter in kept) else ""


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    if not name:
        raise Refusal("name_needed")
    if len(name) > LONGEST_NAME:
        raise Refusal("name_too_long", limit=LONGEST_NAME)
    return name
