"""Runs inside Pyodide: plays a hand, and keeps only the modules that this loaded, as bytecode.

That makes the download a third smaller, and spares the browser compiling them at every start.
"""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/work")
PACKAGES = WORK / "packages"
LOADED_WHEN_NEEDED = (
    "_colorize",
    "_py_warnings",
    "annotationlib",
    "ast",
    "encodings.ascii",
    "encodings.cp437",
    "encodings.utf_8_sig",
    "linecache",
    "msgspec._utils",
    "numpy._core._exceptions",
    "shutil",
    "traceback",
    "warnings",
    "zipfile",
)
"""By an error or a rare path, which one hand does not come to."""
_UNCHECKED_BYTECODE = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def play_a_hand() -> None:
    import okey101
    from okey101 import bots
    from okey101.analysis import review
    from okey101.rules.hand import play, view

    hand, expert = okey101.deal(seed=1), bots.make_bot("expert", effort=0.1)
    bots.hint(view(hand, hand.board.on_turn), 0, 0.1)
    while not hand.board.over:
        hand = play(hand, expert.move(view(hand, hand.board.on_turn)))
    review.review(hand, 0)


def write_archive(name: str, files: dict[str, bytes]) -> None:
    with ZipFile(WORK / name, "w") as archive:
        for path, body in sorted(files.items()):
            if path.endswith(".py"):
                # Only our own code keeps its assertions and docstrings.
                level = 0 if path.startswith("okey101/") else 2
                code = compile(body, path, "exec", dont_inherit=True, optimize=level)
                path, body = f"{path}c", _UNCHECKED_BYTECODE + marshal.dumps(code)
            archive.writestr(ZipInfo(path), body, ZIP_DEFLATED, compresslevel=9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    for name in (*(WORK / "modules.txt").read_text().split(), *LOADED_WHEN_NEEDED):
        importlib.import_module(name)
    play_a_hand()
    loaded = {
        Path(file) for module in list(sys.modules.values()) if (file := getattr(module, "__file__", ""))
    }

    standard = Path(next(entry for entry in sys.path if entry.endswith(".zip")))
    with ZipFile(standard) as archive:
        names = [
            name
            for name in archive.namelist()
            if standard / name in loaded or (name.startswith(("pyodide/", "_pyodide/")) and name[-1] != "/")
        ]
        write_archive("python.zip", {name: archive.read(name) for name in names})

    data = {file for file in (PACKAGES / "okey101").rglob("*") if file.suffix in (".json", ".wasm")}
    files = {str(it.relative_to(PACKAGES)): it.read_bytes() for it in loaded | data if PACKAGES in it.parents}
    numpy = {path: body for path, body in files.items() if path.startswith("numpy/")}
    write_archive("numpy.zip", numpy)
    write_archive("game.zip", {path: body for path, body in files.items() if path not in numpy})


main()
