"""How a program gets a seat, and how it gives one up."""

from contextlib import suppress

from okey101.client.link import Link, new_id
from okey101.rules.refusal import Refusal
from okey101.rules.seats import SEATS
from okey101.tables.commands import Claim, Leave
from okey101.tables.messages import RoomView
from okey101.tables.settings import PROGRAM

GOODBYE_SECONDS = 3.0


def ask_for_seat(link: Link, name: str, wanted: int | None) -> int:
    """The seat that it has now or, in mid-hand, is promised. Otherwise a `Refusal`."""
    if link.state.you:
        return link.state.you.seat
    if link.room.status == "finished":
        raise Refusal("match_is_over")
    for seat in _seats_to_try(link.room) if wanted is None else [wanted]:
        try:
            link.request(Claim(new_id(), seat, name))
        except Refusal as refusal:
            if wanted is not None or refusal.code not in ("seat_taken", "seat_promised"):
                raise
        else:
            return seat
    raise Refusal("table_is_full")


def wait_for_seat(link: Link, seat: int) -> None:
    while link.state.you is None:
        if link.room.status == "finished":
            raise Refusal("match_is_over")
        if all(visitor.claim != seat for visitor in link.room.visitors):
            raise Refusal("seat_taken_away")
        link.wait_for_state()


def step_aside(link: Link) -> None:
    """So that nobody waits for it. If this does not get through, the table's own clocks see to that."""
    if link.is_online and link.room.status != "finished":
        with suppress(Refusal, TimeoutError):
            if link.state.you is None:
                link.request(Claim(new_id(), None), GOODBYE_SECONDS)
            # The seat may have come meanwhile.
            if link.state.you:
                link.request(Leave(new_id()), GOODBYE_SECONDS)


def _seats_to_try(room: RoomView) -> list[int]:
    """The empty ones, or in a match the bots'. A promised one comes first, as it may be ours already."""
    if room.status == "lobby":
        return [seat for seat in SEATS if room.seats[seat] is None]
    promised = {visitor.claim for visitor in room.visitors}
    bots = [number for number, seat in enumerate(room.seats) if seat and seat.bot not in (None, PROGRAM)]
    return sorted(bots, key=lambda seat: seat not in promised)
