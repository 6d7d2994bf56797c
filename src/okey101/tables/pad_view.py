"""A score pad as it is read: every score, total and place. Keeper and watchers see the same."""

from contextlib import suppress

from msgspec import Struct

from okey101.notation.entries import Entry, ending_of
from okey101.rules.fines import Fine, Reason
from okey101.rules.match import Standing, standings, totals
from okey101.rules.options import Rules
from okey101.rules.refusal import Refusal
from okey101.rules.scoring import Score, score_ending
from okey101.rules.seats import SEATS, after
from okey101.tables.messages import Done, Pong, Refused
from okey101.tables.pad import Pad, PadHand, fine_for
from okey101.tables.pad_commands import HandCommand, PadSettings

_NAMED: tuple[Reason, ...] = (
    "fitting_discarded",
    "okey_discarded",
    "tile_returned",
    "fed",
    "indicator_shown",
)


class PadHandView(Struct):
    dealer: int
    entries: tuple[Entry, ...] | None
    """Null, like `scores`, until the hand is written."""
    scores: tuple[Score, ...] | None
    fines: dict[str, Fine]
    """By the id of the command that wrote each."""
    points: tuple[int, ...]
    """The scores or, until the hand is written, its fines so far."""
    standings: tuple[Standing, ...]
    """After this hand."""


class NamedFine(Struct):
    reason: Reason
    points: int | None
    """Null where it depends on the tile."""


class PadView(Struct):
    settings: PadSettings
    hands: tuple[PadHandView, ...]
    """Every hand of the match, written or not."""
    hand: int | None
    """The first hand not yet written. Null when the match is over."""
    totals: tuple[int, ...]
    standings: tuple[Standing, ...]
    named_fines: tuple[NamedFine, ...]
    """The fines that these rules know."""
    last_change: HandCommand | None
    """What an undo would take back."""


class PadWelcome(Struct, tag="welcome"):
    keeper: bool
    """Whether the token of the `hello` may write."""


class PadState(Struct, tag="state"):
    version: int
    pad: PadView


PadServerMessage = PadWelcome | PadState | Done | Refused | Pong


def view_of(pad: Pad) -> PadView:
    settings = pad.settings
    hands: list[PadHandView] = []
    dealer, so_far = settings.first_dealer, totals([])
    for hand in pad.hands:
        scores = _scores(hand, settings)
        points = tuple(score.total for score in scores) if scores else _fines_by_seat(hand)
        so_far = totals([so_far, points])
        places = standings(so_far, settings.teams)
        hands.append(PadHandView(dealer, hand.entries, scores, hand.fines, points, places))
        dealer = after(dealer)
    return PadView(
        settings,
        tuple(hands),
        hand=next((number for number, hand in enumerate(pad.hands, 1) if hand.entries is None), None),
        totals=so_far,
        standings=hands[-1].standings,
        named_fines=_named_fines(settings.rules),
        last_change=pad.changes[-1].command if pad.changes else None,
    )


def _scores(hand: PadHand, settings: PadSettings) -> tuple[Score, ...] | None:
    if hand.entries is None:
        return None
    ending = ending_of(hand.entries, list(hand.fines.values()), settings.names)
    return score_ending(ending, settings.rules, settings.teams)


def _fines_by_seat(hand: PadHand) -> tuple[int, ...]:
    return tuple(sum(fine.points for fine in hand.fines.values() if fine.seat == seat) for seat in SEATS)


def _named_fines(rules: Rules) -> tuple[NamedFine, ...]:
    known = []
    for reason in _NAMED:
        with suppress(Refusal):
            fine = fine_for(rules, seat=0, reason=reason, number=1, opened="melds")
            known.append(NamedFine(reason, None if reason == "fed" else fine.points))
    return tuple(known)
