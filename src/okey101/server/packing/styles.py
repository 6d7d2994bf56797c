"""Many style sheets as one."""

import re
from collections.abc import Iterable

from okey101.server.packing.paths import Read, link_to, read_text, resolve, versioned

_IMPORT = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
# An address with a scheme, such as `data:`, is matched only so that nothing inside it is taken for a file.
_URL = re.compile(r"""url\("\w+:[^"]*"\)|url\(["']?([\w.][\w./-]*)["']?\)""")


def join_styles(paths: Iterable[str], target: str, read: Read) -> tuple[str, list[str]]:
    """The sheet that belongs at the path `target`, and the versioned addresses of the files that it uses."""
    used: list[str] = []

    def inline(path: str) -> str:
        def relink(found: re.Match[str]) -> str:
            if not found[1]:
                return found[0]
            file = resolve(found[1], path)
            used.append(versioned(file, read(file)))
            return f'url("{link_to(used[-1], target)}")'

        text = _URL.sub(relink, read_text(read, path))
        return f"/* {path} */\n" + _IMPORT.sub(lambda found: inline(resolve(found[1], path)), text)

    return "\n".join(map(inline, paths)), list(dict.fromkeys(used))
