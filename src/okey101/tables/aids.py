"""Who may ask for which aid."""

from okey101.rules.hand import view
from okey101.rules.refusal import Refusal
from okey101.rules.view import View
from okey101.tables.commands import Ask
from okey101.tables.playing import hand_in_play
from okey101.tables.state import Table


def view_for_aid(table: Table, seat: int, ask: Ask) -> View:
    """What the answer may be worked out from, or a `Refusal`."""
    room, is_hint = table.room, ask.question == "hint"
    if not room.settings.aids:
        raise Refusal("aids_are_off")
    if is_hint and room.policy.matched:
        raise Refusal("no_hints_when_rated")
    seen = view(hand_in_play(table), seat)
    if is_hint and len(room.people) > 1:
        raise Refusal("no_hints_among_people")
    if is_hint and seen.board.on_turn != seat:
        raise Refusal("not_your_turn")
    return seen
