import pytest

from okey101.app.features import PAGES
from tests.clubs.friends import chairs, request
from tests.ended_matches import stage_match
from tests.engines.browser import poll
from tests.engines.checks import page_faults, wait_for
from tests.pads.entries import create_pad
from tests.retries.mistakes import blunder
from tests.staged_tables import stage
from tests.tournaments.evening import players
from tests.web.table_hands import MOST_TILES, NAMES, bots_hand

pytestmark = pytest.mark.slow

SIZES = [(390, 844), (844, 390)]


def full_table(site):
    code, tokens = stage(site, bots_hand(MOST_TILES)[0], NAMES)
    return f"/t/{code}#{tokens[0]}", "[data-rack] [data-tile]"


def lobby(site):
    table = site.api("/api/tables", {"name": NAMES[0]})
    return f"/t/{table['code']}#{table['token']}", '[data-status="lobby"] main:not([hidden]) button'


def lesson(site):
    table = site.api("/api/lessons", {"lesson": "adding", "name": NAMES[0]})
    return f"/t/{table['code']}#{table['token']}", ".guide[data-says]"


def second_try(site):
    code, _ = stage_match(site, [blunder().hand])
    table = site.api("/api/retries", {"code": code, "hand": 1, "move": blunder().move})
    return f"/t/{table['code']}#{table['token']}", ".retry-task .tile"


def review(site):
    code, _ = stage_match(site, [bots_hand(MOST_TILES)[1]])
    return f"/t/{code}/review?move=60", ".tile[data-colour]"


def pad(site):
    code, token = create_pad(site)
    return f"/yazboz/{code}#{token}", '[data-action="write-hand"]'


def club(site):
    key = site.api("/api/player", {"key": True})["key"]
    code = site.api("/api/clubs", request(title="Salı", name="Ayşe", names="Ali, Can, Efe"), key)["code"]
    paper = request("add_paper", seats=chairs(1, 2, 3, 4), totals=[-101, 24, 10, 202], hands=7, at=0)
    site.api(f"/api/clubs/{code}", paper, key)
    return f"/clubs/{code}", ".season-chart"


def tournament(part, ready):
    def scene(site):
        made = site.api("/api/tournaments", {"entrants": players(9)})
        return f"/tournaments/{made['code']}{part}#{made['token']}", ready

    return scene


SCENES = {
    "/clubs/{code}": club,
    "/t/{code}": full_table,
    "/t/{code}/review": review,
    "/yazboz/{code}": pad,
    "/tournaments/{code}": tournament("", '[data-action="start-round"]'),
    "/tournaments/{code}/sheet": tournament("/sheet", "main .card"),
    "/tournaments/{code}/screen": tournament("/screen", ".screen-board tbody"),
    "lobby": lobby,
    "lesson": lesson,
    "second try": second_try,
}
"""Each makes what its page needs, and gives the address and an element that shows the page to be ready."""


@pytest.mark.parametrize("route", [*PAGES, "lobby", "lesson", "second try", "/no-such-page"])
def test_every_page_opens(browser, site, no_queued_work, route):
    assert route in SCENES or "{" not in route, "A page with a blank in its address needs a line in SCENES"
    path, ready = SCENES[route](site) if route in SCENES else (route, "main")
    browser.resize(*SIZES[0])
    browser.visit(site.url + path)
    wait_for(browser, ready)
    poll(lambda: browser.call("() => !watched.fetches && document.body.innerText.trim()"), "the page's text")
    for size in SIZES:
        browser.resize(*size)
        assert page_faults(browser, f"page {route}") == []


FAULTS = {
    "not a function": "d.fill({})",
    "Error: unheeded": "Promise.reject(new Error('unheeded'))",
    "Content policy": "document.body.setAttribute('style', 'color: red')",
    "Not loaded": "document.head.append(d.el('script', { type: 'module', src: '/static/absent.js' }))",
    "blank": "d.fill(document.body)",
    "wider": "document.querySelector('main').style.minWidth = '500px'",
    "A red tile": "document.querySelector('.tile[data-colour=red]').style.color = '#5b3a06'",
}


@pytest.mark.parametrize(("words", "script"), FAULTS.items(), ids=FAULTS)
def test_the_checks_see_each_kind_of_fault(browser, site, words, script):
    browser.resize(*SIZES[0])
    browser.visit(f"{site.url}/rules")
    wait_for(browser, ".tile[data-colour]")
    browser.call(
        f"async () => {{ const d = await import('/static/lib/dom.js'); setTimeout(() => {script}) }}"
    )
    poll(lambda: any(words in fault for fault in page_faults(browser)), words)
