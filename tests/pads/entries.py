"""Entries of a score pad as a client sends them, and a client that sends them."""

from tests.clients import Client

NAMES = ["Ayşe", "Mehmet", "Can", "Deniz"]
UNOPENED = {}


def finished(**how):
    return {"opened": "melds", "finished": True} | how


def holds(*left, **more):
    return {"opened": "melds", "left": list(left)} | more


def example(**how):
    """The hand that scores -101, 24, 10, 202 when it is finished plainly."""
    return [finished(**how), holds(3, 9, 12), holds(5, opened="pairs"), UNOPENED]


def create_pad(server, **settings):
    created = server.api("/api/pads", {"names": NAMES} | settings)
    return created["code"], created["token"]


async def open_pad(guests, server, code, token=None):
    client = Client(await guests.session.ws_connect(f"{server.url}/api/pads/{code}/socket"))
    guests.clients.append(client)
    await client.websocket.send_json({"type": "hello", "token": token} | guests.hello)
    await client.until(lambda: client.state or client.turned_away)
    return client
