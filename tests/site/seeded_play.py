"""Seeded hands under random house rules. This file runs both here and in the site's own Python."""

import hashlib
import time
from random import Random

from msgspec import json

from okey101 import bots
from okey101.analysis.review import review
from okey101.browser.rows import PERSON
from okey101.browser.table_session import THINKING_SECONDS
from okey101.notation.so_far import NO_MATCH, MatchSoFar
from okey101.rules.hand import play, view
from okey101.tables import computing, playing
from okey101.tables.kind import TABLE
from okey101.tables.settings import Settings
from okey101.tables.state import Room, Seat, Table
from tests.random_play import random_hand


def transcript(seed):
    """Each move with a hash of its seat's view and of the page's message; then the scores."""
    rng = Random(seed)
    hand = random_hand(rng)
    levels = rng.sample(["novice", "greedy", "expert", "expert"], 4)
    seats = (Seat(person=PERSON, name="Oyuncu"), *(Seat(bot=level) for level in levels[1:]))
    settings = Settings(rules=hand.board.rules, teams=hand.board.teams)
    table = Table(
        Room(code="SEEDED", created=0, settings=settings, seats=seats, host=0, status="playing"), hand
    )
    lines = []
    while not table.hand.board.over:
        seen = view(table.hand, table.hand.board.on_turn)
        move = computing.choose_move(seen, levels[seen.seat], seed, 1.0)
        table = playing.advance(table, [move], 0.0)
        views = json.encode(seen) + TABLE.view(table, 1).whole(PERSON, 0.0)
        lines.append(f"{json.encode(move).decode()} {hashlib.sha256(views).hexdigest()}")
    return [*lines, json.encode(table.scores).decode()]


def advice(seed):
    """A hint, and the coach's review of a whole hand, for points and then late in a match."""
    hand, bot = random_hand(Random(seed)), bots.make_bot("novice", seed)
    matches = NO_MATCH, MatchSoFar((300, 0, 120, 40), seed % 2)
    hints = [bots.hint(each.view(hand, hand.board.on_turn), seed, 1.0) for each in matches]
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
    return json.encode([hints, [review(hand, 0, so_far=each) for each in matches]]).decode()


def expert_seconds(seed):
    """How long each move of four experts takes, with the site's limit on their thinking."""
    hand, seconds = random_hand(Random(seed)), []
    while not hand.board.over:
        seen, began = view(hand, hand.board.on_turn), time.perf_counter()
        move = computing.choose_move(seen, "expert", seed, 1.0, THINKING_SECONDS)
        seconds.append(time.perf_counter() - began)
        hand = play(hand, move)
    return seconds
