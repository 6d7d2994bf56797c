"""Who may ask for which aid."""

from okey101.rules.refusal import Refusal
from okey101.rules.view import View
from okey101.tables.commands import Ask
from okey101.tables.practice import check_try_goes_on
from okey101.tables.standings import seat_view
from okey101.tables.state import Table, with_room


def view_for_aid(table: Table, seat: int, ask: Ask) -> View:
    """What the answer may be worked out from, or a `Refusal`."""
    room, is_hint = table.room, ask.question == "hint"
    if not room.settings.aids:
        raise Refusal("aids_are_off")
    if is_hint and room.policy.matched:
        raise Refusal("no_hints_when_rated")
    if is_hint and room.policy.practice:
        raise Refusal("not_in_practice")
    check_try_goes_on(table)
    seen = seat_view(table, seat)
    if is_hint and len(room.people) > 1:
        raise Refusal("no_hints_among_people")
    if is_hint and seen.board.on_turn != seat:
        raise Refusal("not_your_turn")
    return seen


def with_hint_noted(table: Table, seat: int, ask: Ask) -> Table:
    """Notes the turn in which a hint is asked for, since that turn says nothing of the player's skill."""
    room, turn = table.room, view_for_aid(table, seat, ask).board.turn
    noted = (room.hand_number, turn)
    return table if noted in room.hinted else with_room(table, hinted=(*room.hinted, noted))
