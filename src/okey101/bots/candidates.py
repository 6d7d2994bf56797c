"""The whole turns that the search compares, each with the position that it leads to."""

from collections.abc import Container, Hashable
from typing import NamedTuple

from okey101.bots.habits import after_moves, can_show, unfined
from okey101.bots.heuristic import heuristic_turn
from okey101.bots.layouts import Moves, layouts
from okey101.bots.prospects import GOING_FOR_PAIRS, meld_value, pair_count
from okey101.bots.simulator import Games, Simulator
from okey101.rules.moves import Discard, Draw, Return, Show, TableMove, Take
from okey101.rules.tiles import Tile, without
from okey101.rules.turn import preview
from okey101.rules.view import View
from okey101.solver import can_use_offered

_DISCARDS_KEEPING_THE_RACK = 7
_DISCARDS_AFTER_LAYING = 3
_DISCARDS_FROM_MELDS = 5
_UNFAVOURED = 2.0
"""The handicap of a draw, a take or table moves that the heuristic would not make."""
_FROM_A_MELD = 4.0
"""That of a discard that it would not even weigh."""


class Candidate(NamedTuple):
    moves: Moves
    """Up to a draw or a discard."""
    game: Games
    handicap: float
    """How many points worse than its own turn the heuristic thinks this one."""


def candidates(simulator: Simulator, view: View) -> list[Candidate]:
    """For the seat on turn. There is at least one."""
    seat = view.seat
    if can_show(view):
        shown = candidates(simulator, preview(view, Show(seat)))
        return [each._replace(moves=(Show(seat), *each.moves)) for each in shown]
    if view.board.phase != "play" and not can_use_offered(view):
        return [_only(simulator, view, (Draw(seat),))]
    favoured = heuristic_turn(view, simulator.style)
    if view.board.phase == "play":
        return _turns(simulator, view, (), favoured) or [_only(simulator, view, (Return(seat), Draw(seat)))]
    draw = _only(simulator, view, (Draw(seat),), _UNFAVOURED * (favoured[0] != Draw(seat)))
    return [draw, *_turns(simulator, preview(view, Take(seat)), (Take(seat),), favoured)]


def _only(simulator: Simulator, view: View, moves: Moves, handicap: float = 0.0) -> Candidate:
    return Candidate(moves, simulator.game_after(view, moves), handicap)


def _turns(simulator: Simulator, view: View, first: Moves, favoured: Moves) -> list[Candidate]:
    """Table moves and a discard, after the moves `first`, which led to the view."""
    found: dict[Hashable, tuple[Moves, View, float]] = {}
    if isinstance(favoured[-1], Discard):
        moves: Moves = tuple(move for move in favoured if isinstance(move, TableMove))
        after = after_moves(view, moves)
        found[_outcome(after)] = moves, after, 0.0
    for moves in layouts(view):
        after = after_moves(view, moves)
        found.setdefault(_outcome(after), (moves, after, _UNFAVOURED))
    turns = []
    for moves, after, handicap in found.values():
        game = simulator.game(after)
        most = _DISCARDS_AFTER_LAYING if moves or first else _DISCARDS_KEEPING_THE_RACK
        weighed = simulator.discards(game)
        discards = dict(weighed[:most])
        if not after.board.openings[view.seat]:
            discards |= dict.fromkeys(_least_missed(after, dict(weighed)), _FROM_A_MELD)
        if not handicap and isinstance(favoured[-1], Discard):
            discards[favoured[-1].tile] = 0.0
        for tile, cost in discards.items():
            whole = (*first, *moves, Discard(view.seat, tile))
            turns.append(Candidate(whole, simulator.discarding(game, tile), handicap + cost))
    return turns


def _least_missed(view: View, loose: Container[Tile]) -> list[Tile]:
    """Of the tiles in melds, those that cost least: a loose tile may take their place, or promise more."""
    board = view.board
    going_for_pairs = pair_count(view.rack, board) >= GOING_FOR_PAIRS

    def cost(tile: Tile) -> tuple[bool, int]:
        return going_for_pairs and view.rack.count(tile) > 1, -meld_value(without(view.rack, [tile]), board)

    return sorted((tile for tile in unfined(view) if tile not in loose), key=cost)[:_DISCARDS_FROM_MELDS]


def _outcome(view: View) -> Hashable:
    return view.rack, *sorted((meld.kind, meld.numbers, *sorted(meld.tiles)) for meld in view.board.melds)
