"""What the networks learn from: choices, each with the scores that its options led to."""

import random
from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101 import PRESETS, Rules, View, deal
from okey101.bots.rollout.mechanics.dealing import deal_hidden, random_below, start_from
from okey101.bots.rollout.mechanics.state import OVER, Game
from okey101.bots.rollout.play import play_turns
from okey101.bots.rollout.policy.state import MOST_FEATURES, MOST_OPTIONS, Sim
from okey101.bots.rollout.policy.styles import CAREFUL, CARELESS, GREEDY
from okey101.bots.simulator import WHOLE_HAND, Simulator, joined
from okey101.bots.weights import Networks
from okey101.rules.seats import SEATS, partner
from okey101.solver.compiled import entry, kernel
from okey101.solver.records import Byte, Int16, Record, Rows, as_rows, dtype_of
from okey101.solver.runs import Book

HANDS_A_TABLE = 250
_RULES = [PRESETS["default"]] * 14 + [PRESETS["kahvehane"]] * 3 + [PRESETS["katlamali"]]
_RULES += [Rules(add_when_opening=True), Rules(add_when_opening=True, okey_swap=True, rising_opening="all")]
_TEAMS = 0.15
_OPPONENTS = [GREEDY] * 6 + [CAREFUL, CARELESS]
"""Each is drawn from these, anew at every table."""
_CLOSE = 6.0
"""An option that looks so many points worse than the chosen one is tried half of the time."""
_LEAST_CHANCE = 0.15
_MOST_CHOICES = 40
"""In a hand, on average."""

Bytes = Annotated[list[Byte], MOST_FEATURES]
"""Features are kept as bytes, to save memory. The rare one that is larger is learned as 255."""


class Asked(Record):
    topic: Byte
    options: Byte
    situation: Bytes
    rack: Bytes


class Tried(Record):
    score: Int16
    """What the seat's side scored after this option, less what it scored after the option that it chose."""
    is_pass: Byte
    features: Bytes


class Lessons(NamedTuple):
    choices: NDArray[np.void]
    """Of `Asked`."""
    options: NDArray[np.void]
    """Of `Tried`, choice after choice."""


@kernel
def _side_score(sim: Sim, seat: int) -> int:
    return sim.scores[seat] + sim.rules.teams * sim.scores[seat ^ 2]


@kernel
def _as_bytes(features: list[int], kept: list[int]) -> None:
    for index in range(MOST_FEATURES):
        kept[index] = min(features[index], 255)


@kernel
def _play_on(book: Book, sim: Sim, position: Game, turns: int, probe: int, detour: int) -> None:
    sim.game, sim.choices, sim.probe, sim.detour = position, 0, probe, detour
    play_turns(book, sim, turns)


@kernel
def _is_worth_trying(sim: Sim, worse_by: float) -> bool:
    """Options that look far worse teach little, so few of them are tried."""
    chance = max(1 / (1 + (worse_by / _CLOSE) ** 2), _LEAST_CHANCE)
    return random_below(sim.hidden, 1000) < 1000 * chance


@kernel
def _record_choice(
    book: Book, sim: Sim, before: Game, probe: int, score: int, asked: Asked, tried: Rows[Tried], at: int
) -> int:
    """Play the hand out after other options of a choice, whose own led to `score`. Gives the rows written."""
    _play_on(book, sim, before, 1, probe, 0)
    probed, rows = sim.probed, 0
    for detour in range(probed.options):
        option = (probed.chosen + detour) % probed.options
        if _is_worth_trying(sim, probed.costs[option] - probed.costs[probed.chosen]):
            row = tried[at + rows]
            rows += 1
            if detour:
                _play_on(book, sim, before, WHOLE_HAND, probe, detour)
            row.score = _side_score(sim, before.on_turn) - score if detour else 0
            row.is_pass = probed.may_pass != 0 and option == probed.options - 1
            _as_bytes(probed.features[option], row.features)
    asked.topic, asked.options = probed.topic, rows
    _as_bytes(probed.situation, asked.situation)
    _as_bytes(probed.rack, asked.rack)
    return rows


@entry
def _observe(
    book: Book, sims: Rows[Sim], games: Rows[Game], seat: int, asked: Rows[Asked], tried: Rows[Tried]
) -> tuple[int, int, int]:
    """Gives how many choices and options were written, and the total of the seat's side.

    `games` is the start of a hand, and room for the positions before and after a turn.
    """
    sim, first, before, after = sims[0], games[0], games[1], games[2]
    # A record is a reference: writing to `games[1]` or `games[2]` is what changes `before` or `after`.
    choices = options = total = 0
    for _ in range(HANDS_A_TABLE):
        deal_hidden(book, sim, first)
        start_from(sim, first)
        games[2] = sim.game
        _play_on(book, sim, after, WHOLE_HAND, 0, 0)
        score = _side_score(sim, seat)
        total += score
        while after.phase != OVER:
            games[1] = after
            _play_on(book, sim, before, 1, 0, 0)
            games[2] = sim.game
            if before.on_turn == seat or (sim.rules.teams and before.on_turn == (seat ^ 2)):
                for probe in range(1, sim.choices + 1):
                    if choices < len(asked) and options + MOST_OPTIONS <= len(tried):
                        rows = _record_choice(book, sim, before, probe, score, asked[choices], tried, options)
                        if rows > 1:
                            choices, options = choices + 1, options + rows
    return choices, options, total


def play_a_table(networks: Networks, seed: str) -> tuple[Lessons, int]:
    """Hands under one set of rules and opponents, and the total that the learning side scored in them."""
    rng = random.Random(seed)
    board = deal(rng.getrandbits(64), rules=rng.choice(_RULES), teams=rng.random() < _TEAMS).board
    # With its own rack hidden too, the seat gets a new one in each deal.
    blind = View(rng.choice(SEATS), (), board)
    simulator = Simulator(blind, rng.getrandbits(64), networks)
    simulator.sim["hidden"]["racks"]["missing"] = board.rack_sizes
    games = joined([simulator.game(blind)] * 3)
    for seat in SEATS:
        if seat not in (blind.seat, partner(blind.seat, board.teams)):
            games["seats"]["style"][0, seat] = rng.choice(_OPPONENTS)
    asked = np.zeros(_MOST_CHOICES * HANDS_A_TABLE, dtype_of(Asked))
    tried = np.zeros(4 * len(asked), dtype_of(Tried))
    choices, options, total = _observe(
        simulator.book, as_rows(simulator.sim), games, blind.seat, asked, tried
    )
    return Lessons(asked[:choices].copy(), tried[:options].copy()), total
