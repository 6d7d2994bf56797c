import subprocess
import sys

import pytest

from tests.static_host import PROJECT, compressed

pytestmark = pytest.mark.slow


def test_the_site_is_at_most_nine_megabytes_gzipped(built_site):
    sizes = [len(compressed(file.read_bytes())) for file in built_site.rglob("*") if file.is_file()]
    assert 1e6 < sum(sizes) <= 9e6


def test_it_ships_the_licence_of_each_part(built_site):
    text = (built_site / "licences.txt").read_text(encoding="utf-8")
    parts = "Mozilla Public License", "PSF LICENSE", "NumPy Developers", "msgspec-", "Emscripten", "Open Font"
    assert [part for part in parts if part not in text] == []


def test_a_folder_with_other_files_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    command = [sys.executable, "-m", "tools.site", tmp_path]
    result = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert (result.returncode, [file.name for file in tmp_path.iterdir()]) == (1, ["notes.txt"])
    assert "left alone" in result.stderr
