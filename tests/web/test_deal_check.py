"""The browser's own part in a fair deal: its seed, its memory and its check."""

import json
import random

from playwright.sync_api import expect

from tests.browsers import LAN_HOST
from tests.ended_matches import dealt, played_out, stage_match
from tests.web.fairness import random_fairness
from tests.web.lobbies import create_table
from tests.web.looks import assert_sound
from tests.web.player import WANTED, Player


def play_to_the_scores(player):
    while not player.page.locator("dialog.result").count():
        player.page.locator(WANTED).first.wait_for()
        if player.on_turn:
            player.play_turn()


def reaches_a_draw(player):
    """Plays up to the player's first draw. Gives False if the hand ends before it."""
    while True:
        player.page.locator(WANTED).first.wait_for()
        if not player.on_turn:
            return False
        if player.can_draw:
            return True
        player.play_turn()


def test_on_a_plain_http_address_the_browser_gives_a_seed_and_checks_the_deal_after_a_reload(
    server, new_page
):
    page = new_page((390, 844), "en")
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text)))
    )
    # The deal is really random, and two rare ones leave less to check: on a loaded machine a seed can
    # rightly be dropped for being late, and a bot can finish before the player has drawn a tile.
    for _ in range(10):
        table = create_table(server, bots=["greedy"] * 3, hands=3, pace="instant")
        page.goto(f"http://{LAN_HOST}:{server.port}/t/{table['code']}#{table['token']}")
        expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
        dropped = next(frame for frame in reversed(frames) if "room" in frame)["room"]["deal"]["dropped"]
        player = Player(page).settle()
        if not dropped and reaches_a_draw(player):
            break
    assert page.evaluate("[isSecureContext, crypto.subtle, crypto.randomUUID]") == [False, None, None]

    page.reload()
    play_to_the_scores(player.settle())
    verdict = page.locator(".verdict")
    expect(verdict).to_have_attribute("data-verdict", "mine")
    expect(verdict.locator("summary")).to_contain_text("The tiles were not rigged")
    verdict.get_by_text("Details").tap()
    held = verdict.locator('[data-held="true"]')
    expect(held.last).to_be_visible()
    checks = held.evaluate_all("(all) => all.map((li) => li.dataset.check)")
    assert checks == ["seeds", "shuffle", "dealer", "hashes", "indicator", "rack", "draws"]
    expect(verdict).to_contain_text("this browser")
    assert_sound(page)


def test_a_deal_that_does_not_follow_from_its_seeds_is_shown_to_have_failed(server, new_page):
    fairness = random_fairness(random.Random(1), dropped=1.0)
    code, tokens = stage_match(server, [played_out(dealt(1))], length=3, fairness=fairness)
    page = Player.seated(new_page(language="en"), server, code, tokens[0]).page
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("Something is wrong with the tiles")
    expect(verdict.locator("summary")).to_be_in_viewport()
    expect(verdict).to_contain_text("Too late to help shuffle: Oyuncu")
    verdict.get_by_text("Details").click()
    failed = verdict.locator('[data-held="false"]')
    expect(failed).to_have_text("Not so: The tiles were dealt as they were shuffled.")
    expect(verdict).not_to_contain_text("This proves")
