"""Which language a command speaks."""

import locale
import os
from typing import Annotated

import typer

from okey101.locales import Language

LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", case_sensitive=False, help="Turkish or English. The default follows the locale."),
]


def choose_language(flag: Language | None) -> Language:
    """The flag if it was given, else Turkish in a Turkish locale, else English."""
    if flag:
        return flag
    # The variables hold even where their locale is not installed. Windows has none, and says `Turkish_…`.
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    name = next(variables, None) or locale.setlocale(locale.LC_CTYPE)
    return "tr" if name.lower().startswith(("tr", "turkish")) else "en"
