"""The examples and tables of the manual, and the examples in docstrings, are run."""

import doctest
import importlib
import json
import re
import shlex
import subprocess
from pathlib import Path

import msgspec
import pytest

import okey101
from okey101.rules.board import Board
from tests.cli.commands import OKEY101, environment, run
from tests.positions import judged, refused, tiles
from tests.samples import doc_blocks, doc_text
from tests.solver.sizes import slow

SOURCE = Path(okey101.__file__).parents[1]
MODULES = [
    ".".join(file.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for file in sorted(SOURCE.glob("okey101/**/*.py"))
    if b">>> " in file.read_bytes()
]
COMMANDS = [
    example
    for page in ("commands.md", "rules.md")
    for block in doc_blocks(page, "console")
    for example in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", block, re.MULTILINE)
]


def table(page, first_heading):
    """The cells of each row of the table whose first column has this heading."""
    rows = re.search(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", doc_text(page), re.MULTILINE)[1]
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in rows.splitlines()]


@pytest.mark.parametrize("module", MODULES)
def test_docstrings(module):
    results = doctest.testmod(importlib.import_module(module))
    assert results.attempted and not results.failed


def shown_in_a_shell(command):
    variables = environment(PATH=str(Path(OKEY101).parent))
    ran = subprocess.run(command, shell=True, env=variables, capture_output=True)
    return (ran.stdout + ran.stderr).decode()


def shown_in_this_process(command):
    """Of a shell's ways, the examples use only `echo TEXT | okey101 ...`."""
    words = shlex.split(command)
    ran = run(*words[words.index("okey101") + 1 :], given=words[1] + "\n" if words[0] == "echo" else "")
    return ran.out + ran.err


@pytest.mark.parametrize(
    ("command", "expected", "shown_by"),
    [slow(*example, shown_in_a_shell, id=f"shell: {example[0][:30]}") for example in COMMANDS]
    # The arena starts processes wherever it runs.
    + [pytest.param(*it, shown_in_this_process, id=it[0][:30]) for it in COMMANDS if " arena " not in it[0]],
)
def test_commands(tmp_path, monkeypatch, command, expected, shown_by):
    (text,) = doc_blocks("records.md", "json")
    record = json.loads(text)
    (tmp_path / "hand.json").write_text(text)
    (tmp_path / "begun.json").write_text(json.dumps(record | {"moves": record["moves"][:1], "scores": None}))
    monkeypatch.chdir(tmp_path)
    shown = shown_by(command)
    assert doctest.OutputChecker().check_output(
        expected, shown, doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    ), shown


def test_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(doc_text("python-api.md"), {}, "python-api.md", None, 0)
    results = doctest.DocTestRunner().run(examples)
    assert results.attempted and not results.failed


def test_the_python_page_has_every_public_name_and_only_what_the_board_has():
    assert set(okey101.__all__) <= set(re.findall(r"`(\w+)", doc_text("python-api.md")))
    named = [
        name for names, _ in table("python-api.md", "On the board") for name in re.findall(r"`(\w+)", names)
    ]
    assert named and set(named) <= set(dir(Board))


def test_each_row_of_typed_tiles_means_one_thing():
    for typed, _ in table("commands.md", "Typed"):
        assert len({tiles(text) for text in re.findall("`(.*?)`", typed)}) == 1


def test_the_table_of_melds():
    for kind, typed, worth, _ in table("rules.md", "Kind"):
        text = f"{kind}: {typed.strip('`')}"
        if worth == "–":
            with refused(f"not_a_{kind}"):
                judged(text)
        else:
            assert judged(text).value == int(worth)


def test_the_table_of_house_rules():
    rows = table("rules.md", "Option")
    for column, rules in enumerate(okey101.PRESETS.values(), 1):
        assert {row[0].strip("`"): json.loads(row[column]) for row in rows} == msgspec.structs.asdict(rules)
