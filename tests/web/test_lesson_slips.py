"""A wrong move in a lesson is stopped with its reason, and leaves a way on."""

import pytest
from playwright.sync_api import expect

from okey101.rules.options import PRESETS
from tests.browsers import serious_axe_faults
from tests.web.course import assert_guide_is_clear
from tests.web.learner import Learner, hurry_bots


@pytest.fixture
def begin(server, new_page, monkeypatch):
    hurry_bots(monkeypatch)

    def at_step(lesson, step, preset="default"):
        learner = Learner.begin(new_page((360, 640), "en"), server.url, lesson, PRESETS[preset])
        return skip_to(learner, step)

    return at_step


def skip_to(learner, step):
    learner.follow(step, learner.by_key)
    return learner


def stopped(learner, why):
    learner.expect_stopped(why)
    assert_guide_is_clear(learner.page)


def test_a_wrong_tile_in_a_meld_is_explained_and_dragging_mends_it(begin):
    learner = begin("melds", "make_run")
    stopped(learner.drag(learner.tile("red11"), learner.slot(2)), "make_run_why")
    learner.drag(learner.tile("red11"), learner.slot(16))
    learner.drag(learner.tile("blue11"), learner.slot(2))
    assert learner.says == "make_group"
    expect(learner.page.locator("[data-touch]")).to_have_count(0)
    stopped(skip_to(learner, "first_draw").press("take"), "take_useless_fined")
    assert serious_axe_faults(learner.page) == []
    stopped(skip_to(learner, "extend").throw("red8"), "arrange_first")
    assert skip_to(learner, "done").press("draw").says == "done"
    assert learner.can_draw


def test_melds_and_near_melds_are_kept_and_an_opening_is_not_passed_up(begin):
    learner = begin("opening", "loner")
    stopped(learner.press("lay-melds"), "refused")
    expect(learner.guide).to_contain_text("Your melds make 82; you need 101")
    expect(learner.toast).to_have_count(0)
    stopped(learner.throw("red11"), "keep_meld")
    stopped(learner.throw("blue7"), "keep_near")
    learner.throw("blue12")
    stopped(skip_to(learner, "sort_again").throw("yellow1"), "open_first")
    assert skip_to(learner, "take_back").press("take-back").says == "open"
    skip_to(learner, "done")


def test_a_wrong_answer_is_corrected_and_the_okey_is_kept(begin):
    learner = begin("okey", "find_okey", "kahvehane")
    stopped(learner.tap(learner.tile("fake")), "find_okey_why")
    assert learner.tap(learner.tile("blue6")).says == "use_okey"
    stopped(skip_to(learner, "own_draw").press("take"), "take_useless")
    stopped(learner.press("draw").throw("blue6"), "discard_okey")
    skip_to(learner, "done")


def test_a_fitting_tile_is_not_discarded_and_the_highest_is(begin):
    learner = begin("adding", "add_later", "kahvehane")
    stopped(learner.throw("black9"), "discard_fitting")
    stopped(learner.throw("red8"), "keep_swap")
    expect(learner.press("add-all").guide).to_contain_text("You opened in this turn")
    stopped(skip_to(learner, "add").throw("red4"), "lay_first")
    stopped(skip_to(learner, "highest").throw("red4"), "keep_low")
    assert learner.press("take-back").says == "add"
    skip_to(learner, "done")


def test_a_discard_is_taken_only_to_open(begin):
    learner = begin("taking", "choose")
    stopped(learner.press("take"), "take_short")
    stopped(skip_to(learner, "choose_again").press("draw"), "take_it")
    stopped(learner.press("take").press("return"), "return_why_fined")
    skip_to(learner, "done")


def test_turning_the_screen_or_sorting_early_leaves_room_for_the_next_meld(begin):
    learner = begin("melds", "make_group")
    learner.page.set_viewport_size({"width": 640, "height": 360})
    expect(learner.page.locator(".game")).to_have_attribute("data-rows", "2")
    assert learner.settle().says == "make_group"
    assert ["blue9", "blue10", "blue11"] in learner.groups
    heard = learner.press("sort-melds").follow(by=learner.by_key)
    assert "extend" in heard
    assert "stirred" not in heard


def too_early(learner, act):
    """The move is not made, and the guide says its step again."""
    says, step = learner.says, learner.step
    stopped(act(), says)
    expect(learner.guide).to_contain_text("Not yet.")
    assert learner.step == step


def test_a_found_tile_goes_to_the_gap_that_is_tapped(begin):
    learner = begin("okey", "use_okey")
    assert learner.tap(learner.slot(learner.slots.index("red11") + 1)).says == "find_fake"
    learner.tap(learner.tile("fake")).tap(learner.slot(learner.slots.index("black6") + 1))
    assert learner.says == "show"


def test_an_early_draw_or_sort_skips_no_teaching(begin):
    learner = begin("melds", "aim")
    expect(learner.page.locator(".stock > .well")).to_have_css("box-shadow", "none")
    too_early(learner, lambda: learner.press("draw"))
    too_early(learner, lambda: learner.press("take"))
    heard = learner.press("sort-melds").follow("first_draw", learner.by_key)
    assert heard == ["aim", "points", "run", "group_made", "wrap", "first_draw"]
    expect(learner.page.locator(".stock > .well")).not_to_have_css("box-shadow", "none")


def test_the_indicator_is_not_shown_or_passed_over_before_its_step(begin):
    learner = begin("okey", "indicator")
    too_early(learner, lambda: learner.press("indicator"))
    assert "fake_used" in learner.press("sort-melds").follow("show", learner.by_key)
    too_early(learner, lambda: learner.press("draw"))
    too_early(skip_to(learner, "okey_costs"), lambda: learner.throw("red8"))


def test_tiles_are_not_added_before_their_step(begin):
    learner = begin("finishing", "lay_meld")
    too_early(learner, lambda: learner.press("add-all"))


@pytest.mark.parametrize(
    ("lesson", "step", "pressed", "meant"),
    [("pairs", "open_pairs", "lay-melds", "Open pairs"), ("opening", "open", "lay-pairs", "Open melds")],
)
def test_the_wrong_button_for_opening_names_the_right_one(begin, lesson, step, pressed, meant):
    learner = begin(lesson, step)
    stopped(learner.press(pressed), "refused")
    expect(learner.guide).to_contain_text(f"tap {meant}")


def test_the_keyboard_is_led_from_the_guide_to_what_it_points_at(begin):
    learner = begin("opening", "must_open")
    learner.by_key(learner.control("next"))
    expect(learner.control("sort-melds")).to_be_focused()
    expect(learner.guide.get_by_role("status")).to_contain_text("Pointed at: Sort runs")
