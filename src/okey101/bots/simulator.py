"""The way between a seat's view and the compiled rollouts."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.resources import files

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from okey101.bots.beliefs import belief_about, public_tiles, unseen_tiles
from okey101.bots.habits import after_moves
from okey101.bots.rollout import state
from okey101.bots.rollout.play import simulate
from okey101.bots.winning import costs
from okey101.rules.board import Board
from okey101.rules.melds import Meld, TableMeld
from okey101.rules.moves import Add, Discard, Draw, Lay, Move, Return, Show, Swap, Take
from okey101.rules.seats import SEATS, partner
from okey101.rules.tiles import COLOURS, FACE, TILE, Tile
from okey101.rules.view import View
from okey101.solver.compiled import Record, new_record
from okey101.solver.masks import BIT, COLUMN, bits
from okey101.solver.runs import book_of_runs

Games = NDArray[np.void]
"""Positions that differ only in what the viewer has done in this turn."""

_WAYS = {"melds": state.BY_MELDS, "pairs": state.BY_PAIRS}
_BARE_MOVES: dict[int, type[Draw | Take | Return | Show]] = {
    state.DRAW: Draw,
    state.TAKE: Take,
    state.RETURN: Return,
    state.SHOW: Show,
}


@cache
def tuned_weights() -> NDArray[np.float32]:
    by_topic = json.loads((files("okey101.bots") / "weights.json").read_bytes())
    return np.array([by_topic[topic] for topic in state.TOPICS], np.float32)


def warm_up() -> None:
    simulate(
        book_of_runs(True), new_record(state.SIM), np.zeros(1, state.GAME), np.empty((0, 1, 4), np.int32)
    )


def joined(games: Iterable[Games]) -> Games:
    # NumPy's own concatenation first compares the layouts, field by field.
    return np.frombuffer(bytearray().join(game.data for game in games), state.GAME)


class Simulator:
    """Plays out one seat's positions, on hidden tiles drawn from the seed and the view alone."""

    def __init__(self, view: View, seed: int) -> None:
        board, rules = view.board, view.board.rules
        self.view = view
        self.bit = bits(board.okey) | {board.okey: state.OKEY}
        self.tile = {bit: tile for tile, bit in self.bit.items()}
        self.book = book_of_runs(rules.wrap)
        self.sim = sim = new_record(state.SIM)
        digest = hashlib.sha256(f"{seed:x}/{len(board.moves)}".encode()).digest()
        sim["random"], sim["weights"] = int.from_bytes(digest[:8]), tuned_weights()
        for name in state.SWITCHES:
            sim[name] = getattr(rules, name)
        sim["teams"], sim["okey_number"] = board.teams, FACE[board.okey][1]
        sim["rising"] = rules.rising_opening != "off"
        sim["rising"][2] &= not (board.teams and rules.rising_opening == "opponents")
        self._believe()

    def run(self, games: Games, samples: int) -> NDArray[np.float64]:
        """What each ending costs the seat: a row for each deal of the hidden tiles, a column for each game."""
        return costs(self.view, self.scores(games, samples))

    def scores(self, games: Games, samples: int) -> NDArray[np.int32]:
        """By the deal of the hidden tiles, the game and the seat."""
        results = np.empty((samples, len(games), len(SEATS)), np.int32)
        simulate(self.book, self.sim, games, results)
        return results

    def game(self, view: View) -> Games:
        """The position of the viewer, who may have moved on since this simulator's view."""
        board = view.board
        games = np.zeros(1, state.GAME)
        game, seats = games[0], games[0]["seats"]
        seats["value"] = state.UNSOLVED
        seats["once"][view.seat], seats["twice"][view.seat] = self._masks(view.rack)
        for seat, opening in enumerate(board.openings):
            each = seats[seat]
            if opening:
                each["opened"], each["opened_in"] = _WAYS[opening.kind], opening.turn
            each["minimum"] = 0, board.minimum(seat, "melds"), board.minimum(seat, "pairs")
            each["fines"] = sum(fine.points for fine in board.fines if fine.seat == seat)
            each["careful"] = seat in (view.seat, partner(view.seat, board.teams))
        game["on_turn"], game["turn"], game["stock"] = board.on_turn, board.turn, board.stock_size
        game["phase"] = state.LAYING if board.phase == "play" else state.DRAWING
        game["offered"], game["taken"] = (
            self.bit[tile] if tile else 0 for tile in (board.offered, board.taken)
        )
        shown = any(fine.reason == "indicator_shown" for fine in board.fines)
        game["indicator"] = self.bit[board.indicator] if board.rules.indicator_bonus and not shown else 0
        seen = public_tiles(board)
        if board.offered:
            seen.remove(board.offered)
        game["seen_once"], game["seen_twice"] = self._masks(seen)
        self._set_table(game, board)
        return games

    def game_after(self, view: View, moves: Sequence[Move]) -> Games:
        """The position after the viewer's moves, of which the last is a draw or a discard."""
        view, last = after_moves(view, moves[:-1]), moves[-1]
        if isinstance(last, Discard):
            return self.discarding(self.game(view), last.tile)
        return self.game(replace(view, board=replace(view.board, phase="redraw")))

    def discarding(self, game: Games, tile: Tile | None) -> Games:
        """The position with no more table moves in this turn. Without a tile, the heuristic discards."""
        game = joined([game])
        game["phase"], game["discard"] = state.DISCARDING, self.bit[tile] if tile else 0
        return game

    def discards(self, game: Games) -> list[tuple[Tile, float]]:
        """The discards that the heuristic weighs, best first, each with what it would lose by it."""
        sim = self.sim
        self.run(self.discarding(game, None), 1)
        note = sim["notes"][0]
        if not sim["choices"] or note["entries"]:
            return [(self.tile[sim["journal"][0, 2]], 0.0)]
        costs = note["costs"][: note["options"]]
        tiles = sorted(self.tiles(note["tiles"]), key=self.bit.__getitem__)
        return sorted(zip(tiles, (costs - costs.min()).tolist(), strict=True), key=lambda each: each[1])

    def heuristic_turn(self, view: View) -> tuple[Move, ...]:
        """What the heuristic plays, up to its draw or its discard. No hidden tile has a say in that."""
        self.run(self.game(view), 1)
        turn = []
        for move in self.moves():
            turn.append(move)
            if isinstance(move, Draw | Discard):
                break
        return tuple(turn)

    def moves(self) -> Iterator[Move]:
        """The moves of the last rollout."""
        melds: list[Meld] = []
        for what, seat, mask, detail, span in self.sim["journal"][: self.sim["entries"]].tolist():
            if what in _BARE_MOVES:
                yield _BARE_MOVES[what](seat)
            elif what == state.MELD:
                melds.append(self._meld(mask, detail, span))
            elif what == state.LAY:
                yield Lay(seat, tuple(melds))
                melds = []
            elif what == state.DISCARD:
                yield Discard(seat, self.tile[mask])
            elif what == state.SWAP:
                yield Swap(seat, self.tile[mask], detail)
            else:
                yield Add(seat, self.tile[mask], detail, "low" if what == state.ADD_LOW else "high")

    def tiles(self, mask: int) -> list[Tile]:
        return [tile for bit, tile in self.tile.items() if bit & mask]

    def _believe(self) -> None:
        sim, board = self.sim, self.view.board
        pool = unseen_tiles(self.view)
        sim["odds"] = 255
        for seat in SEATS:
            if seat != self.view.seat:
                known, odds = belief_about(board, seat)
                pool.subtract(known)
                sim["known_once"][seat], sim["known_twice"][seat] = self._masks(known)
                sim["missing"][seat] = board.rack_sizes[seat] - len(known)
                sim["passed"][seat] = (board.on_turn - seat - 1) % 4 < board.turn
                places = [self.bit[tile].bit_length() - 1 for tile in odds]
                sim["odds"][seat, places] = [255 * share for share in odds.values()]
        sim["order"] = sorted(SEATS, key=lambda seat: board.rack_sizes[seat])
        sim["pool_size"] = pool.total()
        sim["pool"][: pool.total()] = [self.bit[tile] for tile in pool.elements()]

    def _masks(self, tiles: Iterable[Tile]) -> tuple[int, int]:
        once = twice = 0
        for tile in tiles:
            once, twice = once | self.bit[tile], twice | once & self.bit[tile]
        return once, twice

    def _set_table(self, game: Record, board: Board) -> None:
        game["melds"] = len(board.melds)
        ups = downs = 0
        for index, meld in enumerate(board.melds):
            kind, span, plain, ends = self._places(meld)
            game["kind"][index], game["span"][index] = kind, span
            game["plain"][index], game["ends"][index] = plain, ends
            if kind == state.RUN:
                ups, downs = ups | ends & span << 1, downs | ends & span >> 1
        game["ups"], game["downs"] = ups, downs
        game["fits"] = (
            self._masks(tile for meld in board.melds for tile in meld.low + meld.high)[0] & ~state.OKEY
        )
        game["swaps"] = self._masks(tile for meld in board.melds for tile, _ in meld.swaps)[0]

    def _places(self, meld: TableMeld) -> tuple[int, int, int, int]:
        """Its kind, span, plain places and ends."""
        plain = self._masks(meld.tiles)[0] & ~state.OKEY
        if meld.kind == "pair":
            return state.PAIR, plain if meld.swaps else 0, 0, 0
        if meld.colour is None:
            column = COLUMN << meld.numbers[0]
            return (state.GROUP, 0, plain, column & ~plain) if meld.high else (state.GROUP, column, plain, 0)
        first, length = BIT[TILE[meld.colour, meld.numbers[0]]], len(meld.tiles)
        plain = sum(first << step for step, tile in enumerate(meld.tiles) if self.bit[tile] != state.OKEY)
        ends = (first >> 1 if meld.low else 0) | (first << length if meld.high else 0)
        return state.RUN, (first << length) - first, plain, ends

    def _meld(self, mask: int, wilds: int, span: int) -> Meld:
        okey = self.view.board.okey
        if span < 0:
            return Meld(pair=(self.tile[mask], okey if wilds else self.tile[mask]))
        if span == 0:
            return Meld(group=(*self.tiles(mask), *[okey] * wilds))
        places = [1 << place for place in range(16 * len(COLOURS)) if span >> place & 1]
        faces = [place >> 13 if place & state.HIGH_ONES else place for place in places]
        return Meld(run=tuple(self.tile[face] if face & mask else okey for face in faces))
