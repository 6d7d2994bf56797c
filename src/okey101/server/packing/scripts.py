"""Many ES modules as one script, since over HTTP/1.1 every six files cost a round trip.

Each module becomes a function that runs when it is first imported. Its lines stay as they are, but for its
imports and exports. These are found at the start of a line, where the formatter puts them. What a function
cannot do as a module would is refused: a cycle of imports, `export let`, default exports and `import.meta`.
"""

import json
import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

from okey101.server.packing.paths import Read, link_to, read_text, resolve

# Types in JSDoc also say `import("…")`.
_JSDOC = re.compile(r"/\*\*\s.*?\*/", re.DOTALL)
_IMPORT = re.compile(r'^(import|export) (?:(\{[^}]*\}|\* as \w+) from )?"(\.[^"]+)";', re.MULTILINE)
_ON_DEMAND = re.compile(r'(?<![\w$.])import\((\s*)"(\.[^"]+)"')
_DECLARATION = re.compile(r"^export ((?:async )?function\*?|class|const) ([\w$]+)", re.MULTILINE)
_LIST = re.compile(r"^export \{([^}]*)\};", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export)\b.*|(?<![\w$.])import(?:\(|\.meta).*", re.MULTILINE)

_START = """const $started = {};
const $import = (path) => ($started[path] ??= $modules[path]());
const $modules = {
"""


class Module(NamedTuple):
    body: str
    """Of its function, line for line as in its file."""
    exports: list[str]
    """The properties of what that function returns."""
    imports: list[str]
    on_demand: list[str]


def read_module(path: str, source: str) -> Module:
    exports: list[str] = []
    imports: list[str] = []
    on_demand: list[str] = []

    def imported(found: re.Match[str]) -> str:
        keyword, names, link = found.groups(default="")
        imports.append(resolve(link, path))
        module = f'await $import("{imports[-1]}")'
        if keyword == "export":
            exports.extend(f"{new}: ({module}).{old}" for old, new in _renamings(names))
            return _line_ends(found)
        target = names.removeprefix("* as ").replace(" as ", ": ")
        return f"const {target} = {module};" if target else f"{module};"

    def demanded(found: re.Match[str]) -> str:
        on_demand.append(resolve(found[2], path))
        return f'$import({found[1]}"{on_demand[-1]}"'

    def declared(found: re.Match[str]) -> str:
        exports.append(found[2])
        return found[0].removeprefix("export ")

    def listed(found: re.Match[str]) -> str:
        exports.extend(f"{new}: {old}" for old, new in _renamings(found[1]))
        return _line_ends(found)

    body = _JSDOC.sub(_line_ends, source)
    body = _LIST.sub(listed, _DECLARATION.sub(declared, _IMPORT.sub(imported, body)))
    body = _ON_DEMAND.sub(demanded, body)
    if unsupported := _UNSUPPORTED.search(body):
        raise ValueError(f"{path} cannot be joined with other modules: {unsupported[0]}")
    return Module(body, exports, imports, on_demand)


def module_graph(entry: str, read: Read) -> dict[str, Module]:
    """Every module that the entry leads to. Those imported on demand are among them, so that a page which is
    left open over an upgrade never gets a module of another version."""
    modules: dict[str, Module] = {}
    waiting = [entry]
    while waiting:
        path = waiting.pop()
        if path not in modules:
            modules[path] = read_module(path, read_text(read, path))
            waiting += modules[path].imports + modules[path].on_demand
    # This raises a `CycleError` that names the modules.
    TopologicalSorter({path: module.imports for path, module in modules.items()}).prepare()
    return modules


def join_modules(modules: Mapping[str, Module], entry: str, target: str) -> tuple[str, str]:
    """The script that belongs at the path `target`, and the source map that shows a debugger its files."""
    script, sections = _START, []
    for path, module in modules.items():
        script += f'async "{path}"() {{\n'
        offset = {"line": script.count("\n"), "column": 0}
        sections.append({"offset": offset, "map": _line_for_line(link_to(path, target), module.body)})
        script += f"{module.body}\nreturn {{ {', '.join(module.exports)} }};\n}},\n"
    # See lib/too-old.js.
    script += f'}};\nif (!globalThis.browserIsTooOld) await $import("{entry}");\n'
    script += f"//# sourceMappingURL={target.rpartition('/')[2]}.map\n"
    return script, json.dumps({"version": 3, "sections": sections})


def _line_for_line(source: str, body: str) -> dict[str, object]:
    # In a source map `AAAA` is the source's first line, and `AACA` the line after the last one.
    return {"version": 3, "sources": [source], "names": [], "mappings": "AAAA" + ";AACA" * body.count("\n")}


def _renamings(names: str) -> Iterable[tuple[str, str]]:
    """Each name in a list such as `{ a, b as c }`, and what it becomes."""
    return ((old, new or old) for old, new in re.findall(r"([\w$]+)(?: as ([\w$]+))?", names))


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")
