"""Every lesson in Turkish, under each preset. The screens differ, so these hold the guide's layout too."""

import pytest

from okey101.rules.options import PRESETS
from tests.browsers import first_then_slow
from tests.web.course import assert_follows, take_course
from tests.web.learner import hurry_bots

PASSES = [("default", (360, 640), "key"), ("kahvehane", (390, 844), "tap"), ("katlamali", (667, 375), "key")]


@pytest.mark.parametrize(("preset", "size", "by"), first_then_slow(PASSES))
def test_the_seven_lessons_lead_to_a_real_game(server, new_page, monkeypatch, preset, size, by):
    hurry_bots(monkeypatch)
    assert_follows(take_course(new_page(size, "tr"), server, PRESETS[preset], by), PRESETS[preset])
