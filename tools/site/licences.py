"""The notices that must travel with what the site is made of."""

import json

from okey101.server.files import WEB
from tools.site.engine import HERE, PROJECT, PYODIDE, wheels


def licences() -> bytes:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    notices = {
        "okey101": PROJECT / "LICENSE",
        "Barlow Semi Condensed, the tiles' numerals": WEB / "lib/numerals-licence.txt",
        f"Pyodide {pyodide}. Its source is at https://github.com/pyodide/pyodide/tree/{pyodide}": (
            HERE / "notices/pyodide.txt"
        ),
        "Python and the libraries in it, as a part of Pyodide": HERE / "notices/python.txt",
        "Zstandard, as a part of Pyodide": HERE / "notices/zstandard.txt",
        "Emscripten and HACL*, as a part of Pyodide": HERE / "notices/emscripten.txt",
        "musl, as a part of Pyodide": HERE / "notices/musl.txt",
    }
    folder = wheels()
    for file in sorted(folder.glob("*.dist-info/licenses/**/*")):
        if file.is_file():
            notices[file.relative_to(folder).as_posix().replace(".dist-info/licenses/", ": ")] = file
    rule = "=" * 80
    parts = (
        f"{rule}\n{title}\n{rule}\n\n{file.read_text(encoding='utf-8')}" for title, file in notices.items()
    )
    # A host may name no encoding for plain text, and the mark then tells the browser.
    return "\n\n".join(parts).encode("utf-8-sig")
