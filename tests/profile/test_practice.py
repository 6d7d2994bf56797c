"""What lessons, second tries, progress and the daily deal keep of a player."""

from tests.daily.playing import play_out
from tests.databases import contents, eventually, execute
from tests.retries.mistakes import blunder
from tests.retries.test_routes import tries, with_blunder


async def test_it_is_all_exported_and_all_erased(either_server, new_device):
    server, zey = either_server, await new_device(either_server, "Zeynepgul")
    at = with_blunder(server, zey)
    await tries(zey, at, blunder().wrong)
    await zey.api("/api/lessons", {"lesson": "melds", "name": "Zeynepgul"})
    daily = await play_out(zey)

    exported = await zey.api("/api/player/export")
    assert [each["score"] for each in exported["daily_deals"]] == [daily["score"]]
    assert at["code"] in [each["code"] for each in exported["reviewed_hands"]]
    assert [(each["code"], each["state"]) for each in exported["tried_mistakes"]] == [(at["code"], "missed")]

    await zey.api("/api/player/erase", {"player": zey.id})
    server.clock.skip(5)
    await eventually(lambda: not execute(server.database, "SELECT * FROM jobs WHERE kind = 'erase'"))
    everything = str(contents(server.database))
    assert "zeynepgul" not in everything.lower() and zey.id not in everything
