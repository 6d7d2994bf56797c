import pytest
from playwright.sync_api import expect

from tests.site.visitor import install
from tests.web.learner import Learner
from tests.web.table_hands import PHONE

pytestmark = pytest.mark.slow


def test_a_lesson_is_left_resumed_and_finished_with_no_connection(static_host, new_page):
    page = install(new_page(PHONE, "en"), static_host)
    static_host.stop()
    Learner.begin(page, static_host.url, "opening").follow("loner")
    learner = Learner.begin(page, static_host.url)
    assert learner.says == "loner"
    assert "open" in learner.follow()
    learner.press("next-lesson")
    assert Learner.at(page, "okey").says == "indicator"
    page.goto(static_host.url)
    expect(page.locator("[data-action=learn]")).to_contain_text("Lesson 3/7")
