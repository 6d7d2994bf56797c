"""Typed words, with the differences between keyboards taken out."""

import unicodedata

DASHES = (
    "-\N{HYPHEN}\N{NON-BREAKING HYPHEN}\N{FIGURE DASH}\N{EN DASH}\N{EM DASH}\N{HORIZONTAL BAR}\N{MINUS SIGN}"
)

_PLAIN = str.maketrans({"ı": "i"} | dict.fromkeys(DASHES, "-"))


def visible(text: str) -> str:
    """The text without the unseen marks that come with pasting, and with its letters composed."""
    return unicodedata.normalize("NFC", "".join(char for char in text if unicodedata.category(char) != "Cf"))


def fold(word: str) -> str:
    """The word in small letters without their marks, and with `-` for every dash.

    >>> fold("KIRMIZI"), fold("SİYAH"), fold("açmadı"), fold("10–13")
    ('kirmizi', 'siyah', 'acmadi', '10-13')
    """
    letters = unicodedata.normalize("NFD", word).lower().translate(_PLAIN)
    return "".join(char for char in letters if not unicodedata.combining(char))
