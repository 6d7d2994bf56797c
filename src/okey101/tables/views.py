"""What a watcher and what each seat may see of a table, field by field."""

from collections.abc import Collection

from msgspec.structs import asdict

from okey101.live.tokens import player_id
from okey101.notation.record import Record, Share
from okey101.notation.record_lines import record_line
from okey101.results.facts import ranking
from okey101.rules.board import Board
from okey101.rules.hand import Hand, can_take_back, view
from okey101.rules.match import totals
from okey101.rules.moves import Draw, Move, Show
from okey101.rules.seats import SEATS
from okey101.rules.tiles import Tile, rack_points, without
from okey101.rules.turn import SHOWING_TURNS, fined_tiles, is_legal
from okey101.tables.lineups import former_players, is_any_for_a_person, stand_in_turns
from okey101.tables.messages import (
    Action,
    BoardView,
    ChatLine,
    DealView,
    OwnView,
    ResultView,
    RoomView,
    SeatView,
    Summary,
    VisitorView,
)
from okey101.tables.practice import finished_try, first_own_move
from okey101.tables.settings import PROGRAM
from okey101.tables.state import Room, Seat, Table
from okey101.tables.worth import pairs_held


def summary(room: Room) -> Summary:
    sheet = tuple(record.scores or () for record in _shown_records(room))
    sums = totals(sheet)
    return Summary(
        code=room.code,
        status=room.status,
        settings=room.settings,
        created=room.created,
        seats=tuple(_seat_view(seat) if seat else None for seat in room.seats),
        host=room.host,
        hand=room.hand_number,
        sheet=sheet,
        totals=sums,
        standings=ranking(sums, room.settings.teams, room.abandoned),
        former=former_players(room),
        is_rematch=room.is_rematch,
        matched=room.policy.matched,
        abandoned=room.abandoned,
        closed=room.closed,
        practice=room.policy.practice,
    )


def records_file(room: Room) -> tuple[str, bytes]:
    """Its name and content. Only hands that have ended have a record, so nothing hidden is here."""
    return f"okey101-{room.code}.jsonl", b"".join(map(record_line, _shown_records(room)))


def room_view(table: Table) -> RoomView:
    room, hand, deal = table.room, table.hand, None
    records = _shown_records(room)
    result = (
        ResultView(hand.racks, table.scores, records[-1]) if hand and hand.board.over and records else None
    )
    if dealing := room.dealing:
        hashes = tuple(Share(share.seat, share.hash) for share in dealing.shares)
        deal = DealView(dealing.stage, hashes, dealing.dropped)
    return RoomView(
        **asdict(summary(room)),
        paused=(room.on_hold or not room.is_running) and room.status not in ("lobby", "finished"),
        deal=deal,
        result=result,
        chat=tuple(
            ChatLine(
                line.number, line.seat, line.name, line.text, line.phrase, player_id(line.person), line.to
            )
            for line in room.chat
        ),
        rematch=room.rematch,
        chat_rule=room.policy.chat,
        visitors=tuple(VisitorView(each.name, player_id(each.person), each.claim) for each in room.visitors),
        on_hold=room.on_hold,
        fines=room.fines,
        stand_in_turns=stand_in_turns(table),
        tournament=room.policy.tournament,
    )


def board_view(board: Board) -> BoardView:
    return BoardView(
        dealer=board.dealer,
        indicator=board.indicator,
        okey=board.okey,
        on_turn=board.on_turn,
        phase=board.phase,
        turn=board.turn,
        taken=board.taken,
        rack_sizes=board.rack_sizes,
        stock_size=board.stock_size,
        piles=board.piles,
        melds=board.melds,
        openings=board.openings,
        fines=board.fines,
        move_count=len(board.moves),
    )


def own_view(table: Table, seat: int, fined: frozenset[Tile] | None = None) -> OwnView:
    """`fined` is as for `fined_tiles`."""
    if table.hand is None:
        return OwnView(seat)
    board, rack, aids = table.hand.board, table.hand.racks[seat], table.room.settings.aids
    on_turn = board.on_turn == seat and not board.over and seat not in table.room.abandoned
    if tried := finished_try(table):
        on_turn = False
        if isinstance(tried[-1], Draw):
            # Knowing the stock's top tile would spoil the next try.
            rack = without(rack, [table.hand.deal.stock[-board.stock_size - 1]])
    return OwnView(
        seat=seat,
        rack=rack,
        can=_actions(table, table.hand) if on_turn else (),
        melds_needed=board.minimum(seat, "melds"),
        pairs_needed=board.minimum(seat, "pairs"),
        rack_points=rack_points(rack, board.okey),
        fined=fined_tiles(board, rack, fined) if aids else (),
        last_turn=aids and on_turn and board.is_last_turn(seat),
        surely_last_turn=aids and on_turn and board.is_surely_last_turn(seat),
        pairs_held=pairs_held(rack, board.okey) if aids else 0,
    )


def room_affected(old: Table, new: Table) -> bool:
    """Whether `room_view` may differ. It does with the first move of a turn that is played for a person."""
    if old.room is not new.room:
        return True
    known = len(old.automatic_turns)
    return known != len(new.automatic_turns) and is_any_for_a_person(new, new.automatic_turns[known:])


def seats_affected(old: Table, new: Table) -> Collection[int]:
    """The seats whose `own_view` may differ. Most moves touch one rack and lay nothing."""
    before, after = old.room, new.room
    if old.hand is new.hand and before.settings is after.settings and before.abandoned is after.abandoned:
        return ()
    if old.room is not new.room or old.hand is None or new.hand is None:
        return SEATS
    earlier, later = old.hand.board, new.hand.board
    if earlier.melds is not later.melds:
        return SEATS
    one_move = new.step == old.step + 1 and len(later.moves) == len(earlier.moves) + 1
    return {earlier.on_turn, later.on_turn} if one_move else SEATS


def moves_between(old: Table, new: Table) -> tuple[Move, ...]:
    """The moves that lead from one state to a later one, if moves alone do."""
    if old.hand is None or new.hand is None or old.hand.deal != new.hand.deal:
        return ()
    earlier, later = old.hand.board.moves, new.hand.board.moves
    known = len(earlier)
    # Moves that were played on share their objects, which spares comparing them all.
    played_on = 0 < known <= len(later) and later[known - 1] is earlier[-1]
    return later[known:] if played_on or later[:known] == earlier else ()


def _shown_records(room: Room) -> tuple[Record, ...]:
    """A second try can be made again, so one that ends the hand shows no rack and no score."""
    practice = room.policy.practice
    return () if practice and practice.kind == "retry" else room.records


def _seat_view(seat: Seat) -> SeatView:
    online, bot = bool(seat.bot or seat.nodes), PROGRAM if seat.program else seat.bot
    return SeatView(seat.name, bot, online, seat.stand_in, seat.ready, player_id(seat.person), seat.avatar)


def _actions(table: Table, hand: Hand) -> tuple[Action, ...]:
    """For the seat on turn."""
    board, seat = hand.board, hand.board.on_turn
    can: list[Action] = []
    if board.phase != "play":
        can += ("draw",) if board.offered is None else ("draw", "take")
    if board.taken is not None:
        can.append("return")
    if board.turn < SHOWING_TURNS and is_legal(view(hand, seat), Show(seat)):
        can.append("show")
    if board.phase == "play":
        may_add = board.may_add(seat)
        if may_add or board.openings[seat] is None:
            if board.may_lay(seat, "melds"):
                can.append("lay_melds")
            if board.may_lay(seat, "pairs"):
                can.append("lay_pairs")
        if may_add:
            can.append("add")
        if board.taken is None:
            can.append("discard")
        if can_take_back(board, since=first_own_move(table)):
            can.append("take_back")
    return tuple(can)
