"""All that one page needs, found from its script and its style sheets."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass

from okey101.locales import LANGUAGES, messages
from okey101.server.packing.paths import Read, versioned
from okey101.server.packing.scripts import Module, join_modules, module_graph
from okey101.server.packing.styles import join_styles

_CONTENTS = "lib/packed.js"
_AGE_CHECK = "lib/too-old.js"
_ICON = "icon.svg"
_EVERY_PAGES_AREAS = "common", "refusal"


@dataclass(frozen=True)
class Pack:
    """Paths and addresses are relative to `web/`, and so are the links within the files."""

    files: dict[str, bytes]
    """Those made for the page, by path."""
    script: str
    """A versioned address, as are the rest."""
    styles: str
    age_check: str
    icon: str
    fonts: tuple[str, ...]


def packed_path(script: str, suffix: str) -> str:
    """
    >>> packed_path("table/main.js", ".css")
    'packed/table/main.css'
    """
    return f"packed/{script.removesuffix('.js')}{suffix}"


def pack(script: str, styles: Iterable[str], read: Read) -> Pack:
    """It includes the messages and style sheets that any of the modules loads by name."""
    modules = module_graph(script, read)
    code = "".join(module.body for module in modules.values())
    sheets = _arguments("loadStyles", code)
    areas = dict.fromkeys([*_EVERY_PAGES_AREAS, *_arguments("loadMessages", code)])
    # Only the browser knows its language. The other costs 15 KB, which is less than a round trip.
    words = {language: {area: messages(language, area) for area in areas} for language in LANGUAGES}
    contents = json.dumps({"messages": words, "styles": sheets}, ensure_ascii=False, sort_keys=True)
    modules[_CONTENTS] = Module(f"const packed = {contents};", ["packed"], [], [])

    script_path, styles_path = packed_path(script, ".js"), packed_path(script, ".css")
    joined, source_map = join_modules(modules, script, script_path)
    css, used = join_styles([*styles, *(url.removeprefix("/static/") for url in sheets)], styles_path, read)
    texts = {script_path: joined, f"{script_path}.map": source_map, styles_path: css}
    files = {path: text.encode() for path, text in texts.items()}
    return Pack(
        files,
        script=versioned(script_path, files[script_path]),
        styles=versioned(styles_path, files[styles_path]),
        age_check=versioned(_AGE_CHECK, read(_AGE_CHECK)),
        icon=versioned(_ICON, read(_ICON)),
        fonts=tuple(address for address in used if ".woff2?" in address),
    )


def _arguments(function: str, code: str) -> list[str]:
    """The strings with which the code calls this function."""
    calls = re.findall(rf"\b{function}\(([^()]*)\)", code)
    return sorted(set(re.findall(r'"([^"]+)"', "".join(calls))))
