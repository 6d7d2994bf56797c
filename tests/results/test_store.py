"""Results on a real server, with both databases."""

import pytest

from okey101.jobs.runner import JobKind
from okey101.live.tokens import identify
from okey101.results.routes import RESULTS
from okey101.results.store import hand_results, match_results
from okey101.rules.hand import play_all, start
from okey101.tables.settings import Settings
from tests.databases import eventually, execute, rows_of, stored_table
from tests.ended_matches import dealt, played_out
from tests.pads.entries import NAMES, create_pad, example, open_pad
from tests.staged_tables import stage

ENDED = played_out(dealt(1))
LAST = ENDED.board.moves[-1]


@pytest.fixture
def server(new_server, database):
    with new_server(database=database) as running:
        yield running


async def about_to_end(server, guests):
    """The player whose discard ends a match of one hand."""
    names = ["Işıl" if seat == LAST.seat else None for seat in range(4)]
    code, tokens = stage(
        server, play_all(start(ENDED.deal), ENDED.board.moves[:-1]), names, Settings(hands=1)
    )
    return await guests.join(server, code, tokens[LAST.seat])


async def test_the_move_that_ends_a_match_stores_who_played_and_what_they_scored(server, guests):
    player = await about_to_end(server, guests)
    await player.move("discard", tile=LAST.tile)
    hands, match = (rows_of(server.database, table) for table in (hand_results, match_results))

    scores = player.room["result"]["scores"]
    assert [(row.hand, row.outcome, row.score) for row in hands] == [
        (1, s["kind"], s["total"]) for s in scores
    ]
    places = {side["seats"][0]: side["place"] for side in player.room["standings"]}
    assert [(row.total, row.place) for row in match] == [
        (player.room["totals"][s], places[s]) for s in range(4)
    ]
    for row in (*hands, *match):
        own = "person", identify(player.token), "Işıl", None
        assert (row.played_by, row.person, row.name, row.bot) == (
            own if row.seat == LAST.seat else ("bot", None, None, "greedy")
        )
        assert (row.code, row.source) == (player.room["code"], "table")
        assert row.ended_at == pytest.approx(player.state["now"], abs=30)


async def test_a_hand_does_not_end_without_its_results(server, guests):
    player = await about_to_end(server, guests)
    execute(server.database, "ALTER TABLE match_results RENAME TO away")
    assert (await player.move("discard", tile=LAST.tile))["error"] == "storage_unavailable"
    execute(server.database, "ALTER TABLE away RENAME TO match_results")
    assert stored_table(server.database, player.room["code"])[0].room.status == "playing"
    assert rows_of(server.database, hand_results) == []


async def test_a_corrected_pad_corrects_its_results(server, guests):
    keeper = await open_pad(guests, server, *create_pad(server, hands=1, teams=True))

    def stored():
        hands, match = (rows_of(server.database, table) for table in (hand_results, match_results))
        return [row.score for row in hands], [(row.name, row.place) for row in match]

    await keeper.do("write_hand", hand=1, entries=example())
    assert stored() == ([-101, 24, 10, 202], list(zip(NAMES, (1, 2, 1, 2), strict=True)))
    await keeper.do("write_hand", hand=1, entries=example(with_okey=True), correction=True)
    await keeper.do("write_fine", id="fine", hand=1, seat=0, reason="other", number=900)
    assert stored() == ([698, 48, 20, 404], list(zip(NAMES, (2, 1, 2, 1), strict=True)))
    await keeper.do(
        "configure",
        settings={"names": list("ABCD"), "hands": 1, "teams": True, "rules": {"partner_cleared": True}},
    )
    await keeper.do("undo", change="fine")
    assert stored() == ([-202, 48, 0, 404], list(zip("ABCD", (1, 2, 1, 2), strict=True)))
    await keeper.do("erase_hand", hand=1)
    assert stored() == ([], [])


async def test_a_follower_gets_a_job_with_each_change_of_results(server, guests):
    seen = []

    async def run(code):
        return lambda connection: seen.append((code, len(connection.execute(hand_results.select()).all())))

    server.app[RESULTS].followers["follower"] = lambda results: True
    code, token = create_pad(server)
    keeper = await open_pad(guests, server, code, token)
    await keeper.do("write_hand", hand=1, entries=example())
    assert execute(server.database, "SELECT kind, key FROM jobs") == [("follower", code)]
    server.call(server.services.add_jobs, JobKind("follower", run))
    await eventually(lambda: seen == [(code, 4)])
    await keeper.do("write_hand", hand=2, entries=example())
    await eventually(lambda: seen == [(code, 4), (code, 8)])


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
async def test_postgresql_in_another_encoding_keeps_turkish_names(new_server, postgres, guests, encoding):
    with new_server(database=postgres.new_database(encoding)) as server:
        player = await about_to_end(server, guests)
        assert (await player.move("discard", tile=LAST.tile))["type"] == "done"
    assert rows_of(server.database, match_results)[LAST.seat].name == "Işıl"
