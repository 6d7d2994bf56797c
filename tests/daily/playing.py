"""Players of the daily deal, and a clock that is set to a day."""

from datetime import datetime

from okey101.server.config import ISTANBUL
from tests.databases import stored_table
from tests.servers import SkippingClock

SEED = "09" * 32


def at(moment, zone=ISTANBUL):
    return datetime.fromisoformat(moment).replace(tzinfo=zone).timestamp()


def set_clock(clock, moment, zone=ISTANBUL):
    clock.skip(at(moment, zone) - clock.now())
    return clock


def clock_at(moment, zone=ISTANBUL):
    return set_clock(SkippingClock(), moment, zone)


async def deal(device):
    return (await device.api("/api/daily", {"pace": "instant"}))["code"]


def dealt_at(server, code):
    return stored_table(server.database, code)[0].hand.deal


async def play_out(device, code=None):
    """Lays all that it can. Gives the device's try."""
    code = code or await deal(device)
    client = await device.join(code)
    await client.play_match()
    await client.websocket.close()
    return await device.api(f"/api/daily/{code}")


async def throw_away(device):
    """Never opens."""
    client = await device.join(code := await deal(device))
    while True:
        await client.until(lambda: client.can or client.room["status"] == "finished")
        if not client.can:
            return await device.api(f"/api/daily/{code}")
        await (
            client.move("draw")
            if "draw" in client.can
            else client.move("discard", tile=client.state["you"]["rack"][0])
        )
