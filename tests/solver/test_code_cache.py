"""The cache of machine code, tried on a tiny kernel. Each `start` is like a new process."""

import errno
import importlib
import random
import re
import resource
import runpy
import tempfile
from contextlib import contextmanager
from pathlib import Path

import numba
import pytest

import okey101
from okey101.solver import jit
from okey101.solver.code_cache import is_on_disk
from tests.cli.commands import run_process
from tests.solver.sizes import slow

KERNEL = """
from okey101.solver.compiled import entry

@entry
def doubled(number):
    return 2 * number
"""


def hole_in_the_code(data):
    """Blocks that were never written read as zeros. Around these, a data file is still a sound pickle."""
    place = max(data.find(b"\x7fELF"), data.find(b"\xcf\xfa\xed\xfe"), 0)
    return data[:place] + bytes(64) + data[place + 64 :]


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "garbage": lambda data: random.Random(0).randbytes(len(data)),
    "a hole": hole_in_the_code,
}


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs the kernel, and tells whether its code was compiled or loaded."""
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    (tmp_path / "tiny.py").write_text(KERNEL)

    def start(number=21):
        doubled = runpy.run_path(str(tmp_path / "tiny.py"), run_name="__main__")["doubled"]
        assert doubled(number) == 2 * number
        start.is_on_disk = is_on_disk(doubled)
        return "loaded" if doubled.stats.cache_hits else "compiled"

    return start


def spoil(folder, pattern, damage):
    files = list(folder.rglob(pattern))
    assert files
    for file in files:
        file.write_bytes(DAMAGE[damage](file.read_bytes()))


@contextmanager
def no_file_over(size):
    """Writing more fails, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc", slow("*.nb?")])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_repaired(start, tmp_path, pattern, damage):
    start()
    spoil(tmp_path, pattern, damage)
    assert [start(), start()] == ["compiled", "loaded"]


def test_a_full_disk_only_costs_compiling(start, tmp_path):
    with no_file_over(0):
        assert [start(), start()] == ["compiled", "compiled"]
    assert [start(), start()] == ["compiled", "loaded"]
    spoil(tmp_path, "*.nb?", "empty")
    with no_file_over(0):
        assert start() == "compiled"
    assert [start(), start()] == ["compiled", "loaded"]


def test_an_index_whose_code_was_never_written_does_not_load_older_code(start, tmp_path):
    start(21)
    spoil(tmp_path, "*.nbi", "empty")
    (code,) = tmp_path.rglob("*.nbc")
    with no_file_over(code.stat().st_size // 2):
        assert (start(0.25), start.is_on_disk) == ("compiled", False)
    assert (start(0.25), start.is_on_disk) == ("compiled", True)
    assert (start(0.25), start.is_on_disk) == ("loaded", True)


def test_no_folder_for_the_cache_only_costs_compiling(start, monkeypatch):
    def refuse(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)
    assert [start(), start()] == ["compiled", "compiled"]
    assert not start.is_on_disk


@pytest.mark.parametrize("changed", ["rules/fines.py", "solver/masks.py", "bots/rollout/mechanics/state.py"])
def test_a_change_in_other_source_compiles_again(start, tmp_path, monkeypatch, changed):
    file = tmp_path / "package" / changed
    file.parent.mkdir(parents=True)
    file.write_text("FINE = 101")
    monkeypatch.setattr(jit, "_PACKAGE", tmp_path / "package")
    assert [start(), start()] == ["compiled", "loaded"]
    file.write_text("FINE = 102")
    assert start() == "compiled"


def test_the_checksum_covers_all_that_the_kernels_import():
    files = Path(okey101.__file__).parent.rglob("*.py")
    entries = [file for file in files if b"\n@entry" in file.read_bytes()]
    assert entries
    for entry in entries:
        reached = [entry]
        for file in reached:
            for name in re.findall(r"^from (okey101\S*) import", file.read_text("utf-8"), re.MULTILINE):
                if (imported := Path(importlib.import_module(name).__file__)) not in reached:
                    reached.append(imported)
        assert set(reached) <= set(jit.sources(entry.parent))


@pytest.mark.slow
def test_the_solve_command_repairs_an_emptied_cache(tmp_path):
    def solve():
        ran = run_process(
            "solve", "red 5-7 9", "--indicator", "blue5", "--json", NUMBA_CACHE_DIR=str(tmp_path)
        )
        assert (ran.status, ran.answer["value"]) == (0, 18)

    solve()
    spoil(tmp_path, "*.nb?", "empty")
    solve()
    assert all(file.stat().st_size for file in tmp_path.rglob("*.nb?"))
