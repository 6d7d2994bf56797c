"""The aids, their switch, and what the page tells the player."""

import re
from itertools import count

from playwright.sync_api import expect

from okey101.rules.hand import play_all, start
from tests.positions import FIVE_PAIRS, OPENING
from tests.web.player import expect_tiles
from tests.web.table_hands import ALONE, LOOSE, PHONE, Dealt, bots_hand, opened_earlier, sit

FITTING = "blue 8, black 3 7, okey, red 1 4 7, yellow 1 6 9"


def marked(player):
    return sorted(
        player.page.locator("[data-rack] .fined").evaluate_all("(all) => all.map((t) => t.dataset.tile)")
    )


def test_fined_tiles_are_marked_and_discarding_one_asks_first(new_page, server):
    player = sit(new_page(PHONE, "en"), server, opened_earlier(FITTING).draw().hand)
    assert marked(player) == ["black3", "black7", "blue8", "yellow3"]
    slots = player.slots

    player.drag(player.tile("blue8"), player.control("discard"))
    expect(player.page.locator("dialog")).to_contain_text("fits a meld on the table")
    assert (player.choose("cancel").slots, player.on_turn) == (slots, True)

    player.drag(player.tile("yellow3"), player.control("discard")).choose("confirm")
    expect(player.toast).to_have_text("Ayşe discarded an okey (yellow 3): +101")
    expect(player.plate(0)).to_contain_text("Fine +101")


def test_picking_a_tile_up_lights_the_places_that_take_it(new_page, server):
    player = sit(new_page(PHONE), server, opened_earlier(FITTING).draw().hand)

    def lit(tile):
        player.tap(player.tile(tile))
        ends = player.page.locator(".meld [data-lit]")
        found = ends.evaluate_all("(all) => all.map(({ dataset }) => dataset.meld + dataset.end)")
        player.page.keyboard.press("Escape")
        return found

    assert lit("black7") == ["2high"]
    assert lit("red1") == []
    assert lit("yellow3") == ["0low", "0high", "1high", "2low", "2high"]


def test_add_all_adds_what_fits_and_spares_the_okey(new_page, server):
    player = sit(new_page(PHONE, "en"), server, opened_earlier(FITTING, draws="black 8").draw().hand)
    player.press("add-all")
    assert player.melds[2] == "black 3,black 4,black 5,black 6,black 7,black 8"
    assert marked(player) == ["yellow3"]
    expect(player.page.locator(".total")).to_have_text("129 on your rack")


def test_without_aids_nothing_is_sorted_counted_marked_or_asked(new_page, server):
    player = sit(new_page(PHONE, "en"), server, opened_earlier(FITTING).draw().hand, aids=False)
    for action in ("sort-melds", "sort-pairs", "add-all", "hint"):
        expect(player.control(action)).to_be_hidden()
    player.tap(player.tile("black7"))
    expect(player.page.locator(".meld [data-lit], .fined, .worth, .total:visible")).to_have_count(0)

    player.tap(player.meld_end(2))
    assert player.melds[2].endswith("black 7")
    player.drag(player.tile("blue8"), player.control("discard"))
    expect(player.plate(0)).to_contain_text("Fine +101")


def test_without_aids_the_indicator_is_shown_by_a_tap_on_it(new_page, server):
    player = sit(new_page(PHONE, "en"), server, Dealt("yellow 2").hand, aids=False)
    expect(player.control("show")).to_have_count(0)
    expect(player.press("indicator").plate(0)).to_contain_text("Indicator")


def test_the_count_of_pairs_is_of_the_rack_however_it_lies(new_page, server):
    rack = f"{FIVE_PAIRS}, red 1 4 10 13, yellow 1 6 12, blue 2 7 9 12, black 2"
    player = sit(new_page(PHONE), server, Dealt(rack).hand)
    expect(player.page.locator(".total small")).to_have_text("5 / 5 çift")
    assert player.is_lit("sort-pairs")


def test_the_total_asks_for_the_rising_minimum(new_page, server):
    game = Dealt("", "", "", f"{OPENING}, yellow 7", first=3, rising_opening="all")
    player = sit(new_page(PHONE), server, game.lay(OPENING).discard("yellow 7").hand)
    expect(player.page.locator(".total b")).to_have_text(re.compile(r"^\d+ / 107$"))


def last_turns(hand):
    """Each position in which a turn begins that may be the player's last."""
    position = start(hand.deal)
    for move in hand.board.moves[:-1]:
        position = play_all(position, [move])
        if position.board.phase == "draw" and position.board.is_last_turn(position.board.on_turn):
            yield position


def test_the_last_turn_is_announced_as_surely_as_it_is_known_and_the_title_signals_it(new_page, server):
    ended = (bots_hand(seed)[1] for seed in count())
    first, *_, last = last_turns(next(hand for hand in ended if not hand.board.stock_size))
    player = sit(new_page(PHONE), server, first, first.board.on_turn)
    expect(player.page.locator(".prompt b")).to_have_text("Son turun olabilir")
    player = sit(player.page, server, last, last.board.on_turn).press("draw")
    expect(player.page.locator(".prompt b")).to_have_text("Son turun!")
    expect(player.page).to_have_title("● Sıra sende · 101 Okey")
    player.play_turn()
    expect(player.page).to_have_title("101 Okey")


def test_the_hint_shows_a_turn_with_its_reason_and_can_play_it(new_page, server):
    almost = "red 7-13, blue 7-13, black 7-13, yellow 5"
    player = sit(new_page(PHONE, "en"), server, Dealt(almost).hand, names=ALONE)
    player.press("hint")
    expect(player.page.locator(".hint-steps li > b")).to_have_text(["Lay", "Discard"])
    expect(player.page.locator("dialog p")).to_contain_text("inish")
    player.choose("follow")
    expect(player.page.locator("dialog.result h2")).to_contain_text("You finished in one turn")


def test_there_is_no_hint_among_people(new_page, server):
    expect(sit(new_page(), server, Dealt().hand).control("hint")).to_be_hidden()


def test_a_pile_opens_to_show_its_discards(new_page, server):
    game = opened_earlier(LOOSE).draw().discard("red 4")
    player = sit(new_page(PHONE, "en"), server, game.hand)
    player.tap(player.page.locator('.pile[data-place="0"] .pile-count'))
    expect_tiles(player.page.locator("dialog"), "yellow 7", "red 4")


NOTE_FLIGHTS = """() => {
  window.flights = 0;
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes)
      flights += [...addedNodes].filter((node) => node.matches(".hovering")).length;
  }).observe(document.body, { childList: true });
}"""


def test_moves_are_announced_and_flown_unless_motion_is_reduced(new_page, server):
    for motion, flights in ((True, 3), (False, 0)):
        page = new_page(PHONE, "en", motion=motion)
        player = sit(page, server, opened_earlier(FITTING).hand)
        page.evaluate(NOTE_FLIGHTS)
        player.press("draw").tap(player.tile("blue8")).tap(player.meld_end(0, "low"))
        player.tap(player.tile("red1")).press("discard")
        sentences = ["You drew black 9.", "Ayşe added blue 8.", "Ayşe discarded red 1."]
        expect(page.get_by_role("log", name="Moves").locator("p")).to_have_text(sentences)
        assert page.evaluate("flights") == flights


COUNT_NOTES = """() => {
  window.notes = 0;
  const { stop } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.stop = function (at) { notes++; stop.call(this, at); };
}"""


def test_moves_make_a_sound_until_it_is_muted(new_page, server):
    player = sit(new_page(PHONE, "en"), server, Dealt(f"{OPENING}, {LOOSE}").hand)
    player.page.evaluate(COUNT_NOTES)
    player.press("sort-melds").press("menu").page.keyboard.press("Escape")
    assert player.press("lay-melds").page.evaluate("notes") > 0

    player.press("menu").choose("mute").page.reload()
    player.settle().page.evaluate(COUNT_NOTES)
    player.press("take-back").press("sort-melds").press("lay-melds")
    assert player.page.evaluate("notes") == 0


def test_sorting_leaves_the_okey_for_a_finish_and_the_status_line_leads_there(new_page, server):
    hand = opened_earlier("red 1-5, yellow 6-9, okey", draws="yellow 10").draw().hand
    player = sit(new_page(PHONE), server, hand)
    prompt = player.page.locator(".prompt")
    player.press("sort-melds")
    expect(prompt).to_contain_text("Hepsini aç, bitiyorsun!")
    player.press("lay-melds")
    assert player.rack == [hand.board.okey]
    expect(prompt).to_contain_text("Okeyi at, bitir!")
    player.tap(player.tile(hand.board.okey))
    expect(player.control("discard")).to_have_attribute("data-lit", "")
    assert player.page.locator(".meld [data-lit]").count() == 0
