"""The results of the matches and pads in a database of schema 1, as far as it tells them.

It did not record who played a hand. But each stored move has its time, and the start of its sender's hash,
so a hand goes to the person in the seat today only if that person made discards in it.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from msgspec import convert, json, to_builtins
from sqlalchemy import Connection, Table, text

from okey101.notation.entries import Entry, accepted_ending
from okey101.notation.record import Record
from okey101.notation.replay import replay
from okey101.rules.fines import Fine
from okey101.rules.hand import score
from okey101.rules.match import standings, totals
from okey101.rules.moves import Discard
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Score, score_ending
from okey101.rules.seats import SEATS

Json = dict[str, Any]

_CODES = text("SELECT code, kind FROM tables WHERE expires_at IS NULL ORDER BY code")
_SNAPSHOT = text("SELECT body FROM snapshots WHERE code = :code")
_REWRITE = text("UPDATE snapshots SET body = :body WHERE code = :code")
_EVENTS = text("SELECT command, body FROM events WHERE code = :code AND body IS NOT NULL ORDER BY version")
_UNKNOWN: Json = dict.fromkeys(("played_by", "person", "name", "bot"))
_HASH_START = 12

log = logging.getLogger("okey101")


@dataclass
class _Hand:
    number: int
    points: Sequence[int]
    scores: Sequence[Score] | None = None
    """None if today's rules refuse the hand."""
    players: Sequence[Json] = ()
    ended_at: float | None = None
    senders: list[list[str | None]] = field(default_factory=lambda: [[] for _ in SEATS])
    """For each seat's discards, the start of the sender's hash. None for a bot's."""


def fill_in_results(connection: Connection, hand_results: Table, match_results: Table) -> None:
    """Also writes into each snapshot how its hands ended, so that they need never be judged again."""
    for code, kind in connection.execute(_CODES).all():
        body = connection.scalar(_SNAPSHOT, {"code": code})
        events = connection.execute(_EVENTS, {"code": code}).all()
        try:
            stored = json.decode(body)
            settings = stored["settings"] if kind == "pad" else stored["room"]["settings"]
            hands = list(_pad_hands(stored)) if kind == "pad" else _table_hands(stored, events)
            shared = {"code": code, "source": "pad" if kind == "pad" else "table", "teams": settings["teams"]}
            hand_rows = [shared | row for hand in hands for row in _hand_rows(hand)]
            match_rows = [shared | row for row in _match_rows(hands, settings)]
        except Exception as error:
            log.error("The stored %s %s is damaged, and gets no results: %r", kind, code, error)
            continue
        if hand_rows:
            connection.execute(_REWRITE, {"code": code, "body": json.encode(stored)})
            connection.execute(hand_results.insert(), hand_rows)
        if match_rows:
            connection.execute(match_results.insert(), match_rows)


def _pad_hands(pad: Json) -> Iterator[_Hand]:
    settings = pad["settings"]
    players = [_UNKNOWN | {"played_by": "person", "name": name.encode()} for name in settings["names"]]
    for number, hand in enumerate(pad["hands"], 1):
        if hand["entries"]:
            entries, fines = convert(hand["entries"], list[Entry]), convert(hand["fines"], dict[str, Fine])
            ending = accepted_ending(entries, list(fines.values()))
            hand["scores"] = scores = score_ending(
                ending, convert(settings["rules"], Rules), settings["teams"]
            )
            yield _Hand(number, [each.total for each in scores], scores, players)


def _table_hands(table: Json, events: Sequence[Sequence[Any]]) -> list[_Hand]:
    room = table["room"]
    records = convert(room["records"], list[Record])
    hands = [_Hand(number, record.scores or ()) for number, record in enumerate(records, 1)]
    _trace_discards(records, hands, events)
    room["fines"] = [()] * len(records)
    for record, hand in zip(records, hands, strict=True):
        seeded = {share.seat for share in record.fairness.shares} if record.fairness else set()
        hand.players = [_player(room["seats"][seat], hand.senders[seat], seat in seeded) for seat in SEATS]
        with suppress(Refusal):
            ended = replay(record)
            hand.scores = score(ended)
            room["fines"][hand.number - 1] = ended.board.fines
            if hand is hands[-1] and room["status"] in ("scored", "finished"):
                board = to_builtins(ended.board) | {"moves": []}
                table.update(hand=None, ended={"racks": ended.racks, "board": board, "scores": hand.scores})
    return hands


def _trace_discards(
    records: Sequence[Record], hands: Sequence[_Hand], events: Sequence[Sequence[Any]]
) -> None:
    """Match the discards among the events with those of the records. A few were stored only in snapshots."""
    expected = (
        (hand, move.seat, move.tile)
        for record, hand in zip(records, hands, strict=True)
        for move in record.moves
        if isinstance(move, Discard)
    )
    for command, body in events:
        event = json.decode(body)
        for move in event.get("moves", ()):
            if move["do"] == "discard":
                hand = next((hand for hand, *made in expected if made == [move["seat"], move["tile"]]), None)
                if hand is None:
                    return
                hand.senders[move["seat"]].append(command and command[:_HASH_START])
                hand.ended_at = event["at"]


def _player(seat: Json, senders: Sequence[str | None], gave_seed: bool) -> Json:
    person = seat.get("person")
    if person and person[:_HASH_START] in senders:
        played_by = "person" if senders[-1] else "stand_in"
        return _UNKNOWN | {"played_by": played_by, "person": person, "name": seat["name"].encode()}
    if any(senders):
        return _UNKNOWN | {"played_by": "person"}
    if senders and not gave_seed and not person:
        return _UNKNOWN | {"played_by": "bot", "bot": seat["bot"]}
    return _UNKNOWN


def _hand_rows(hand: _Hand) -> Iterator[Json]:
    for seat in SEATS:
        known = hand.scores[seat] if hand.scores else None
        yield hand.players[seat] | {
            "hand": hand.number,
            "seat": seat,
            "ended_at": hand.ended_at,
            "stand_in_turns": hand.senders[seat].count(None) if any(hand.senders[seat]) else None,
            "outcome": known and known.kind,
            "fines": known and sum(fine.points for fine in known.fines),
            "score": hand.points[seat],
        }


def _match_rows(hands: Sequence[_Hand], settings: Json) -> Iterator[Json]:
    if len(hands) < settings["hands"]:
        return
    sums, last = totals(hand.points for hand in hands), hands[-1]
    match = {"ended_at": last.ended_at, "hands": len(hands), "rules": json.encode(settings["rules"]).decode()}
    for side in standings(sums, settings["teams"]):
        for seat in side.seats:
            yield last.players[seat] | match | {"seat": seat, "total": sums[seat], "place": side.place}
