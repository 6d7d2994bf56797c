"""The results of a hand, from the table as that hand left it."""

from okey101.results.facts import HandResult, Player, Results, match_result
from okey101.rules.seats import SEATS
from okey101.tables.clock import STAND_IN
from okey101.tables.state import Table


def results_of(table: Table) -> Results:
    room, settings = table.room, table.room.settings
    players = tuple(_player(table, seat) for seat in SEATS)
    hand = HandResult(len(room.records), table.moved_at, players, table.scores)
    sheet = [record.scores or () for record in room.records]
    return Results(
        source="table",
        teams=settings.teams,
        rules=settings.rules,
        first_hand=hand.number,
        hands=(hand,),
        match=match_result(hand, sheet, settings.teams) if room.status == "finished" else None,
    )


def _player(table: Table, number: int) -> Player:
    """A hand belongs to the person who was dealt it, even if they have left since."""
    seat, dealing = table.room.seats[number], table.room.dealing
    assert seat and table.hand
    # Nobody can sit down in mid-hand, so a person who is there now was there at the deal.
    dealt = seat if seat.person or not dealing or not dealing.seats else dealing.seats[number]
    if not dealt.person:
        return Player("bot", bot=seat.bot)
    first = table.hand.deal.dealer + 1
    turns = sum((first + turn) % len(SEATS) == number for turn in table.automatic_turns)
    bot = STAND_IN if seat.stand_in else seat.bot
    return Player("stand_in" if bot else "person", dealt.name, dealt.person, bot, turns)
