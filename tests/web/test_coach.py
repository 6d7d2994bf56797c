from functools import cache
from itertools import accumulate, product

import msgspec
import pytest
from playwright.sync_api import expect

from okey101.analysis.review_types import Decision, Details, Review
from okey101.coach import store
from okey101.coach.computing import StoredReview
from okey101.locales import say, tile_name
from okey101.rules.hand import play, score, start
from okey101.rules.moves import Discard, Draw, Lay
from okey101.rules.options import PRESETS
from tests.browsers import first_then_slow
from tests.databases import transaction
from tests.ended_matches import dealt, played_out, stage_match, with_okey_thrown_away
from tests.web.looks import LONG_NAME, MARKUP, SCREENS, assert_sound, sticking_out
from tests.web.player import Player

COMPILING_MS = 500_000
FULLEST = 8
"""Of the seeds 0 to 99, the one on which four greedy bots lay most tiles."""


def positions(hand):
    return list(accumulate(hand.board.moves, play, initial=start(hand.deal, hand.board.rules)))


def store_review(server, code, number, seat, review):
    """Puts a review where the coach would, for tests of how one is drawn."""
    with transaction(server.database) as connection:
        store.save(
            connection, code, number, seat, msgspec.json.encode(StoredReview(1, review, has_reasons=True))
        )


def stage_reviewed(server, hands, names, decisions=(), length=None):
    code, _ = stage_match(server, hands, names, length)
    for number, hand in enumerate(hands, 1):
        total = score(hand)[0].total
        store_review(
            server, code, number, 0, Review(decisions if number == 1 else (), total, 40, total - 47, 7)
        )
    return code


@cache
def missed_opening():
    """A hand in which seat 0 could open, and the decision in which it discarded instead."""
    for hand in (played_out(dealt(seed)) for seed in range(100)):
        moves = hand.board.moves
        index = next((i for i, move in enumerate(moves) if isinstance(move, Lay) and move.seat == 0), None)
        before = positions(hand)[index or 0]
        if index and before.board.taken is None and isinstance(moves[index + 1], Discard):
            discard = moves[index + 1]
            details = Details(size=hand.board.openings[0].size, count=before.board.stock_size)
            best = moves[index : index + 2]
            decision = Decision(index, (discard,), best, 61.4, 8.2, True, "opening_missed", details=details)
            return played_out(play(before, discard)), decision
    raise AssertionError("Seat 0 never opens")


def split_of(page, of):
    cells = page.locator(f'[data-split="{of}"] td')
    expect(cells).to_have_count(4)
    return [int(text.replace("−", "-")) for text in cells.all_inner_texts()]


@pytest.mark.slow
def test_the_coach_finds_a_thrown_okey_and_the_charts_add_up(server, new_page):
    hands = [with_okey_thrown_away(), played_out(dealt(2))]
    code, _ = stage_match(server, hands, (MARKUP, None, None, None), length=3)
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0")
    expect(page.locator('.band[data-seat="0"] header b')).to_have_text(MARKUP)
    expect(page.locator('[data-split="match"]')).to_be_visible(timeout=COMPILING_MS)

    totals = [score(hand)[0].total for hand in hands]
    for of, total in (("hand", totals[0]), ("match", sum(totals))):
        *parts, whole = split_of(page, of)
        assert sum(parts) == whole == total
    page.click('[data-mistake="0"]')
    thrown = page.locator('.band[data-seat="0"] .band-pile .okey')
    expect(page.locator(".comment .loss")).to_contain_text("points lost")
    expect(thrown).to_have_count(0)
    expect(page.locator(".comment .why")).to_contain_text(say("en", "reason.okey_discarded"))
    page.click('[data-show="played"]')
    expect(thrown).to_have_count(1)
    expect(page.locator('.band[data-seat="0"] header')).to_contain_text("Fine +101")


@pytest.mark.parametrize(("seed", "preset"), first_then_slow([(1, "default"), (5, "kahvehane")]))
def test_each_step_shows_all_four_racks_as_they_were(server, new_page, seed, preset):
    hand = played_out(dealt(seed, PRESETS[preset]))
    code = stage_reviewed(server, [hand], ("Ayşe", None, None, None))
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{code}/review")
    total = score(hand)[0].total
    assert split_of(page, "hand") == [40, total - 47, 7, total]

    def spoken(tile):
        name = tile_name("en", tile)
        if tile == "fake":
            return f"{name}, {tile_name('en', hand.board.okey)}"
        return f"okey, {name}" if tile == hand.board.okey else name

    moves, all_positions = hand.board.moves, positions(hand)
    ends = [i + 1 for i, m in enumerate(moves) if isinstance(m, Discard) or m == Draw(0)]
    for end in [0, *ends, len(moves)]:
        racks = page.evaluate("""[0, 1, 2, 3].map((seat) =>
          [...document.querySelectorAll(`[data-seat="${seat}"] .band-rack .tile:not(.went)`)]
            .map((tile) => tile.ariaLabel).sort())""")
        assert racks == [sorted(map(spoken, rack)) for rack in all_positions[end].racks]
        laid = sum(len(meld.tiles) for meld in all_positions[end].board.melds)
        assert page.locator(".band-melds .tile").count() == laid
        page.keyboard.press("ArrowRight")
    expect(page.locator('[data-action="next"]')).to_be_disabled()
    totals = [str(each.total).replace("-", "−") for each in score(hand)]
    expect(page.locator(".band-score strong")).to_have_text(totals[1:] + totals[:1])


def test_the_better_turn_is_laid_on_the_table_and_a_link_leads_a_stranger_to_it(server, new_page):
    hand, decision = missed_opening()
    code = stage_reviewed(server, [hand], ("Ayşe", None, None, None), (decision,))
    page = new_page((390, 844), "en")
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0")
    page.tap("[data-mistake]")
    laid = page.locator('.band[data-seat="0"] .band-melds .came')
    expect(laid).to_have_count(sum(len(meld.tiles) for meld in decision.best[0].melds))
    expect(page.locator('[data-show="better"]')).to_contain_text("Open with")
    page.tap('[data-show="played"]')
    expect(laid).to_have_count(0)

    page.tap('[data-action="share"]')
    stranger = new_page()
    stranger.goto(page.get_by_label("Link to the review").input_value())
    expect(stranger.locator('[data-judged="mistake"]')).to_have_text("Hata")
    expect(stranger.locator(".comment .loss")).to_have_text("61 puan kayıp")


def test_a_loss_within_the_noise_is_shown_but_not_called_a_mistake(server, new_page):
    hand, decision = missed_opening()
    unsure = msgspec.structs.replace(decision, loss=3.0, mistake=False)
    code = stage_reviewed(server, [hand], ("Ayşe", None, None, None), (unsure,))
    page = new_page(language="en")
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0&move={decision.move}")
    expect(page.locator('[data-judged="close"]')).to_be_visible()
    page.get_by_role("button", name="3 points lost").click()
    expect(page.locator(".toast")).to_contain_text("12 at most, and perhaps nothing")
    expect(page.locator(".why")).to_have_count(0)
    expect(page.get_by_text("No mistakes in this hand")).to_be_visible()
    expect(page.get_by_text("too close to call mistakes: 3.")).to_be_visible()


def test_the_end_of_a_hand_leads_to_ones_own_review_and_on_to_other_hands_and_seats(server, new_page):
    hands = [played_out(dealt(seed)) for seed in (1, 2)]
    code, tokens = stage_match(server, hands, ("Ayşe", "Can", None, None), length=3)
    # Or else the coach would go on working at them through the tests that follow.
    for number, seat in product((1, 2), (0, 1)):
        store_review(server, code, number, seat, Review((), 0, 0, 0, 0))
    table = Player.seated(new_page(language="en"), server, code, tokens[1]).page
    page = table.context.new_page()
    page.goto(server.url + table.get_attribute('[data-action="review"]', "href"))
    expect(page.locator(".band header b").last).to_have_text("Can")
    expect(page.locator('[name="hand"]')).to_have_value("2")
    page.select_option('[name="seat"]', label="Ayşe")
    expect(page.locator(".band header b").last).to_have_text("Ayşe")
    page.select_option('[name="hand"]', label="Hand 1")
    expect(page).to_have_url(f"{server.url}/t/{code}/review?hand=1&seat=0")


def test_a_link_that_leads_nowhere_says_why(server, new_page):
    code, _ = stage_match(server, [played_out(dealt(1)), dealt(2)], length=3)
    page = new_page(language="en")
    for path, cause in (
        (f"{code}/review?hand=2", "Hand 2 has not been played to its end"),
        (f"{code}/review?hand=1&seat=4", "seat=4"),
        (f"{code}/review?hand=1.5", "hand=1.5"),
        (f"{code}/review?hand=1&move=3&show=bet", "show=bet"),
        (f"{code}/review?hand=1&move=3&tab=rep", "tab=rep"),
        ("ZZZZZZ/review", "no table with that code"),
    ):
        page.goto(f"{server.url}/t/{path}")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.locator(".tile")).to_have_count(0)


@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_the_page_fits_and_is_accessible(server, new_page, size, language):
    hand, decision = missed_opening()
    code = stage_reviewed(
        server, [hand, played_out(dealt(FULLEST)), hand], (LONG_NAME, "W" * 20, None, None), (decision,)
    )
    page = new_page(size, language)
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0")
    expect(page.locator('[data-split="match"]')).to_be_visible()
    assert_sound(page)
    page.click("[data-mistake]")
    reason = say(language, "reason.opening_missed", **msgspec.structs.asdict(decision.details))
    expect(page.locator(".why")).to_have_text([reason, reason])
    assert_sound(page)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "language"), SCREENS)
def test_each_step_of_the_fullest_hand_fits(server, new_page, size, language):
    code = stage_reviewed(server, [played_out(dealt(FULLEST))], (LONG_NAME, "W" * 20, None, None))
    page = new_page(size, language)
    page.goto(f"{server.url}/t/{code}/review?hand=1&seat=0&move=0")
    expect(page.locator('[data-split="hand"]')).to_be_attached()
    while page.is_enabled('[data-action="next"]'):
        page.keyboard.press("ArrowRight")
        assert sticking_out(page) == []
        assert page.locator(".open-table").evaluate("(table) => table.scrollHeight - table.clientHeight") == 0
    expect(page.locator('[data-action="next"]')).to_be_in_viewport(ratio=1)
