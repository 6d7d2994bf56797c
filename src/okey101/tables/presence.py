"""Who is connected. It is part of the table, so that every node knows, and so that a restart shows."""

from collections.abc import Set

from msgspec.structs import replace

from okey101.tables.playing import resume
from okey101.tables.state import Room, Table, with_seat


def nodes_named(room: Room) -> set[str]:
    return {node for seat in room.seats if seat for node in seat.nodes}


def connected(table: Table, node: str, people: Set[str], now: float) -> Table:
    """Record that exactly these people have a socket on `node`."""
    was_paused = not table.room.present
    for number, seat in table.room.people.items():
        if seat.person in people and node not in seat.nodes:
            table = with_seat(resume(table, number, now), number, nodes=(*seat.nodes, node), away_since=None)
        elif seat.person not in people:
            table = _drop(table, number, {node}, now)
    return _restart_clocks(table, now) if was_paused and table.room.present else table


def without_nodes(table: Table, dead: Set[str], now: float) -> Table:
    """Forget the sockets of nodes that died. That is no player's fault, so the clocks start again."""
    if dead.isdisjoint(nodes_named(table.room)):
        return table
    for number in table.room.people:
        table = _drop(table, number, dead, now)
    return _restart_clocks(table, now)


def _drop(table: Table, number: int, nodes: Set[str], now: float) -> Table:
    seat = table.room.people[number]
    if nodes.isdisjoint(seat.nodes):
        return table
    left = tuple(node for node in seat.nodes if node not in nodes)
    return with_seat(table, number, nodes=left, away_since=None if left else now)


def _restart_clocks(table: Table, now: float) -> Table:
    for number, seat in table.room.people.items():
        if not seat.nodes:
            table = with_seat(table, number, away_since=now)
    return replace(table, waiting_since=now, moved_at=now, timed_out=False)
