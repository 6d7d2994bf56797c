"""Who is connected. It is part of the table, so that every node knows, and so that a restart shows."""

from collections.abc import Mapping, Set
from typing import NamedTuple

from msgspec.structs import replace

from okey101.tables import seating
from okey101.tables.playing import resume
from okey101.tables.state import Room, Table, Visitor, with_room, with_seat

BREAK_SECONDS = 120.0
"""After this long with nobody there, whoever comes back first is asked before bots play for the others."""
MOST_VISITORS = 8


class Arrival(NamedTuple):
    """What is known of someone from their socket alone."""

    name: str = ""
    gives_seeds: bool = False


def nodes_named(room: Room) -> set[str]:
    return {node for each in (*room.seats, *room.visitors) if each for node in each.nodes}


def connected(table: Table, node: str, people: Mapping[str, Arrival], now: float) -> Table:
    """Record that exactly these people have a socket on `node`."""
    before = table
    for number, seat in table.room.people.items():
        if seat.person is None or seat.person not in people:
            table = _drop(table, number, {node}, now)
        elif node not in seat.nodes:
            table = _arrive(table, number, node, people[seat.person], now)
    table = _with_visitors(table, _visitors(table.room, node, people))
    # The clocks of a matched game never stopped.
    never_paused = table.room.policy.matched and table.room.status != "lobby"
    if table.room.is_attended and not before.room.is_attended and not never_paused:
        table = _restart_clocks(_after_break(table, before, now), now)
    all_back = all(seat.nodes for seat in table.room.people.values())
    return go_on(table, now) if all_back else table


def without_nodes(table: Table, dead: Set[str], now: float) -> Table:
    """Forget the sockets of nodes that died. That is no player's fault, so the clocks start again."""
    if dead.isdisjoint(nodes_named(table.room)):
        return table
    # A matched game never stands still, so the server was down. Nobody shall lose for having given up on it.
    if table.room.policy.matched and now - max(table.moved_at, table.waiting_since) > BREAK_SECONDS:
        table = seating.close(table)
    before = table
    for number in table.room.people:
        table = _drop(table, number, dead, now)
    visitors = [replace(each, nodes=_without(each.nodes, dead)) for each in table.room.visitors]
    table = _with_visitors(table, visitors)
    return _restart_clocks(table if table.room.is_attended else _after_break(table, before, now), now)


def go_on(table: Table, now: float) -> Table:
    """End the hold. Stand-ins play at once for whoever is still absent."""
    if not table.room.on_hold:
        return table
    for number, seat in table.room.people.items():
        if not seat.nodes:
            table = with_seat(table, number, stand_in=True)
    return _restart_clocks(with_room(table, on_hold=False), now)


def _arrive(table: Table, number: int, node: str, arrival: Arrival, now: float) -> Table:
    if table.room.policy.matched and table.room.status == "lobby":
        table = with_seat(table, number, ready=True)
    seat = table.room.people[number]
    seeds = arrival.gives_seeds or (seat.gives_seeds and bool(seat.nodes))
    table = with_seat(
        resume(table, number, now), number, nodes=(*seat.nodes, node), away_since=None, gives_seeds=seeds
    )
    return with_room(table, host=number, absent_host=None) if seat.person == table.room.absent_host else table


def _drop(table: Table, number: int, nodes: Set[str], now: float) -> Table:
    seat = table.room.people[number]
    if nodes.isdisjoint(seat.nodes):
        return table
    left = _without(seat.nodes, nodes)
    return with_seat(table, number, nodes=left, away_since=None if left else now)


def _without(nodes: tuple[str, ...], gone: Set[str]) -> tuple[str, ...]:
    return tuple(node for node in nodes if node not in gone)


def _visitors(room: Room, node: str, people: Mapping[str, Arrival]) -> list[Visitor]:
    """Those on record, and in a lobby the newcomers too, with `node` where they have a socket on it."""
    known = {each.person: each for each in room.visitors}
    if room.status == "lobby":
        for person, arrival in people.items():
            is_new = person not in known and room.seat_of(person) is None
            if is_new and len(known) < MOST_VISITORS and person not in room.removed:
                known[person] = Visitor(person=person, name=arrival.name)
    return [
        each
        if (node in each.nodes) == (person in people)
        else replace(each, nodes=(*each.nodes, node) if person in people else _without(each.nodes, {node}))
        for person, each in known.items()
    ]


def _with_visitors(table: Table, visitors: list[Visitor]) -> Table:
    kept = tuple(each for each in visitors if each.nodes or each.claim is not None)
    return table if kept == table.room.visitors else with_room(table, visitors=kept)


def _after_break(table: Table, before: Table, now: float) -> Table:
    """Put a match on hold if, by the state `before`, nobody has been at it for long."""
    room = before.room
    last_seen = max(
        before.moved_at, before.waiting_since, *(seat.away_since or 0 for seat in room.people.values())
    )
    can_wait = room.status not in ("lobby", "finished") and not room.policy.matched
    return with_room(table, on_hold=True) if can_wait and now - last_seen > BREAK_SECONDS else table


def _restart_clocks(table: Table, now: float) -> Table:
    for number, seat in table.room.people.items():
        if not seat.nodes:
            table = with_seat(table, number, away_since=now)
    return replace(table, waiting_since=now, moved_at=now, timed_out=False, called_at=None)
