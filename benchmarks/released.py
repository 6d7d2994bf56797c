"""The first release's code, from git, to measure today's against."""

import io
import subprocess
import sys
import tarfile
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from msgspec import convert, to_builtins

from okey101 import Move, View

RELEASE = "25bebdc"
_PACKAGE = "okey101_released"
_FOLDER = Path(__file__).parents[1] / ".tools" / f"release-{RELEASE}"
"""It is kept, so that its kernels are compiled once."""


def source_archive() -> tarfile.TarFile:
    """Its folder `src`."""
    archive = subprocess.run(["git", "archive", RELEASE, "src"], check=True, stdout=subprocess.PIPE).stdout
    return tarfile.open(fileobj=io.BytesIO(archive))


@cache
def released(module: str = "") -> ModuleType:
    """A module such as `.bots`. The package has another name, so that it runs beside today's."""
    if not (_FOLDER / _PACKAGE).exists():
        with source_archive() as archive:
            for member in archive:
                if member.name.endswith((".py", ".json")) and (file := archive.extractfile(member)):
                    path = _FOLDER / member.name.replace("src/okey101", _PACKAGE)
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(file.read().replace(b"okey101", _PACKAGE.encode()))
    if str(_FOLDER) not in sys.path:
        sys.path.append(str(_FOLDER))
    return import_module(_PACKAGE + module)


def released_view(view: View) -> Any:
    return convert(to_builtins(view), released().View)


class ReleasedExpert:
    """The release's expert, as a bot for today's arena."""

    def __init__(self, seed: int) -> None:
        _warm_up()
        self._expert = released().make_bot("expert", seed)

    def move(self, view: View) -> Move:
        move: Move = convert(to_builtins(self._expert.move(released_view(view))), Move)
        return move


@cache
def _warm_up() -> None:
    released(".bots").warm_up_search()
