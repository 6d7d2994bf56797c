"""Two bots compared on duplicate deals: how many points a hand does A save where a B would have sat?"""

import os
import signal
import threading
from collections.abc import Callable, Generator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from functools import partial
from math import sqrt
from multiprocessing import get_context, parent_process
from statistics import NormalDist, fmean, stdev

from msgspec import Struct

from okey101.analysis.arena_bots import BotFactory
from okey101.analysis.arena_duel import Contest, Duel, Failure, Outcome, play_duel
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.refusal import Refusal

_CHUNK = 4
_Z95 = NormalDist().inv_cdf(0.975)


class Rates(Struct, frozen=True):
    """How one bot did in the compared seats. Shares and means are for one player in one hand."""

    score: float
    opened: float
    finished: float
    fined: float
    ms_per_move: float
    """CPU time in the bot's `move`."""
    ms_per_turn: float


class ArenaResult(Struct, frozen=True):
    hands: int
    gain: float
    """Points a hand that A saves; in teams, that the two As save together."""
    ci95: float | None
    """Half the width of the 95% interval. A single hand gives none."""
    a: Rates
    b: Rates


def run_arena(
    a: BotFactory,
    b: BotFactory,
    hands: int,
    seed: int,
    *,
    rules: Rules = DEFAULT,
    teams: bool = False,
    jobs: int | None = None,
    on_duel: Callable[[Duel], None] = lambda duel: None,
) -> ArenaResult | Failure:
    """Play each of `hands` deals twice, with A among Bs and with Bs alone. A bot's first fault ends the run.

    The factories make a bot from a seed and must be picklable. `jobs` is the number of processes, by
    default one a core; it changes nothing but the time taken. `on_duel` sees each deal, in order.
    """
    gains: list[int] = []
    of_a: list[Outcome] = []
    of_b: list[Outcome] = []
    with closing(_duels(Contest(a, b, seed, rules, teams), hands, jobs)) as duels:
        for duel in duels:
            if isinstance(duel, Failure):
                return duel
            on_duel(duel)
            gains.append(sum(each.score for each in duel.b) - sum(each.score for each in duel.a))
            of_a += duel.a
            of_b += duel.b
    ci95 = _Z95 * stdev(gains) / sqrt(hands) if hands > 1 else None
    return ArenaResult(hands, fmean(gains), ci95, _rates(of_a), _rates(of_b))


def _duels(contest: Contest, hands: int, jobs: int | None) -> Generator[Duel | Failure, None, None]:
    # Spawning works alike on every system.
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _follow_parent)
    try:
        yield from pool.map(partial(play_duel, contest), range(hands), chunksize=_CHUNK)
    except BrokenProcessPool:
        raise Refusal("arena_process_died") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """A worker ends silently at Ctrl-C, and does not wait for work for ever if its parent is killed."""

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=watch, daemon=True).start()


def _rates(outcomes: list[Outcome]) -> Rates:
    milliseconds = 1000 * sum(each.seconds for each in outcomes)
    return Rates(
        score=fmean(each.score for each in outcomes),
        opened=fmean(each.opened for each in outcomes),
        finished=fmean(each.finished for each in outcomes),
        fined=fmean(each.fined for each in outcomes),
        ms_per_move=milliseconds / max(1, sum(each.moves for each in outcomes)),
        ms_per_turn=milliseconds / max(1, sum(each.turns for each in outcomes)),
    )
