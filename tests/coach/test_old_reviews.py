"""A review that was stored before the coach gave reasons keeps its figures, and gains them."""

import json
import time

from msgspec import to_builtins
from msgspec.structs import replace

from okey101 import record_of
from okey101.browser import reviews
from okey101.coach.walkthrough import ReviewRequest
from okey101.tables.settings import Settings
from tests.browser_host.tabs import MemoryStore
from tests.databases import execute
from tests.ended_matches import stage_match, with_okey_thrown_away
from tests.staged_tables import staged_table

WANTED = {"hand": 1, "seat": 0}
FIGURES = {"score": 77, "deal": 40, "luck": -86, "skill": 123}
"""No review would find these, so they show that it was not made again."""


def old_review(hand):
    """Of a hand whose first move throws an okey away."""
    other = next(tile for tile in hand.deal.racks[0] if tile != hand.board.okey)
    played, best = ([{"do": "discard", "seat": 0, "tile": tile}] for tile in (hand.board.okey, other))
    decision = {"move": 0, "played": played, "best": best, "loss": 123.4, "ci95": 5.6, "mistake": True}
    return json.dumps({"format": 1, "review": {"decisions": [decision], **FIGURES}})


def stage_old_review(server):
    hand = with_okey_thrown_away()
    code, _ = stage_match(server, [hand])
    body = old_review(hand).encode()
    execute(server.database, "INSERT INTO reviews VALUES (:code, 1, 0, :body)", code=code, body=body)
    return f"/api/tables/{code}/reviews"


def reason_in(answer):
    """Once its figures are found to be the stored ones."""
    (decision,) = (verdict["decision"] for verdict in answer["verdicts"])
    assert (decision["loss"], decision["ci95"]) == (123.4, 5.6)
    assert FIGURES.items() <= answer["match"].items()
    return decision["reason"]


def test_the_server_adds_the_reasons_and_stores_them(either_server):
    path = stage_old_review(either_server)
    first = either_server.api(path, WANTED)
    assert (reason_in(first), first["reasons_to_come"]) == (None, True)
    while (answer := either_server.api(path, WANTED))["reasons_to_come"]:
        time.sleep(0.3)
    assert reason_in(answer) == "okey_discarded"
    query = "SELECT body FROM reviews WHERE code = :code"
    ((body,),) = execute(either_server.database, query, code=path.split("/")[3])
    assert json.loads(bytes(body))["has_reasons"]


async def test_the_static_site_adds_them_too(monkeypatch):
    hand, store = with_okey_thrown_away(), MemoryStore()
    table, _ = staged_table(hand, ("Oyuncu", None, None, None), Settings(hands=1), "ABCDEF", 0)
    room = replace(table.room, records=(record_of(hand),))
    key = reviews.review_key(room, hand=1, seat=0)
    store.notes[key] = old_review(hand)

    async def asked():
        return to_builtins(await reviews.coaching_for(store, room, ReviewRequest(**WANTED)))

    assert reason_in(await asked()) == "okey_discarded"
    monkeypatch.delattr(reviews, "stored_review")
    assert reason_in(await asked()) == "okey_discarded"
