"""Links as they come back from chat apps, which take the punctuation around a link for a part of it."""

import re
from collections.abc import Iterable
from urllib.parse import quote

from okey101.live.tokens import CODE_LENGTH

CODE = f"[A-Za-z0-9]{{{CODE_LENGTH}}}"
"""What stands for `{code}` in a page's address. The page itself says if no table has that code."""


def mended(path: str, query: str, addresses: Iterable[str]) -> str | None:
    """The link to the page that a damaged path was meant for, if that is one of these.

    A browser carries the fragment over a redirect by itself, unless its `#` was escaped into the path.

    >>> mended("/T/ABCDEF/).", "hand=2", ["/", "/t/{code}"])
    '/t/ABCDEF?hand=2'
    """
    path, mark, fragment = path.partition("#")
    parts = re.sub(r"[\W_]*$", "", path[:200]).split("/")
    tidy = "/" + "/".join(filter(None, parts))
    for address in addresses:
        pattern = address.replace("{code}", f"({CODE})")
        if found := re.fullmatch(pattern, tidy, re.IGNORECASE | re.ASCII):
            meant = address.replace("{code}", "".join(found.groups()))
            return meant + (f"?{query}" if query else "") + mark + quote(fragment)
    return None
