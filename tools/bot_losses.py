"""Measures the points that each bot loses a hand, as a player's are, and writes `progress/bots.json`.

Each plays the same seeded deals among three `greedy` bots, as a person does at a default table.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

import typer
from msgspec import json

from okey101.bots import make_bot, warm_up_search
from okey101.dealing.shuffle import deal_from
from okey101.notation.record import record_of
from okey101.progress.figures import BOTS_FILE, MeasuredBots, points_lost
from okey101.progress.messages import BotLost
from okey101.progress.quick_review import EFFORT, QuickReview, quick_review
from okey101.rules.hand import play, start, view
from okey101.rules.seats import SEATS
from okey101.tables.settings import Level

LEVELS: tuple[Level, ...] = "novice", "greedy", "expert"


def reviewed_hand(level: Level, number: int) -> QuickReview:
    """The bot moves one seat on with each deal."""
    seat = number % len(SEATS)
    hand = start(deal_from(f"okey101 bot losses {number}".encode(), 0))
    # The review's seed is 0. An expert with the same one would search the very deals that judge it.
    bot, other = make_bot(level, seed=number + 1), make_bot("greedy")
    while not hand.board.over:
        on_turn = hand.board.on_turn
        hand = play(hand, (bot if on_turn == seat else other).move(view(hand, on_turn)))
    return quick_review(record_of(hand), seat)


def main(hands: int = 300, jobs: int | None = None) -> None:
    """`jobs` is the number of processes, by default one a core."""
    warm_up_search()
    bots = []
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for level in LEVELS:
            figures = points_lost(list(pool.map(partial(reviewed_hand, level), range(hands))))
            bots.append(BotLost(level, figures))
            print(level, figures.lost, flush=True)
    BOTS_FILE.write_bytes(json.encode(MeasuredBots(EFFORT, tuple(bots))) + b"\n")


if __name__ == "__main__":
    typer.run(main)
