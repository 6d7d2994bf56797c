import asyncio
from hashlib import sha256
from itertools import count
from types import SimpleNamespace

from okey101.daily import serving, store, ways
from okey101.daily.deal import first_position
from tests.daily.playing import deal
from tests.databases import rows_of

SEEDS = [sha256(bytes([number])).hexdigest() for number in range(serving.CANDIDATES)]


def test_a_deal_that_is_soon_over_or_never_opens_is_worth_nothing():
    kinds = set()
    for seed in (sha256(b"%d" % number).hexdigest() for number in range(40)):
        ends = [ways.played_by(way, first_position(seed)) for way in ways.WAYS]
        if min(map(ways.turns_in, ends)) < ways.FEWEST_TURNS:
            kinds.add(("short", ways.spread(seed) > 0))
        elif not any(end.board.openings[0] for end in ends):
            kinds.add(("shut", ways.spread(seed) > 0))
        elif ways.spread(seed):
            kinds.add(("open", True))
    assert kinds == {("short", False), ("shut", False), ("open", True)}


async def test_the_widest_candidate_is_dealt(new_server, new_device, no_queued_work, monkeypatch):
    numbers = count()
    monkeypatch.setattr(serving, "secrets", SimpleNamespace(token_hex=lambda _: SEEDS[next(numbers)]))
    monkeypatch.setattr(serving, "PICKING_SECONDS", 300)
    with new_server() as server:
        await deal(await new_device(server, "Ayşe"))
        (stored,) = rows_of(server.database, store.deals)
    assert stored.seed == max(SEEDS, key=ways.spread) != SEEDS[0]


async def test_a_solver_that_is_still_compiling_does_not_hold_up_the_deal(
    new_server, new_device, workers, no_queued_work, monkeypatch
):
    monkeypatch.setattr(workers.quick, "call", lambda *_, needs: asyncio.Event().wait())
    monkeypatch.setattr(serving, "PICKING_SECONDS", 0.01)
    with new_server() as server:
        ayse = await new_device(server, "Ayşe")
        assert len((await ayse.join(await deal(ayse))).state["you"]["rack"]) >= 21
