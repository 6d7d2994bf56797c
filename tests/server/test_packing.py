"""Joining a page's files. Node runs what is joined."""

import json
import subprocess
from graphlib import CycleError

import pytest

from okey101.server.packing.pack import pack
from okey101.server.packing.paths import version

SHARED = {
    "lib/packed.js": "export const packed = {};",
    "lib/too-old.js": "",
    "icon.svg": "<svg/>",
}


def packed(files, styles=()):
    return pack("page/main.js", styles, lambda path: (SHARED | files)[path].encode())


def printed(files):
    script = packed(files).files["packed/page/main.js"]
    node = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, timeout=60)
    assert node.stderr == b""
    return node.stdout.decode().splitlines()


def test_modules_run_once_and_in_order_and_keep_their_own_names():
    files = {
        "page/main.js": """import {
  twice as double,
  Box,
} from "../lib/a.js";
import * as b from "../lib/b.js";
import "./effect.js";
/** @type {import("../protocol.js").Site} */
const name = "main";
console.log(name, double(2), new Box().size, b.again(4), b.label, await b.later());
const { late } = await import("./late.js");
console.log(late);""",
        "lib/a.js": """const name = await Promise.resolve("a");
console.log(name);
export function twice(number) { return 2 * number; }
export class Box { size = 3; }""",
        "lib/b.js": """export { twice as again } from "./a.js";\r
const name = "b";\r
export { name as label };\r
export async function later() { return 5; }""",
        "page/effect.js": 'console.log("effect");',
        "page/late.js": """import { twice } from "../lib/a.js";
console.log("late");
export const late = twice(3);""",
    }
    assert printed(files) == ["a", "effect", "main 4 3 8 b 5", "late", "6"]


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        'import thing from "./thing.js";',
        'import { h } from "preact";',
        "const here = import.meta.url;",
        "const loaded = import(name);",
    ],
)
def test_what_would_behave_otherwise_once_joined_is_refused(line):
    with pytest.raises(ValueError, match=r"page/main\.js cannot be joined"):
        packed({"page/main.js": line})


def test_a_cycle_of_imports_is_refused():
    with pytest.raises(CycleError, match=r"page/other\.js"):
        packed({"page/main.js": 'import "./other.js";', "page/other.js": 'import "./main.js";'})


def test_the_source_map_leads_each_line_back_to_its_file():
    files = {
        "page/main.js": 'import {\n  a,\n} from "../lib/a.js";\n/**\n * Why.\n */\nfirst();\n',
        "lib/a.js": "export const a = 1;\nsecond();\n",
    }
    made = packed(files).files
    lines = made["packed/page/main.js"].decode().splitlines()
    starts = {
        section["map"]["sources"][0]: section["offset"]["line"]
        for section in json.loads(made["packed/page/main.js.map"])["sections"]
    }
    assert lines[starts["../../page/main.js"] + 6] == "first();"
    assert lines[starts["../../lib/a.js"] + 1] == "second();"


def test_messages_and_sheets_that_a_module_loads_come_with_the_page():
    files = {
        "page/main.js": """import { packed } from "../lib/packed.js";
const later = () => [loadMessages("pad"), loadStyles("/static/lib/late.css")];
console.log(Object.keys(packed.messages.en).join(), packed.messages.tr.common.home, packed.styles[0]);""",
        "lib/late.css": ".late {}",
    }
    assert printed(files) == ["common,pad,refusal Ana sayfa /static/lib/late.css"]
    assert b".late {}" in packed(files).files["packed/page/main.css"]


def test_sheets_are_joined_in_order_and_a_new_font_gives_them_a_new_address():
    drawing = """url("data:image/svg+xml,<a fill='url(x)'/>")"""
    files = {
        "page/main.js": "",
        "page/page.css": f'@import "../lib/tile.css";\n.page {{ mask: {drawing}; }}',
        "lib/tile.css": '@font-face { src: url("numerals.woff2"); }',
        "lib/numerals.woff2": "one",
    }
    made = packed(files, ["page/page.css"])
    css, font = made.files["packed/page/main.css"].decode(), f"lib/numerals.woff2?v={version(b'one')}"
    assert css.index(f'url("../../{font}")') < css.index(drawing)
    assert "@import" not in css
    assert made.fonts == (font,)
    again = packed(files | {"lib/numerals.woff2": "two"}, ["page/page.css"])
    assert (again.script == made.script, again.styles == made.styles) == (True, False)
