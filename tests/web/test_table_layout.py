"""At each size nothing scrolls, overlaps or is cut off, and tiles and text can be read."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browsers import first_then_slow, serious_axe_faults
from tests.positions import OPENING
from tests.web.looks import OUTSIDE_SAFE_AREA, SAFE_AREAS, sticking_out, wait_for_frame
from tests.web.meld_room import PHONES, last_turn_widths, share_of_easy
from tests.web.table_hands import (
    MOST_MELDS,
    MOST_TILES,
    PHONE,
    Dealt,
    bots_hand,
    opened_earlier,
    sit,
    tiles_on_table,
)

LONG_NAMES = ("Abdurrahman Çelebioğ", "W" * 20, "Muhammed Emin Yılmaz", "Şükriye Gülsüm Öztür")
# The least widths of a tile on the rack, and on the fullest table.
WIDTHS = {
    (844, 390): (40, 24),
    (390, 844): (40, 24),
    # The same phone with Safari's bars showing.
    (844, 340): (36, 20),
    (390, 664): (36, 22),
    (667, 375): (34, 20),
    (360, 640): (36, 22),
    (1180, 820): (50, 38),
    (820, 1180): (50, 38),
    (1366, 768): (50, 44),
}
DEAL = f"{OPENING}, okey, fake, yellow 2 8 10, red 1 5 7 7, black 1 13"

FAULTS = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
  const box = (node) => node.getBoundingClientRect();
  const name = (node) => `${node.className} "${node.textContent.slice(0, 20)}"`;
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const cross = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.6 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.6;
  const faults = [];
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");

  const layers = [
    ".plate, .pile, .centre > *, .total, .prompt, .rack, .keys button, .tool, .chat-button, .hand-number," +
      " .melds, .offers button",
    "[data-rack] .tile, .worth b",
    ".meld, .meld-owner",
    ".well, .pile-count",
  ];
  for (const nodes of layers.map(all)) {
    nodes.forEach((node, at) => {
      if (!inside(box(node), new DOMRect(0, 0, innerWidth, innerHeight))) faults.push(`${name(node)} is off`);
      for (const other of nodes.slice(at + 1))
        if (cross(box(node), box(other))) faults.push(`${name(node)} overlaps ${name(other)}`);
    });
  }
  for (const node of all(".pile-verb, .pile .well"))
    if (!inside(box(node), box(node.closest(".pile")))) faults.push(`${name(node)} leaves its pile`);
  for (const node of all(layers[2]))
    if (!inside(box(node), box(node.closest(".melds")))) faults.push(`${name(node)} leaves the felt`);

  for (const node of all("body *")) {
    const hasText = [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
    if (hasText && parseFloat(getComputedStyle(node).fontSize) < 12) faults.push(`${name(node)} is tiny`);
  }

  const framed = ".plate-facts, .pile-count, .total, .prompt, .keys button";
  for (const frame of all(framed)) {
    const range = document.createRange();
    range.selectNodeContents(frame);
    const [words, { left, right }] = [range.getBoundingClientRect(), box(frame)];
    if (words.width && (words.left < left - 1 || words.right > right + 1))
      faults.push(`${name(frame)} is cut`);
  }
  return faults;
}"""


def faults_of(page):
    wait_for_frame(page)
    return page.evaluate(FAULTS)


def narrowest(page, selector):
    wait_for_frame(page)
    return min(
        page.locator(selector).evaluate_all("(all) => all.map((t) => t.getBoundingClientRect().width)")
    )


@pytest.mark.parametrize(("size", "language"), first_then_slow(product(WIDTHS, ["tr", "en"])), ids=str)
def test_the_deal_and_the_fullest_tables_fit(new_page, server, size, language):
    page = new_page(size, language)
    player = sit(page, server, Dealt(DEAL, teams=True).hand, names=LONG_NAMES, clock=90, hands=11)
    assert faults_of(page) == []
    player.press("sort-melds")
    assert faults_of(page) == []
    assert narrowest(page, "[data-rack] .tile") >= WIDTHS[size][0]

    assert tiles_on_table(bots_hand(MOST_TILES)[0]) >= 80
    for seed in (MOST_TILES, MOST_MELDS):
        hand = bots_hand(seed)[0]
        sit(page, server, hand, hand.board.on_turn, LONG_NAMES)
        expect(page.locator(".meld .tile")).to_have_count(tiles_on_table(hand))
        assert faults_of(page) == []
        assert narrowest(page, ".meld .tile") >= WIDTHS[size][1]
        expect(page.locator(".meld-owner:visible")).to_have_count(len({m.owner for m in hand.board.melds}))

    sit(page, server, bots_hand(MOST_MELDS)[1], names=LONG_NAMES)
    expect(page.locator('dialog [data-action="next-hand"]')).to_be_in_viewport(ratio=1)
    assert sticking_out(page) == []
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    assert faults_of(page) == []


@pytest.mark.parametrize("size", [(360, 640), pytest.param((667, 375), marks=pytest.mark.slow)], ids=str)
def test_the_longest_advice_fits(new_page, server, size):
    game = Dealt(DEAL.removesuffix(" 13"), "", "", "blue 8", first=3).discard("blue 8")
    player = sit(new_page(size), server, game.hand, names=LONG_NAMES)
    assert faults_of(player.page) == []
    assert faults_of(player.press("take").page) == []


def test_few_melds_use_the_room_there_is(new_page, server):
    page = new_page(PHONE)
    sit(page, server, Dealt(DEAL).lay(OPENING).discard("red 1").hand)
    assert narrowest(page, ".meld .tile") >= 36


@pytest.mark.slow
@pytest.mark.parametrize("size", PHONES, ids=str)
def test_melds_are_easy_to_read_in_the_last_turn_of_nearly_every_hand(new_page, server, size):
    assert share_of_easy(last_turn_widths(lambda: new_page(size), server, 40)) >= 0.95


@pytest.mark.parametrize(("size", "rows"), [(PHONE, (2, 1)), ((390, 844), (4, 2))], ids=str)
def test_the_rack_gives_up_the_rows_that_an_opened_player_does_not_need(new_page, server, size, rows):
    player = sit(new_page(size), server, Dealt(DEAL).hand).press("sort-melds")
    table, felt = player.page.locator(".game"), player.page.locator(".melds")
    expect(table).to_have_attribute("data-rows", str(rows[0]))
    height, slots = felt.bounding_box()["height"], player.slots
    player.press("lay-melds")
    expect(table).to_have_attribute("data-rows", str(rows[1]))
    assert faults_of(player.page) == []
    assert felt.bounding_box()["height"] > height + 30
    assert player.press("take-back").slots == slots


@pytest.mark.parametrize("size", first_then_slow([(size,) for size in WIDTHS]), ids=str)
def test_large_tiles_are_larger_fit_and_are_remembered(new_page, server, size):
    page = new_page(size)
    player = sit(page, server, Dealt(DEAL).hand, names=LONG_NAMES).press("sort-melds")
    usual = narrowest(page, "[data-rack] .tile")
    player.press("menu").choose("large").page.keyboard.press("Escape")
    assert faults_of(page) == []
    hand = bots_hand(MOST_TILES)[0]
    for each, seat in ((opened_earlier("red 1-10").hand, 0), (hand, hand.board.on_turn)):
        sit(page, server, each, seat, LONG_NAMES)
        assert faults_of(page) == []
        assert narrowest(page, "[data-rack] .tile") > 1.08 * usual


@pytest.mark.parametrize(("size", "insets"), first_then_slow(SAFE_AREAS), ids=str)
def test_the_table_keeps_inside_the_safe_area(new_page, server, size, insets):
    page = new_page(size, has_touch=True, is_mobile=True)
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    for hand in (Dealt(DEAL).hand, bots_hand(MOST_TILES)[0]):
        sit(page, server, hand, hand.board.on_turn, LONG_NAMES)
        assert faults_of(page) == []
        assert page.evaluate(OUTSIDE_SAFE_AREA, insets) == []


def test_axe_finds_no_serious_fault(new_page, server):
    page = new_page(PHONE)
    player = sit(page, server, Dealt(DEAL).lay(OPENING).hand, clock=90)
    assert serious_axe_faults(player.tap(player.tile("yellow3")).page) == []
    for action in ("menu", "sheet"):
        assert serious_axe_faults(player.press(action).page) == []
        page.keyboard.press("Escape")
    assert serious_axe_faults(sit(page, server, bots_hand(MOST_TILES)[0]).page) == []
    for hands in (3, 1):
        assert serious_axe_faults(sit(page, server, bots_hand(MOST_TILES)[1], hands=hands).page) == []


def test_tiles_have_spoken_names(new_page, server):
    player = sit(new_page(PHONE), server, Dealt(DEAL).hand)
    for name in ("kırmızı 5", "sahte okey, sarı 3", "okey, sarı 3,  atarsan ceza yersin"):
        expect(player.page.get_by_role("button", name=name, exact=True)).to_have_count(1)


@pytest.mark.parametrize("size", PHONES, ids=str)
def test_the_clock_hides_no_name(new_page, server, size):
    page = sit(new_page(size), server, Dealt().hand, names=LONG_NAMES, clock=60).page
    expect(page.locator(".plate[data-turn] .plate-clock")).to_be_visible()
    clock, name = (
        page.locator(f".plate[data-turn] .plate-{part}").bounding_box() for part in ("clock", "name")
    )
    assert clock["x"] + clock["width"] <= name["x"] or clock["y"] >= name["y"] + name["height"]
