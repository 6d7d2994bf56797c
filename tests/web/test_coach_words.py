"""What the coach's page says: captions, titles, reasons and praise."""

import re
import time

import pytest
from playwright.sync_api import expect

from okey101.analysis.review_types import Decision, Review
from okey101.live.tokens import new_code
from okey101.locales import say
from okey101.rules.hand import score
from okey101.rules.moves import Discard, Draw
from okey101.rules.options import PRESETS
from okey101.solver import solve
from okey101.tables.settings import Settings
from okey101.tables.state import with_room
from tests.daily.playing import clock_at
from tests.ended_matches import dealt, played_out, stage_match
from tests.staged_tables import staged_table, store
from tests.web.daily import RESULT, play_to_result, tap_daily
from tests.web.looks import assert_sound
from tests.web.player import Player
from tests.web.test_coach import FULLEST, missed_opening, positions, stage_reviewed, store_review
from tests.web.test_phones import SMALL_TEXT

NAMES = ("Ayşe", None, "Can", None)
PRAISE = "well_waited_for_partner"


def stage_hand(server, hand, decisions=(), **room):
    """A match of one reviewed hand. Gives its code."""
    table, _ = staged_table(hand, NAMES, Settings(hands=1), new_code(), time.time())
    store(server, with_room(table, **room))
    store_review(server, table.room.code, 1, 0, Review(decisions, 202, 108, -127, 221))
    return table.room.code


def test_each_caption_is_that_of_the_tiles_under_it(server, new_page):
    hand = played_out(dealt(1, PRESETS["katlamali"]))
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{stage_hand(server, hand)}/review")
    expect(page.locator('[data-split="hand"]')).to_be_visible()
    kinds = [each.kind if each else "melds" for each in hand.board.openings]
    minimums = set()
    for move, after in zip(hand.board.moves, positions(hand)[1:], strict=True):
        if not isinstance(move, Discard) and move != Draw(0):
            continue
        page.keyboard.press("ArrowRight")
        for seat, kind in enumerate(kinds):
            if not after.board.openings[seat]:
                best = solve(after.racks[seat], hand.deal.indicator, hand.board.rules)
                worth, needed = best.value if kind == "melds" else best.pairs, after.board.minimum(seat, kind)
                caption = page.inner_text(f'.band[data-seat="{seat}"] header')
                assert say("en", f"coach.holds_{kind}", worth=worth, needed=needed) in caption
                minimums.add(needed)
    assert max(minimums) > 101


@pytest.mark.parametrize(("length", "title"), [(5, "The match so far: 3 of 5 hands"), (3, "The whole match")])
def test_a_match_is_whole_only_once_it_is_over(server, new_page, length, title):
    code = stage_reviewed(server, [missed_opening()[0]] * 3, NAMES, length=length)
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{code}/review")
    expect(page.locator("[data-match] h2")).to_have_text(title)
    expect(page.locator('[data-meaning="match"]')).to_contain_text("Deals like these total 120 on average")


def test_the_partner_is_marked_on_the_sheet_and_all_over_the_coach(server, new_page, no_queued_work):
    hand = played_out(dealt(1, teams=True))
    code, tokens = stage_match(server, [hand], NAMES)
    page = Player.seated(new_page(language="en"), server, code, tokens[0]).page
    page.click('dialog [data-action="sheet"]')
    expect(page.locator(".sheet th", has_text="Partner").locator("bdi")).to_have_text("Can")

    page.goto(f"{server.url}/t/{code}/review?move=999")
    expect(page.locator(".band", has_text="partner")).to_have_attribute("data-seat", "2")
    expect(page.locator("option", has_text="partner")).to_have_text("Can (partner)")
    total = str(score(hand)[0].total + score(hand)[2].total).replace("-", "−")
    expect(page.locator(".comment")).to_contain_text(f"Team: {total}")


def test_praise_a_hint_and_a_mistake_show_in_the_report_and_while_stepping(server, new_page):
    hand, mistake = missed_opening()
    moves = hand.board.moves
    first = next(i for i, move in enumerate(moves) if isinstance(move, Discard) and move.seat == 0)
    assert first < mistake.move
    praised = Decision(first, (moves[first],), (moves[first],), 0, 0, False, praise=PRAISE)
    hinted = ((1, positions(hand)[mistake.move].board.turn),)
    code = stage_hand(server, hand, (praised, mistake), hinted=hinted)
    page = new_page((360, 640), "en")
    page.goto(f"{server.url}/t/{code}/review")

    rows = page.locator(".decision")
    expect(rows.first.locator("[data-hinted]")).to_be_visible()
    expect(rows.last.locator(".why")).to_have_text(say("en", f"reason.{PRAISE}"))
    expect(rows.last.locator("[data-hinted], .loss")).to_have_count(0)
    rows.first.get_by_role("button", name="61 points lost").tap()
    expect(page.locator(".toast")).to_contain_text("between 53 and 70 points")
    assert_sound(page)
    page.tap("[data-praised]")
    expect(page.locator('[data-judged="praised"]')).to_be_visible()
    expect(page.locator(".comment .why")).to_have_text(say("en", f"reason.{PRAISE}"))
    expect(page.locator(".timeline .good path")).to_have_count(1)
    expect(page.locator(".timeline .bad")).to_have_count(1)
    page.go_back()
    page.tap("[data-mistake]")
    expect(page.locator(".comment [data-hinted]")).to_be_visible()


def test_a_second_chance_to_open_is_explained(server, new_page):
    hand, miss = missed_opening()
    # Both are verdicts on one position, which is all that the count needs.
    code = stage_hand(server, hand, (miss, miss))
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{code}/review")
    expect(page.locator('[data-meaning="hand"]')).to_have_text(
        say("en", "coach.means_second_chance", missed=2)
    )


def test_in_turkish_no_move_ends_with_its_tile(server, new_page):
    page = new_page()
    page.goto(f"{server.url}/t/{stage_hand(server, played_out(dealt(FULLEST)))}/review")
    expect(page.locator('[data-split="hand"]')).to_be_visible()
    told = set()
    while page.is_enabled('[data-action="next"]'):
        page.keyboard.press("ArrowRight")
        for move in page.locator(".comment .moves > :has(.tile)").all_text_contents():
            told.add(re.sub(r"\d+", "TAŞ", move))
    assert told == {"Desteden TAŞ çekti", "Yandan TAŞ aldı", "TAŞ işledi", "TAŞ attı"}


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (160, 284)], ids=["320", "360", "320 zoomed twice"])
def test_no_text_is_tiny_on_a_narrow_phone(server, new_page, size):
    hand, decision = missed_opening()
    code = stage_reviewed(server, [hand, played_out(dealt(FULLEST)), hand], NAMES, (decision,))
    page = new_page(size)
    for query in ("hand=1", f"hand=1&move={decision.move}&show=better", "hand=2&move=999"):
        page.goto(f"{server.url}/t/{code}/review?{query}")
        expect(page.locator('[data-split="match"]')).to_be_attached()
        assert page.evaluate(SMALL_TEXT) == []


def test_a_daily_deal_has_its_title_and_its_day_and_no_match(new_server, new_page, no_queued_work):
    page = new_page((320, 568), timezone_id="America/Los_Angeles")
    with new_server(clock=clock_at("2027-03-14 09:00")) as server:
        play_to_result(tap_daily(page, server.url))
        page.tap(f'{RESULT} [data-action="review"]')
        expect(page.locator("h1")).to_have_text("Günün eli")
        expect(page.locator(".choosers h2")).to_have_text("14 Mart 2027")
        expect(page.locator('[name="hand"], [data-action="share"], [data-match] *')).to_have_count(0)
        assert_sound(page)
