"""Every lesson in English, under each preset and under a mix that no preset has."""

import pytest

from okey101.rules.options import PRESETS, Rules
from tests.web.course import assert_follows, take_course
from tests.web.learner import hurry_bots

pytestmark = pytest.mark.slow

RULES = PRESETS | {"mixed": Rules(add_when_opening=True, okey_swap=True, rising_opening="opponents")}
PASSES = [
    ("default", (1366, 768), "tap"),
    ("kahvehane", (844, 390), "key"),
    ("katlamali", (360, 640), "key"),
    ("mixed", (667, 375), "key"),
]


@pytest.mark.parametrize(("rules", "size", "by"), PASSES)
def test_the_seven_lessons_lead_to_a_real_game(server, new_page, monkeypatch, rules, size, by):
    hurry_bots(monkeypatch)
    assert_follows(take_course(new_page(size, "en"), server, RULES[rules], by), RULES[rules])
