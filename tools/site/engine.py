"""The engine: Python, the game's modules and their kernels, and the worker that runs them."""

import hashlib
import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import grimp

import okey101
from okey101.server.files import WEB
from okey101.solver.jit import sources
from tools.site.kernels import compile_kernels

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
PACKAGE = Path(okey101.__file__).parent
PYODIDE = PROJECT / "node_modules/pyodide"

_CACHE = PROJECT / ".tools/site"
_PLATFORM = "--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"
_NEED_NUMBA = {"okey101.solver.jit", "okey101.solver.code_cache"}
_OF_PYODIDE = {
    # Some hosts do not know `.mjs` for a script.
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}


def engine_files() -> dict[str, bytes]:
    """By name."""
    files = {name: (PYODIDE / source).read_bytes() for name, source in _OF_PYODIDE.items()}
    files |= {file.name: file.read_bytes() for file in (WEB / "engine").glob("*.js")}
    # Pyodide wants its list of packages, though none of them is shipped.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        shutil.copytree(wheels(), work / "packages")
        shutil.copytree(
            PACKAGE, work / "packages/okey101", ignore=shutil.ignore_patterns("web", "__pycache__")
        )
        shutil.copytree(_kernels(), work / "packages/okey101/solver", dirs_exist_ok=True)
        (work / "modules.txt").write_text("\n".join(_modules()), encoding="utf-8")
        subprocess.run(["node", HERE / "trim.js", work], check=True)
        return files | {archive.name: archive.read_bytes() for archive in work.glob("*.zip")}


def wheels() -> Path:
    """The folder that they are unpacked in. pip refuses one that has not the hash in `wheels.txt`."""

    def install(folder: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--root-user-action=ignore", *_PLATFORM]
        # They are for another Python, so they cannot clash with what this one has.
        pip.append("--no-warn-conflicts")
        wanted = ["--require-hashes", "--only-binary=:all:", "--no-compile", "-r", str(HERE / "wheels.txt")]
        subprocess.run([*pip, *wanted, "--target", folder], check=True)

    return _kept("wheels", [(HERE / "wheels.txt").read_bytes()], install)


def _kernels() -> Path:
    files = [*sources(PACKAGE / "bots/rollout"), HERE / "kernels.py"]
    tools = [version(name).encode() for name in ("numba", "llvmlite", "ziglang")]
    return _kept("kernels", [*tools, *sorted(file.read_bytes() for file in files)], compile_kernels)


def _kept(name: str, inputs: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills, once for these inputs."""
    folder = _CACHE / f"{name}-{hashlib.sha256(b''.join(inputs)).hexdigest()[:12]}"
    if not folder.exists():
        _CACHE.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=_CACHE) as scratch:
            (made := Path(scratch, name)).mkdir()
            make(made)
            # Another build may have been faster.
            if not folder.exists():
                made.rename(folder)
    return folder


def _modules() -> list[str]:
    """All of the package that the host can come to import, also from inside a function."""
    graph = grimp.build_graph("okey101", cache_dir=None)
    return sorted(
        graph.find_upstream_modules("okey101.browser", as_package=True) - _NEED_NUMBA
        | graph.find_descendants("okey101.browser")
    )
