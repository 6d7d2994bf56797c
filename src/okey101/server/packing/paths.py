"""Files by their paths in `web/`, such as `lib/dom.js`, and the links between them."""

import hashlib
import posixpath
from collections.abc import Callable

Read = Callable[[str], bytes]
"""Gives the file at a path."""


def resolve(link: str, source: str) -> str:
    """The path that a relative link in the file `source` leads to.

    >>> resolve("../lib/dom.js", "table/main.js")
    'lib/dom.js'
    """
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), link))


def link_to(path: str, source: str) -> str:
    """The reverse of `resolve`."""
    return "../" * source.count("/") + path


def version(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:12]


def versioned(path: str, body: bytes) -> str:
    """An address that changes whenever the file does, so that a browser may keep the file for good."""
    return f"{path}?v={version(body)}"


def read_text(read: Read, path: str) -> str:
    # A checkout on Windows may have other line ends.
    return read(path).decode().replace("\r\n", "\n")
