"""The exchange of seeds before each deal: first everyone's hash, then everyone's seed."""

import secrets

from msgspec.structs import replace

from okey101.dealing.commitment import commitment, fair_deal
from okey101.notation.record import Fairness, Share
from okey101.rules import hand as hands
from okey101.rules.refusal import Refusal
from okey101.rules.seats import after
from okey101.tables.state import Dealing, Room, Seat, Table, with_room

STAGE_SECONDS = 1.5
"""How long a stage waits for a client. One that is silent misses a single stage, so it costs under 2 s."""
PATIENT_SECONDS = 8.0
"""For one that is connected and known to answer, such as a page on a slow phone."""


def begin(table: Table, now: float) -> Table:
    seed = secrets.token_hex(32)
    room = replace(
        table.room,
        status="dealing",
        dealing=Dealing("commit", (Share(None, commitment(seed), seed),)),
        seats=tuple(seat and replace(seat, ready=False) for seat in table.room.seats),
    )
    return Table(room, None, table.step + 1, waiting_since=now)


def commit(table: Table, seat: int, hand: int, seed_hash: str, now: float) -> Table:
    dealing = _at_stage(table.room, hand, "commit")
    server, *players = dealing.shares
    if any(share.seat == seat for share in players):
        raise Refusal("seed_not_wanted")
    players = sorted([*players, Share(seat, seed_hash)], key=lambda share: share.seat or 0)
    table = with_room(table, dealing=replace(dealing, shares=(server, *players)))
    everyone = {share.seat for share in players}.issuperset(table.room.present)
    return close_stage(table, now) if everyone else table


def reveal(table: Table, seat: int, hand: int, seed: str, now: float) -> Table:
    dealing = _at_stage(table.room, hand, "reveal")
    promised = Share(seat, commitment(seed))
    if promised not in dealing.shares:
        raise Refusal("seed_not_wanted")
    shares = tuple(replace(share, seed=seed) if share == promised else share for share in dealing.shares)
    table = with_room(table, dealing=replace(dealing, shares=shares))
    return close_stage(table, now) if all(share.seed for share in shares) else table


def stage_seconds(room: Room) -> float:
    assert room.dealing is not None
    shares = {share.seat: share for share in room.dealing.shares}
    for number, seat in room.people.items():
        share = shares.get(number)
        owes = share is None if room.dealing.stage == "commit" else share is not None and not share.seed
        if owes and seat.nodes and seat.gives_seeds and not seat.stand_in:
            return PATIENT_SECONDS
    return STAGE_SECONDS


def close_stage(table: Table, now: float) -> Table:
    """Go on without whoever has not answered."""
    room, dealing = table.room, table.room.dealing
    assert dealing is not None
    unrevealed = {share.seat for share in dealing.shares if share.seat is not None and not share.seed}
    if dealing.stage == "commit":
        dealing = Dealing("reveal", dealing.shares, tuple(sorted(set(room.present) - unrevealed)))
        if unrevealed:
            return replace(with_room(table, dealing=dealing), waiting_since=now)
    dropped = tuple(sorted(unrevealed.union(dealing.dropped)))
    dealing = Dealing("dealt", dealing.shares, dropped, dealt_seats(room))
    room = replace(room, status="playing", dealing=dealing)
    dealer = after(room.records[-1].dealer) if room.records else 0
    deal = fair_deal(Fairness(dealing.shares, dealer_by_lot=not room.records), dealer)
    hand = hands.start(deal, room.settings.rules, room.settings.teams)
    return Table(room, hand, table.step + 1, waiting_since=now, moved_at=now)


def dealt_seats(room: Room) -> tuple[Seat, ...]:
    """Who gets each rack, without what changes during a hand."""
    return tuple(
        Seat(bot=seat.bot, person=seat.person, name=seat.name, program=seat.program)
        for seat in room.seats
        if seat
    )


def _at_stage(room: Room, hand: int, stage: str) -> Dealing:
    if room.dealing is None or (room.hand_number, room.dealing.stage) != (hand, stage):
        raise Refusal("seed_not_wanted")
    return room.dealing
