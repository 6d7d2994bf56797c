"""Both languages have every message, and every refusal in the source has its sentence."""

import ast
import json
from collections import Counter
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest

import okey101
from okey101.locales import LANGUAGES, messages
from okey101.rules.fines import Reason
from okey101.rules.melds import Kind
from okey101.rules.scoring import Double, ScoreKind

PACKAGE = Path(okey101.__file__).parent
FILES = sorted({file.name for file in PACKAGE.glob("locales/*/*.json")})
NODES = [node for file in PACKAGE.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes()))]


def pairs(language, name):
    return json.loads((PACKAGE / "locales" / language / name).read_bytes(), object_pairs_hook=list)


def blanks(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


def calls(function):
    """Each call of this function or method that starts with a string: that string, and the keywords."""
    for node in NODES:
        if isinstance(node, ast.Call) and ast.unparse(node.func) == function and node.args:
            first = node.args[0]
            for choice in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                if isinstance(choice, ast.Constant):
                    yield choice.value, {keyword.arg for keyword in node.keywords}


@pytest.mark.parametrize("name", FILES)
def test_both_languages_have_every_message_with_the_same_blanks(name):
    turkish, english = ({key: blanks(text) for key, text in pairs(each, name) if text} for each in LANGUAGES)
    assert turkish == english


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_hides_another(language):
    keys = Counter(
        (Path(name).stem.partition("_")[0], key) for name in FILES for key, _ in pairs(language, name)
    )
    assert [key for key, count in keys.items() if count > 1] == []


def unsaid(area, uses):
    """The uses that lack their message, or a value for one of its blanks. `**` may give any."""
    known = messages("en", area)
    assert uses
    return [
        key for key, given in uses if key not in known or not (None in given or blanks(known[key]) <= given)
    ]


def test_every_refusal_has_its_sentence_and_fills_its_blanks():
    uses = list(calls("Refusal"))
    uses += [(code, {"cause"}) for code, _ in calls("StorageError")]
    uses += [(code, {"limit"}) for code, _ in calls("PerAddress")]
    uses += [(f"not_a_{kind}", {"tiles"}) for kind in get_args(Kind)]
    assert unsaid("refusal", uses) == []


def test_every_sentence_has_its_refusal():
    strings = {node.value for node in NODES if isinstance(node, ast.Constant)}
    pages = "".join(file.read_text(encoding="utf-8") for file in PACKAGE.glob("web/**/*.js"))
    unused = {code for code in messages("en", "refusal") if code not in strings and code not in pages}
    assert unused <= {f"not_a_{kind}" for kind in get_args(Kind)}


def test_the_commands_have_every_message():
    uses = list(calls("out.say"))
    for prefix, names in {"score": ScoreKind, "double": Double, "fine": Reason}.items():
        uses += [(f"{prefix}_{name}", set()) for name in get_args(names)]
    assert unsaid("cli", uses) == []
