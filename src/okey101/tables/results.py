"""What a change of a table means for others: its results, and who takes part in it."""

from msgspec.structs import replace

from okey101.players.participants import Facts, Participant, Stage, changed
from okey101.results.facts import HandResult, Results, match_result
from okey101.tables.state import ERASED, Room, Seat, Table


def facts_of(old: Table | None, new: Table) -> Facts | None:
    if old and old.room is new.room:
        return None
    has_ended = old and old.room.records is not new.room.records
    results = results_of(new) if has_ended and new.room.policy.counts else None
    people = changed(participants(old.room) if old else [], participants(new.room))
    return Facts(people, results) if people or results else None


def results_of(table: Table) -> Results:
    """Of the hand just ended."""
    room, settings, match = table.room, table.room.settings, None
    hand = HandResult(len(room.records), table.moved_at, room.lineups[-1].players, table.scores)
    if room.status == "finished":
        sheet = [record.scores or () for record in room.records]
        match = replace(match_result(hand, sheet, settings.teams, room.abandoned), rated=_rated(room))
    return Results(
        source="table",
        teams=settings.teams,
        rules=settings.rules,
        first_hand=hand.number,
        hands=(hand,),
        match=match,
        tournament=room.policy.tournament,
    )


def participants(room: Room) -> list[Participant]:
    stages: dict[str | None, Stage] = {each.person: "visitor" for each in room.visitors}
    stages |= {player.person: "finished" for lineup in room.lineups for player in lineup.players}
    stages |= {each.person: "waiting" for each in room.visitors if each.claim is not None}
    stages |= {seat.person: _stage(room, number, seat) for number, seat in room.people.items()}
    if not room.policy.counts:
        stages = dict.fromkeys(stages, "visitor")
    return [
        Participant(
            person,
            "visitor" if room.is_program(person) else stage,
            room.policy.matched or person in room.latecomers,
        )
        for person, stage in stages.items()
        if person and person != ERASED
    ]


def _stage(room: Room, number: int, seat: Seat) -> Stage:
    if number in room.abandoned:
        return "abandoned"
    if room.status == "finished":
        return "finished" if room.records else "visitor"
    if room.status == "lobby":
        return "waiting"
    if seat.person in room.latecomers:
        return "playing" if seat.nodes and not seat.stand_in else "away"
    return "away" if room.policy.matched and seat.stand_in else "playing"


def _rated(room: Room) -> tuple[int, ...]:
    """Those who had their seat from the first hand. Nobody answers for the score of a bot they took over."""
    first = room.lineups[0].players
    return tuple(seat for seat, player in enumerate(first) if player.person and room.policy.matched)
