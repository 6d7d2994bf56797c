"""What a client sends to a score pad. docs/score-pad.md describes the exchange. Hands count from 1."""

from typing import Literal

from msgspec import Struct

from okey101.live.commands import CommandId, Hello, Ping, SeatNumber
from okey101.notation.entries import Entry
from okey101.rules.fines import Reason
from okey101.rules.match import MatchLength
from okey101.rules.options import DEFAULT, Rules


class PadSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The head of the pad, and the body of `POST /api/pads`."""

    names: tuple[str, str, str, str]
    """In playing order."""
    teams: bool = False
    hands: MatchLength = 7
    rules: Rules = DEFAULT
    first_dealer: SeatNumber = 0


class _PadRequest(Struct, forbid_unknown_fields=True):
    id: CommandId


class WriteHand(_PadRequest, tag="write_hand"):
    """How a hand ended, by seat. A hand that is written already changes only by a `correction`."""

    hand: int
    entries: tuple[Entry, Entry, Entry, Entry]
    correction: bool = False


class EraseHand(_PadRequest, tag="erase_hand"):
    """Rub a hand's entries out. Its fines stay."""

    hand: int


class WriteFine(_PadRequest, tag="write_fine"):
    """A fine, or the indicator bonus. It is known from then on by this command's id."""

    hand: int
    seat: SeatNumber
    reason: Reason
    number: int = 0
    """For `fed`, the number on the tile; for `other`, the points."""
    opened: Literal["melds", "pairs"] = "melds"
    """For `fed`, how the player who took the tile opened."""


class EraseFine(_PadRequest, tag="erase_fine"):
    hand: int
    fine: CommandId


class Undo(_PadRequest, tag="undo"):
    """Undo the latest change to a hand. `change` is its id, so that a late undo cannot hit another."""

    change: CommandId


class ConfigurePad(_PadRequest, tag="configure"):
    """The written hands are scored again by the new rules. Fines stay as they were written."""

    settings: PadSettings


HandCommand = WriteHand | EraseHand | WriteFine | EraseFine
PadCommand = HandCommand | Undo | ConfigurePad
PadClientMessage = Hello | Ping | PadCommand
