"""Faces, finales, reactions, sounds and the buzz."""

import pytest
from playwright.sync_api import expect

from tests.browsers import first_then_slow
from tests.positions import ALL_BUT_ONE, OPENING
from tests.staged_tables import stage
from tests.web.looks import wait_for_frame
from tests.web.player import Player
from tests.web.table_hands import (
    ALONE,
    LOOSE,
    MOST_TILES,
    NAMES,
    PHONE,
    Dealt,
    bots_hand,
    opened_earlier,
    sit,
)

# A finale is over in a moment, so the page keeps what it showed, and the tones that it played.
KEEP_FINALE = """{
  window.tones = [];
  const { stop } = OscillatorNode.prototype;
  OscillatorNode.prototype.stop = function (at) { tones.push(this.frequency.value); stop.call(this, at); };
  new MutationObserver(() => {
    const node = document.querySelector(".finale[data-mood]");
    const confetti = document.querySelectorAll(".finale .confetti i").length;
    if (node) window.finale = { ...node.dataset, text: node.innerText, confetti };
  }).observe(document, { childList: true, subtree: true });
}"""
KEEP_BUZZES = "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)"
COVERED = """(cover) => {
  const over = cover.getBoundingClientRect();
  return [...document.querySelectorAll(".meld, .pile .well, .centre .tile, [data-rack]")].filter((node) => {
    const box = node.getBoundingClientRect();
    return Math.min(box.right, over.right) - Math.max(box.left, over.left) > 1
      && Math.min(box.bottom, over.bottom) - Math.max(box.top, over.top) > 1;
  }).map((node) => node.className);
}"""


def seats_at(new_page, server, hand, seats, size=PHONE, script="", **options):
    code, tokens = stage(server, hand, NAMES)
    pages = [new_page(size, **options) for _ in seats]
    for page in pages:
        page.add_init_script(script)
    return [Player.seated(page, server, code, tokens[seat]) for page, seat in zip(pages, seats, strict=True)]


def test_bots_have_an_animals_name_and_face_and_their_level_and_people_a_face(new_page, server):
    page = sit(new_page(PHONE), server, Dealt().hand, names=ALONE).page
    names = page.locator(".plate-name bdi").all_inner_texts()
    assert len(set(names)) == 4 and not any("Bot" in name for name in names)
    expect(page.locator(".plate-name span")).to_have_text(["Orta bot"] * 3)
    assert len(set(page.locator(".plate-face svg").evaluate_all("(all) => all.map((n) => n.innerHTML)"))) == 4


def test_tiles_are_written_in_the_font_that_comes_with_them(new_page, server):
    player = sit(new_page(PHONE), server, Dealt().hand)
    player.page.evaluate("document.fonts.ready")
    send = player.devtools.send
    send("DOM.enable"), send("CSS.enable")
    root = send("DOM.getDocument")["root"]["nodeId"]
    numeral = send("DOM.querySelector", {"nodeId": root, "selector": "[data-rack] .tile > b"})
    assert [font["isCustomFont"] for font in send("CSS.getPlatformFontsForNode", numeral)["fonts"]] == [True]


def finish(new_page, server, game, last):
    """What the finisher and a loser are shown and played."""
    players = seats_at(new_page, server, game.hand, (0, 1), script=KEEP_FINALE, motion=True)
    players[1].press("sort-melds")
    players[0].tap(players[0].tile(last)).press("discard")
    for player in players:
        expect(player.page.locator("dialog.result .hero")).to_be_visible()
    return [player.page.evaluate("({ ...finale, tones })") for player in players]


def test_a_win_looks_and_sounds_unlike_a_loss_and_elden_is_bigger(new_page, server):
    plain = opened_earlier("red 1-10").draw().lay("red 1-10")
    win, loss = finish(new_page, server, plain, "black9")
    assert (win["mood"], win["size"], win["text"].split("\n")[-1]) == ("win", "plain", "Eli bitirdin!")
    assert (loss["mood"], loss["confetti"], loss["text"].endswith("Ayşe bitti")) == ("loss", 0, True)
    assert win["tones"][-1] > win["tones"][0] and loss["tones"][-1] < loss["tones"][0]

    elden, _ = finish(new_page, server, Dealt(f"{ALL_BUT_ONE}, red 1").lay(ALL_BUT_ONE), "red1")
    assert (elden["size"], elden["text"].endswith("Elden bittin!")) == ("grand", True)
    assert elden["confetti"] > win["confetti"] > 0 and len(elden["tones"]) > len(win["tones"])


def test_a_tap_skips_the_finale(new_page, server):
    page = new_page(PHONE, motion=True)
    page.clock.install()
    player = sit(page, server, Dealt(f"{ALL_BUT_ONE}, red 1").lay(ALL_BUT_ONE).hand)
    player.tap(player.tile("red1"))
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    player.control("discard").tap()
    page.locator(".finale").wait_for(state="attached")
    assert page.locator("dialog.result").count() == 0
    page.touchscreen.tap(100, 100)
    expect(page.locator("dialog.result")).to_be_visible()
    expect(page.locator(".finale")).to_have_count(0)


def test_a_tap_on_a_player_sends_them_tea(new_page, server):
    sender, receiver = seats_at(new_page, server, Dealt().hand, (0, 1))
    sender.tap(sender.plate(1).locator(".plate-face")).choose("react-tea")
    expect(receiver.plate(0).locator('[data-gift="tea"]')).to_be_visible()
    expect(sender.plate(1).locator('[data-gift="tea"]')).to_be_visible()
    expect(receiver.page.locator("[data-gift]")).to_have_count(1)
    expect(receiver.page.get_by_role("log", name="Hamleler")).to_contain_text("Mehmet, çaylar benden")


@pytest.mark.parametrize("size", first_then_slow([(PHONE,), ((390, 844),), ((360, 640),), ((1366, 768),)]))
def test_bubbles_and_the_chat_cover_no_meld_pile_or_rack(new_page, server, size):
    hand = bots_hand(MOST_TILES)[0]
    seats = [(hand.board.on_turn + step) % 4 for step in range(4)]
    player, *others = seats_at(new_page, server, hand, seats, size)
    # Time stands still, so that the bubbles stay.
    player.page.evaluate(
        "() => { window.setTimeout = ((real) => (work, ms) => ms > 2000 || real(work, ms))(setTimeout) }"
    )
    for speaker in (*others, player):
        speaker.press("chat").page.locator("[name=chat]").fill("Bu el de böyle geçti, hayırlısı olsun. " * 5)
        if speaker is player:
            assert player.page.locator("dialog[open]").evaluate(COVERED) == []
        speaker.page.keyboard.press("Enter")
    bubbles = player.page.locator(".bubble")
    expect(bubbles).to_have_count(4)
    wait_for_frame(player.page)
    assert [bubble.evaluate(COVERED) for bubble in bubbles.all()] == [[]] * 4
    assert bubbles.evaluate_all("(all) => all.every((each) => each.scrollHeight <= each.clientHeight + 1)")


def test_the_phone_buzzes_for_the_turn_and_a_low_clock_until_it_is_switched_off(new_page, new_server):
    with new_server() as server:
        page = new_page(PHONE)
        page.add_init_script(KEEP_BUZZES)
        game = Dealt(f"{OPENING}, {LOOSE}")
        player = sit(page, server, game.hand, names=ALONE, clock=90, pace="instant")

        def play_a_turn():
            player.tap(page.locator("[data-rack] .tile:not(.fined)").last).press("discard")
            expect(player.control("draw")).to_have_attribute("data-lit", "")
            player.press("draw")

        play_a_turn()
        assert page.evaluate("buzzes") == [[70]]
        page.evaluate("() => { const now = Date.now; Date.now = () => now() + 82_000 }")
        page.wait_for_function("() => buzzes.length === 2")

        player.press("menu").choose("buzz").page.reload()
        player.settle()
        play_a_turn()
        assert page.evaluate("buzzes") == []


def test_a_bot_says_thanks_for_tea(new_page, server):
    player = sit(new_page(PHONE), server, Dealt().hand, names=ALONE)
    player.tap(player.plate(2).locator(".plate-face")).choose("react-tea")
    expect(player.plate(2).locator(".bubble")).to_have_text("Kesene bereket!")


def test_congratulations_show_over_the_result(new_page, server):
    ended = Dealt(f"{ALL_BUT_ONE}, red 1").lay(ALL_BUT_ONE).discard("red 1").hand
    winner, loser = seats_at(new_page, server, ended, (0, 1))
    loser.page.keyboard.press("Escape")
    loser.tap(loser.plate(3).locator(".plate-face")).choose("react-well_played")
    expect(winner.page.locator("dialog.result .toast")).to_have_text("Mehmet: Ayşe, eline sağlık")
