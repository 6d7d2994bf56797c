"""Cases computed by another implementation of the rules, from the folder that OKEY101_CASES names."""

import json
import os
from pathlib import Path

from tests.cli.commands import run_process


def cases_and_answers(command, file):
    text = (Path(os.environ["OKEY101_CASES"]) / file).read_text(encoding="utf-8")
    cases = [json.loads(line) for line in text.splitlines()]
    return zip(cases, run_process(command, "-", "--json", given=text).answers, strict=True)


def test_records():
    for case, answer in cases_and_answers("replay", "records.jsonl"):
        assert {key: answer[key] for key in case["expect"]} == case["expect"], case["case"]


def test_racks():
    for case, answer in cases_and_answers("solve", "racks.jsonl"):
        assert (answer["value"], answer["pairs"]) == (case["value"], case["pairs"]), case
