"""The browser's own part in a fair deal: its seed, its memory and its check."""

import hashlib
import json
import random

import msgspec
import pytest
from playwright.sync_api import expect

from okey101.dealing.commitment import commitment, fair_deal
from okey101.notation.record import Fairness, Share, record_of
from okey101.rules.hand import start
from tests.browsers import LAN_HOST
from tests.ended_matches import dealt, played_out, stage_match
from tests.web.lobbies import create_table
from tests.web.looks import assert_sound
from tests.web.player import WANTED, Player


def call(page, module, function, cases):
    """The results of one of the page's functions for each list of arguments."""
    script = """async ([path, name, cases]) => {
      const module = await import(path);
      return cases.map((each) => module[name](...each));
    }"""
    return page.evaluate(
        script, [f"/static/room/{module}.js", function, json.loads(msgspec.json.encode(cases))]
    )


def random_fairness(rng, by_lot=True, dropped=0.0):
    seeds = {seat: rng.randbytes(32).hex() for seat in (None, 0, 1, 2, 3)}
    kept = {seat: seed for seat, seed in seeds.items() if seat is None or rng.random() >= dropped}
    return Fairness(
        tuple(Share(seat, commitment(seed), kept.get(seat)) for seat, seed in seeds.items()), by_lot
    )


@pytest.fixture
def page(server, new_page):
    opened = new_page()
    opened.goto(f"{server.url}/rules")
    return opened


def test_the_pages_shake_256_is_the_standards_at_every_length_of_padding(page):
    messages = [list(random.Random(size).randbytes(size)) for size in (0, 1, 134, 135, 136, 137, 271, 272)]
    script = """async (messages) => {
      const { shake256 } = await import("/static/room/shake.js");
      return messages.map((bytes) => [...shake256(bytes).take(300)]);
    }"""
    assert page.evaluate(script, messages) == [
        list(hashlib.shake_256(bytes(m)).digest(300)) for m in messages
    ]


def test_the_page_deals_as_the_server_does(page):
    rng = random.Random(1)
    cases = [(random_fairness(rng, rng.random() < 0.5, 0.4), rng.randrange(4)) for _ in range(100)]
    assert call(page, "shuffle", "fairDeal", cases) == json.loads(
        msgspec.json.encode([fair_deal(*c) for c in cases])
    )


def test_each_way_to_rig_a_deal_fails_its_own_check(page):
    def first_hand(fairness):
        return json.loads(msgspec.json.encode(record_of(start(fair_deal(fairness, 0)), fairness)))

    record, other = (first_hand(random_fairness(random.Random(seed))) for seed in (1, 2))
    shares, stock = record["fairness"]["shares"], record["stock"]
    note = {
        "hand": 1,
        "server": shares[0]["hash"],
        "seeds": [shares[1]["seed"]],
        "shares": shares,
        "dealer": record["dealer"],
        "indicator": record["indicator"],
        "rack": {"seat": 0, "tiles": record["racks"][0]},
        "draws": {"19": stock[0]},
    }

    def with_shares(changed):
        return first_hand(msgspec.convert({"shares": changed, "dealer_by_lot": True}, Fairness))

    theirs, unseen_tiles = (
        other["fairness"]["shares"],
        {k: note[k] for k in ("hand", "server", "seeds", "shares", "draws")} | {"draws": {}},
    )
    rigged = [
        ("seeds", with_shares([*shares[:4], shares[4] | {"seed": theirs[4]["seed"]}]), unseen_tiles),
        ("seeds", with_shares([shares[0] | {"seed": None}, *shares[1:]]), unseen_tiles),
        ("hashes", with_shares([*shares[:4], theirs[4]]), unseen_tiles),
        ("shuffle", record | {"stock": stock[::-1]}, unseen_tiles),
        ("dealer", record, note | {"dealer": (record["dealer"] + 1) % 4}),
        ("indicator", record, note | {"indicator": other["indicator"]}),
        ("rack", record, note | {"rack": {"seat": 0, "tiles": other["racks"][0]}}),
        ("draws", record, note | {"draws": {"19": stock[1]}}),
    ]
    verdicts = call(page, "deal-check", "checkDeal", [(each, 1, [seen]) for _, each, seen in rigged])
    failed = [(v["outcome"], [name for name, held in v["checks"].items() if not held]) for v in verdicts]
    assert failed == [("failed", [name]) for name, _, _ in rigged]

    abandoned = note | {"server": theirs[0]["hash"]}
    sound = [[note], [note | {"seeds": []}], [], [abandoned, note]]
    verdicts = call(page, "deal-check", "checkDeal", [(record, 1, notes) for notes in sound])
    assert [(v["outcome"], v["abandoned"]) for v in verdicts] == [
        ("mine", False),
        ("not_mine", False),
        ("unseen", False),
        ("mine", True),
    ]


def play_to_the_scores(player):
    while not player.page.locator("dialog.result").count():
        player.page.locator(WANTED).first.wait_for()
        if player.on_turn:
            player.play_turn()


def test_on_a_plain_http_address_the_browser_gives_a_seed_and_checks_the_deal_after_a_reload(
    server, new_page
):
    page = new_page((390, 844), "en", reduced_motion="reduce")
    frames = []
    page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(json.loads(text)))
    )
    # On a loaded machine a seed can rightly be dropped for being late.
    for _ in range(10):
        table = create_table(server, bots=["greedy"] * 3, hands=3, pace="instant")
        page.goto(f"http://{LAN_HOST}:{server.port}/t/{table['code']}#{table['token']}")
        expect(page.locator("[data-rack] [data-tile]").nth(20)).to_be_visible()
        if not next(frame for frame in reversed(frames) if "room" in frame)["room"]["deal"]["dropped"]:
            break
    assert page.evaluate("[isSecureContext, crypto.subtle, crypto.randomUUID]") == [False, None, None]

    player = Player(page).settle()
    page.reload()
    play_to_the_scores(player.settle())
    verdict = page.locator(".verdict")
    expect(verdict).to_have_attribute("data-verdict", "mine")
    verdict.get_by_text("Details").tap()
    checks = verdict.locator('[data-held="true"]').evaluate_all("(all) => all.map((li) => li.dataset.check)")
    assert checks == ["seeds", "shuffle", "dealer", "hashes", "indicator", "rack", "draws"]
    expect(verdict).to_contain_text("this browser")
    assert_sound(page)


def test_a_deal_that_does_not_follow_from_its_seeds_is_shown_to_have_failed(server, new_page):
    fairness = random_fairness(random.Random(1), dropped=1.0)
    code, tokens = stage_match(server, [played_out(dealt(1))], length=3, fairness=fairness)
    page = Player.seated(new_page(language="en"), server, code, tokens[0]).page
    verdict = page.locator(".verdict")
    expect(verdict).to_contain_text("The deal failed the check")
    expect(verdict.locator("summary")).to_be_in_viewport()
    expect(verdict).to_contain_text("Seed dropped for being late: Oyuncu")
    verdict.get_by_text("Details").click()
    expect(verdict.locator('[data-held="false"]')).to_have_text("Not so: The deal follows from these seeds.")
    expect(verdict).not_to_contain_text("This proves")
