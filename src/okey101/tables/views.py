"""What a watcher and what each seat may see of a table, field by field."""

from collections.abc import Collection

from msgspec.structs import asdict

from okey101.notation.record import Share
from okey101.rules.board import Board
from okey101.rules.hand import this_turn, view
from okey101.rules.match import standings, totals
from okey101.rules.moves import Move, Show, TableMove
from okey101.rules.seats import SEATS
from okey101.rules.tiles import rack_points
from okey101.rules.turn import fined_tiles, is_legal
from okey101.rules.view import View
from okey101.tables.messages import (
    Action,
    BoardView,
    DealView,
    OwnView,
    ResultView,
    RoomView,
    SeatView,
    Summary,
)
from okey101.tables.state import Room, Seat, Table


def summary(room: Room) -> Summary:
    sheet = tuple(record.scores or () for record in room.records)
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
        standings=standings(sums, room.settings.teams),
    )


def room_view(table: Table) -> RoomView:
    room, hand, deal = table.room, table.hand, None
    result = ResultView(hand.racks, table.scores, room.records[-1]) if hand and hand.board.over else None
    if dealing := room.dealing:
        hashes = tuple(Share(share.seat, share.hash) for share in dealing.shares)
        deal = DealView(dealing.stage, hashes, dealing.dropped)
    return RoomView(
        **asdict(summary(room)),
        paused=not room.present and room.status not in ("lobby", "finished"),
        deal=deal,
        result=result,
        chat=room.chat,
        rematch=room.rematch,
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


def own_view(table: Table, seat: int) -> OwnView:
    if table.hand is None:
        return OwnView(seat)
    seen, aids = view(table.hand, seat), table.room.settings.aids
    board = seen.board
    on_turn = board.on_turn == seat and not board.over
    return OwnView(
        seat=seat,
        rack=seen.rack,
        can=_actions(seen) if on_turn else (),
        melds_needed=board.minimum(seat, "melds"),
        pairs_needed=board.minimum(seat, "pairs"),
        rack_points=rack_points(seen.rack, board.okey),
        fined=fined_tiles(board, seen.rack) if aids else (),
        last_turn=aids and on_turn and board.is_last_turn(seat),
    )


def seats_affected(old: Table, new: Table) -> Collection[int]:
    """The seats whose `own_view` may differ. Most moves touch one rack and lay nothing."""
    if old.hand is new.hand and old.room.settings is new.room.settings:
        return ()
    if old.room is not new.room or old.hand is None or new.hand is None:
        return SEATS
    before, after = old.hand.board, new.hand.board
    if before.melds is not after.melds:
        return SEATS
    one_move = new.step == old.step + 1 and len(after.moves) == len(before.moves) + 1
    return {before.on_turn, after.on_turn} if one_move else SEATS


def moves_between(old: Table, new: Table) -> tuple[Move, ...]:
    """The moves that lead from one state to a later one, if moves alone do."""
    if old.hand is None or new.hand is None or old.hand.deal != new.hand.deal:
        return ()
    earlier, later = old.hand.board.moves, new.hand.board.moves
    return later[len(earlier) :] if later[: len(earlier)] == earlier else ()


def _seat_view(seat: Seat) -> SeatView:
    return SeatView(seat.name, seat.bot, bool(seat.bot or seat.nodes), seat.stand_in, seat.ready)


def _actions(seen: View) -> tuple[Action, ...]:
    seat, board = seen.seat, seen.board
    playing = board.phase == "play"
    may_add = playing and board.may_add(seat)
    may_lay = may_add or (playing and board.openings[seat] is None)
    allowed: dict[Action, bool] = {
        "draw": not playing,
        "take": board.offered is not None,
        "return": board.taken is not None,
        "show": board.indicator in seen.rack and is_legal(seen, Show(seat)),
        "lay_melds": may_lay and board.may_lay(seat, "melds"),
        "lay_pairs": may_lay and board.may_lay(seat, "pairs"),
        "add": may_add,
        "discard": playing and board.taken is None,
        "take_back": any(isinstance(move, TableMove) for move in this_turn(board)),
    }
    return tuple(action for action, holds in allowed.items() if holds)
