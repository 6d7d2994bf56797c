"""Plays a seat's positions out, many times over."""

import hashlib
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from okey101.bots.beliefs import belief_about, unseen_tiles
from okey101.bots.encoding import Games, encoding_for, game_of, joined, journal_of, new_sim
from okey101.bots.habits import after_moves
from okey101.bots.rollout.mechanics.state import DISCARDING, Game
from okey101.bots.rollout.play import simulate
from okey101.bots.rollout.policy.state import Sim
from okey101.bots.rollout.policy.styles import BOLD, CAREFUL
from okey101.bots.weights import Networks, trained_networks
from okey101.bots.winning import costs, is_behind
from okey101.rules.moves import Discard, Move
from okey101.rules.seats import SEATS
from okey101.rules.tiles import Tile
from okey101.rules.view import View
from okey101.solver.records import as_rows, dtype_of, new_record
from okey101.solver.runs import book_of_runs

__all__ = ["Games", "Simulator", "joined", "warm_up"]

WHOLE_HAND = 1000
"""More turns than any hand has."""
_STYLE_DEALS = 300


def warm_up() -> None:
    no_scores = np.empty((0, 1, len(SEATS)), np.int32)
    simulate(book_of_runs(True), as_rows(new_record(Sim)), np.zeros(1, dtype_of(Game)), 0, no_scores)


class Simulator:
    """The hidden tiles are drawn from the seed and the view alone."""

    def __init__(self, view: View, seed: int, networks: Networks | None = None) -> None:
        board = view.board
        self.view, self.encoding = view, encoding_for(board.okey)
        self.book = book_of_runs(board.rules.wrap)
        self.sim = new_sim(board, trained_networks() if networks is None else networks)
        digest = hashlib.sha256(f"{seed:x}/{len(board.moves)}".encode()).digest()
        self.sim["hidden"]["random"] = int.from_bytes(digest[:8])
        self._believe()
        self.style = CAREFUL
        """How the seat's side plays on. Far behind, it is bold if that proves better."""
        if is_behind(view):
            careful, bold = self.run(joined([game_of(view), game_of(view, BOLD)]), _STYLE_DEALS).sum(axis=0)
            self.style = BOLD if bold < careful else CAREFUL

    def run(self, games: Games, samples: int) -> NDArray[np.float64]:
        """What each ending costs the seat: a row for each deal of the hidden tiles, a column for a game."""
        return costs(self.view, self.scores(games, samples))

    def scores(self, games: Games, samples: int, turns: int = WHOLE_HAND) -> NDArray[np.int32]:
        """By the deal of the hidden tiles, the game and the seat."""
        scores = np.empty((samples, len(games), len(SEATS)), np.int32)
        simulate(self.book, as_rows(self.sim), games, turns, scores)
        return scores

    def game(self, view: View) -> Games:
        """The position of the viewer, who may have moved on since this simulator's view."""
        return game_of(view, self.style)

    def game_after(self, view: View, moves: Sequence[Move]) -> Games:
        """The position after the viewer's moves, of which the last is a draw or a discard."""
        view, last = after_moves(view, moves[:-1]), moves[-1]
        if isinstance(last, Discard):
            return self.discarding(self.game(view), last.tile)
        return self.game(replace(view, board=replace(view.board, phase="redraw")))

    def discarding(self, game: Games, tile: Tile | None) -> Games:
        """The position with no more table moves in this turn. Without a tile, the heuristic discards."""
        game = joined([game])
        game["phase"], game["discard"] = DISCARDING, self.encoding.bit[tile] if tile else 0
        return game

    def discards(self, game: Games) -> list[tuple[Tile, float]]:
        """The discards that the heuristic weighs, best first, each with what it would lose by it."""
        self.scores(self.discarding(game, None), 1, turns=1)
        if not self.sim["choices"]:
            return [(self.encoding.tile[self.sim["game"]["offered"]], 0.0)]
        choice = self.sim["choice"]
        weighed = choice["costs"][: choice["options"]]
        tiles = sorted(self.encoding.tiles(choice["tiles"]), key=self.encoding.bit.__getitem__)
        return sorted(zip(tiles, (weighed - weighed.min()).tolist(), strict=True), key=lambda each: each[1])

    def moves(self) -> Iterator[Move]:
        """The moves of the last rollout."""
        return journal_of(self.sim, self.view.board.okey)

    def _believe(self) -> None:
        hidden, board, bit = self.sim["hidden"], self.view.board, self.encoding.bit
        pool = unseen_tiles(self.view)
        hidden["racks"]["odds"] = 255
        for seat in SEATS:
            if seat != self.view.seat:
                rack, (known, odds) = hidden["racks"][seat], belief_about(board, seat)
                pool.subtract(known)
                rack["known_once"], rack["known_twice"] = self.encoding.masks(known)
                rack["missing"] = board.rack_sizes[seat] - len(known)
                rack["passed"] = (board.on_turn - seat - 1) % 4 < board.turn
                places = [bit[tile].bit_length() - 1 for tile in odds]
                rack["odds"][places] = [255 * share for share in odds.values()]
        hidden["order"] = sorted(SEATS, key=lambda seat: board.rack_sizes[seat])
        hidden["pool_size"] = pool.total()
        hidden["pool"][: pool.total()] = [bit[tile] for tile in pool.elements()]
