"""A walk through every page but the table in play, and through the dialogs of each."""

from playwright.sync_api import expect

from okey101.app.features import PAGES
from tests.ended_matches import dealt, played_out, stage_match
from tests.web.clubs import stage_club
from tests.web.looks import LONG_NAME
from tests.web.pad_page import PadPage
from tests.web.people import call, named
from tests.web.test_coach import missed_opening, stage_reviewed
from tests.web.tournament_page import tournament_in_play

NAMES = (LONG_NAME, "W" * 20, None, None)


def action(name):
    return f'[data-action="{name}"]'


def stops(page, server):
    """Gives for each route an address, what shows that it has loaded, and what opens its dialogs."""
    named(page, server, LONG_NAME)
    played = [stage_match(server, [hand], NAMES) for hand in (dealt(1), played_out(dealt(1)))]
    call(page, "/api/player/tokens", {"tokens": [{"code": code, "token": own[0]} for code, own in played]})
    lobby = call(page, "/api/tables", {"name": LONG_NAME, "settings": {"teams": True}})
    hand, decision = missed_opening()
    reviewed = stage_reviewed(server, [hand], NAMES, (decision,))
    pad = PadPage(page).open(server, names=[LONG_NAME, "Şükrü", "Can", "Deniz"])
    pad.enter_example()
    pad.save()
    tournament = tournament_in_play(page, server).path
    return {
        "/": (
            "/",
            '[data-offer="recovery"]',
            [
                *map(action, ("change-rules", "new-bots-table", "recovery", "lessons")),
                '[data-list="past"] li button',
            ],
        ),
        "/rules": ("/rules?rules=katlamali", "#advice", [action("send-rules")]),
        "/t/{code}": (
            f"/t/{lobby['code']}",
            ".lobby select",
            map(action, ("configure", "move-seat", "rules")),
        ),
        "/t/{code}/review": (f"/t/{reviewed}/review?hand=1&seat=0", '[data-split="hand"]', []),
        "/me": ("/me", '[data-card="figures"] p', [action("erase")]),
        "/clubs": ("/clubs", '[data-list="own_clubs"] li', []),
        "/clubs/{code}": (
            f"/clubs/{stage_club(page, matches=3)}",
            ".season-chart",
            [*map(action, ("start-pad", "add-match", "settings")), "button[data-match]"],
        ),
        "/privacy": ("/privacy", ".card", []),
        "/leaderboard": ("/leaderboard", ".card", []),
        "/play": (f"/play?with={reviewed}-party", '[role="timer"]:not(:empty)', []),
        "/can-i-open": ("/can-i-open", ".keypad.chosen", map(action, ("type", "rules"))),
        "/yazboz": ("/yazboz", ".known-pad", []),
        "/yazboz/{code}": (
            f"/yazboz/{pad.code}",
            "[data-score]",
            [*map(action, ("write-hand", "share", "settings", "other-fine")), "[data-open='1']"],
        ),
        "/tournaments": ("/tournaments", '[data-list="own"]', []),
        "/tournaments/{code}": (
            tournament,
            ".playing-tables button",
            map(action, ("method", "share", "find-name", "set-time", "manage-table")),
        ),
        "/tournaments/{code}/sheet": (f"{tournament}/sheet", ".cut-out", []),
        "/tournaments/{code}/screen": (f"{tournament}/screen", ".screen-board tbody", []),
    }


def tour(page, server, adapt=lambda: None):
    """Shows each page and dialog in turn, and yields its name. `adapt` is called before the first."""
    routes = stops(page, server)
    assert routes.keys() == PAGES.keys(), "Every page needs a stop on the tour"
    adapt()
    for route, (address, loaded, openers) in routes.items():
        page.goto(server.url + address)
        expect(page.locator(loaded).first).to_be_visible()
        yield route
        for opener in openers:
            page.click(opener)
            expect(page.locator("dialog[open]")).to_be_visible()
            yield f"{route} {opener}"
            page.keyboard.press("Escape")
            expect(page.locator("dialog[open]")).to_have_count(0)
        if route.endswith("review"):
            page.click("[data-mistake]")
            expect(page.locator(".comment .why")).to_be_attached()
            yield f"{route} steps"
