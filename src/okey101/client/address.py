"""Where a table is, from its link as people copy it."""

import ipaddress
import re
import unicodedata
from typing import NamedTuple
from urllib.parse import urlsplit

from okey101.live.tokens import is_code
from okey101.rules.refusal import Refusal

_LINK = re.compile(r"(?:(\w+)://)?((?:\[[\da-f:]+\]|[\w.-]+)(?::\d+)?)/+t/+(\w+)", re.IGNORECASE)
_LONGEST = 2000


class Address(NamedTuple):
    origin: str
    code: str

    def __str__(self) -> str:
        return f"{self.origin}/t/{self.code}"


def read_link(typed: str) -> Address:
    """The first link in the text. What follows the code is dropped, so a person's private link is harmless.

    >>> print(read_link(" Gel: <HTTP://Localhost:8101/t/abc234/?from=chat#secret> "))
    http://localhost:8101/t/ABC234
    """
    found = _LINK.search(unicodedata.normalize("NFKC", typed[:_LONGEST]))
    # A server cannot live under a path, so a match that follows a slash is no host.
    if found is None or found.string[: found.start()].endswith(("/", "@")):
        raise Refusal("not_a_table_link")
    scheme, host, code = (found[1] or "").lower(), found[2], found[3].upper()
    if scheme not in ("", "http", "https") or not is_code(code):
        raise Refusal("not_a_table_link")
    try:
        parts = urlsplit(f"//{host}")
        is_local = _is_local(parts.hostname or "", parts.port)
    except ValueError:
        raise Refusal("not_a_table_link") from None
    return Address(f"{scheme or ('http' if is_local else 'https')}://{host.lower()}", code)


def _is_local(host: str, port: int | None) -> bool:
    """Whether a link without a scheme is one of a computer nearby, which has no certificate."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return "." not in host or host.endswith(".local") or port not in (None, 443)
    return True
