"""People at a table whose first move, a discard, is seat 0's."""

import json
from itertools import count

from okey101.dealing.shuffle import deal_from
from okey101.rules.hand import start
from okey101.tables.settings import Settings
from tests.staged_tables import stage

ALONE = ("Host", None, None, None)
FRESH_HAND = next(hand for n in count() if (hand := start(deal_from(bytes([n])))).board.on_turn == 0)


async def seated(guests, servers, names="ABCD", **settings):
    """One player on each of these servers, from seat 0 on. A name of None is a bot."""
    code, tokens = stage(
        servers[0], FRESH_HAND, names, Settings(**{"hands": 1, "pace": "instant"} | settings)
    )
    tokens = [token for token in tokens if token]
    players = [await guests.join(server, code, token) for server, token in zip(servers, tokens, strict=False)]
    for player in players:
        await player.until(lambda p=player: all(p.room["seats"][each.seat]["online"] for each in players))
    return players


def discard(player, place=0):
    """The fields of a `play`, with an id that is the same each time."""
    move = {"seat": player.seat, "do": "discard", "tile": player.state["you"]["rack"][place]}
    return {"id": f"discard{place}", "step": player.state["step"], "moves": [move]}


async def back(guests, server, player):
    return await guests.join(server, player.room["code"], player.token)


def moves_made(player):
    return player.state["board"]["move_count"]


def pause_is_over(player):
    """Whether the player was told of a pause, and has had a state since."""
    kinds = [message.get("error", message["type"]) for message in map(json.loads, player.frames)]
    return "storage_unavailable" in kinds and kinds[-1] == "state"
