import pytest
from playwright.sync_api import expect

from tests.browsers import LAN_HOST
from tests.pads.entries import create_pad
from tests.positions import ALL_BUT_ONE
from tests.staged_tables import stage
from tests.web.pad_page import PHONE, PLAIN, PadPage
from tests.web.player import Player
from tests.web.table_hands import NAMES, Dealt, sit
from tests.web.wake_lock import WakeLock


@pytest.fixture
def pad(new_page):
    return PadPage(new_page(PHONE))


def keep_awake(page, wanted):
    page.evaluate(
        "async (wanted) => (await import('/static/lib/wake-lock.js')).keepAwake(wanted)",
        wanted,
    )


def test_a_table_keeps_the_screen_on_until_the_match_ends(server, new_page):
    lock = WakeLock(page := new_page(PHONE))
    player = sit(page, server, Dealt(f"{ALL_BUT_ONE}, red 1").lay(ALL_BUT_ONE).hand, hands=1)
    lock.expect_held(1)
    lock.hide_page()
    lock.show_page()
    lock.expect_held(1)
    assert lock.requests == 2
    player.tap(player.tile("red1")).press("discard")
    lock.expect_held(0)


def test_a_watchers_screen_may_lock(server, new_page):
    lock = WakeLock(page := new_page(PHONE))
    Player.seated(page, server, stage(server, Dealt().hand, NAMES)[0])
    assert lock.requests == 0


def test_a_pad_keeps_the_screen_on_until_its_last_hand_is_written(server, pad):
    lock = WakeLock(pad.page)
    pad.open(server, hands=1)
    lock.expect_held(1)
    pad.enter_example()
    assert (lock.held, lock.requests) == (1, 1)
    pad.save()
    lock.expect_held(0)

    lock.hide_page()
    lock.show_page()
    pad.act("undo")
    assert lock.requests == 1
    pad.act("confirm")
    lock.expect_held(1)


def test_the_list_of_pads_and_a_pad_that_is_not_there_let_the_screen_lock(server, pad):
    lock = WakeLock(pad.page)
    for path, text in [("/yazboz", "Yazboz"), ("/yazboz/ABCDEF", "yazboz yok")]:
        pad.page.goto(server.url + path)
        expect(pad.page.locator("body")).to_contain_text(text)
        assert lock.requests == 0


def test_the_lock_is_taken_again_when_the_page_comes_back(server, pad):
    lock = WakeLock(pad.page)
    pad.open(server)
    lock.expect_held(1)
    lock.hide_page()
    assert (lock.held, lock.requests) == (0, 1)
    lock.show_page()
    lock.expect_held(1)


def test_a_lock_that_was_refused_or_taken_away_is_asked_for_at_the_next_tap(server, pad):
    lock = WakeLock(pad.page, refuses=True)
    pad.open(server)
    assert (lock.held, lock.requests) == (0, 1)
    lock.allow()
    pad.tap(".headline")
    lock.expect_held(1)
    lock.take_away()
    pad.tap(".headline")
    lock.expect_held(1)


@pytest.mark.parametrize("wishes", [(True, False), (True, False, True), (True, True)])
def test_a_slow_answer_leaves_what_was_wanted_last(server, new_page, wishes):
    lock = WakeLock(page := new_page(), slow=True)
    page.goto(f"{server.url}/privacy")
    for wanted in wishes:
        keep_awake(page, wanted)
        page.mouse.click(1, 1)
    lock.answer()
    assert (lock.held, lock.requests) == (int(wishes[-1]), 1)


def test_a_pad_works_on_plain_http_where_there_is_no_wake_lock(server, pad):
    code, token = create_pad(server)
    pad.visit(f"http://{LAN_HOST}:{server.port}/yazboz/{code}#{token}")
    assert not pad.page.evaluate("'wakeLock' in navigator")
    pad.enter_example()
    pad.save()
    expect(pad.scores()).to_have_text(PLAIN)
