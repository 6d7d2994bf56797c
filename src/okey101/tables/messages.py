"""What the server sends. Each value lists what may be seen; nothing is filtered out of a larger one.

Hands are numbered from 1. Times are seconds since 1970 by the server's clock. Tuples of four are by seat.
"""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from okey101.live.messages import Done, Pong, Refused
from okey101.notation.record import Record, Share
from okey101.notation.so_far import MatchPosition
from okey101.rules.board import Opening, Phase
from okey101.rules.fines import Fine
from okey101.rules.match import Standing
from okey101.rules.melds import Meld, TableMeld
from okey101.rules.moves import Move
from okey101.rules.refusal import Detail
from okey101.rules.scoring import Score
from okey101.rules.tiles import Tile
from okey101.rules.view import View
from okey101.tables.commands import Phrase
from okey101.tables.policy import ChatRule, Practice
from okey101.tables.settings import Level, Settings

Status = Literal["lobby", "dealing", "playing", "scored", "finished"]
"""`scored` is between two hands, `finished` after the last."""
Action = Literal["draw", "take", "return", "show", "lay_melds", "lay_pairs", "add", "discard", "take_back"]


class SeatView(Struct):
    name: str
    """Empty for one of the server's bots."""
    bot: Level | Literal["program"] | None
    online: bool
    stand_in: bool
    """A bot plays for this person until they return."""
    ready: bool
    player: str | None
    """Null for a bot, and for a person who has only a token."""
    avatar: int | None


class FormerPlayer(Struct):
    """Who played an ended hand in a seat that someone else has now."""

    hand: int
    seat: int
    name: str
    bot: str | None


class VisitorView(Struct):
    name: str
    """Empty if they have given none."""
    player: str | None
    claim: int | None
    """The bot's seat that they get when this hand ends."""


class DealView(Struct):
    """The commitments of the hand being dealt or played. No share has its seed until the hand ends."""

    stage: Literal["commit", "reveal", "dealt"]
    shares: tuple[Share, ...]
    dropped: tuple[int, ...]
    """Once dealt: seats that were asked for a seed and gave none in time."""


class ResultView(Struct):
    """The hand just ended, with nothing hidden."""

    racks: tuple[tuple[Tile, ...], ...]
    scores: tuple[Score, ...]
    record: Record


class ChatLine(Struct, frozen=True):
    number: int
    seat: int
    name: str
    text: str
    phrase: Phrase | None
    player: str | None
    to: int | None = None
    """The seat that it is aimed at."""


class Summary(Struct):
    """A table as the start page lists it."""

    code: str
    status: Status
    settings: Settings
    created: float
    seats: tuple[SeatView | None, ...]
    host: int | None
    hand: int
    """The hand being dealt, played or just scored; 0 in the lobby."""
    sheet: tuple[tuple[int, ...], ...]
    """The scores of each ended hand."""
    totals: tuple[int, ...]
    standings: tuple[Standing, ...]
    former: tuple[FormerPlayer, ...]
    is_rematch: bool
    matched: bool
    abandoned: tuple[int, ...]
    """The seats that are placed last for leaving a matched game."""
    closed: bool
    """It is `finished` before its last hand."""
    practice: Practice | None


class RoomView(Summary):
    paused: bool
    deal: DealView | None
    result: ResultView | None
    chat: tuple[ChatLine, ...]
    rematch: str | None
    chat_rule: ChatRule
    visitors: tuple[VisitorView, ...]
    on_hold: bool
    fines: tuple[tuple[Fine, ...], ...] = ()
    """Of each ended hand, in the order in which they fell. Those of the hand in play are on the board."""
    stand_in_turns: tuple[tuple[int, ...], ...] = ()
    """For each hand up to `hand`, by seat: in how many turns a timeout or a bot moved for the person."""
    tournament: str | None = None
    """The code of the tournament that this is a match of."""


class BoardView(Struct):
    dealer: int
    indicator: Tile
    okey: Tile
    on_turn: int
    phase: Phase
    turn: int
    taken: Tile | None
    rack_sizes: tuple[int, ...]
    stock_size: int
    piles: tuple[tuple[Tile, ...], ...]
    melds: tuple[TableMeld, ...]
    openings: tuple[Opening | None, ...]
    fines: tuple[Fine, ...]
    move_count: int


class OwnView(Struct):
    """What only one seat sees."""

    seat: int
    rack: tuple[Tile, ...] = ()
    can: tuple[Action, ...] = ()
    """The kinds of move open to this seat now. `add` covers swaps."""
    melds_needed: int = 0
    pairs_needed: int = 0
    rack_points: int = 0
    fined: tuple[Tile, ...] = ()
    """Tiles whose discard would be fined. An aid."""
    last_turn: bool = False
    """If everyone draws, the stock ends before this seat's next turn. An aid."""
    surely_last_turn: bool = False
    """No further turn can come, whatever anyone does. An aid."""
    pairs_held: int = 0
    """The most pairs that the rack holds, however it is arranged. An aid."""


class State(Struct, tag="state"):
    version: int
    """Rises with every change to the table."""
    step: int
    """Rises with every change to the hand. `play` and `take_back` quote it."""
    now: float
    deadline: float | None
    """When the turn clock runs out or, between hands, when the next is dealt."""
    board: BoardView | None
    moves: tuple[Move, ...]
    """The moves since the previous state, to animate. Empty in a first state and after a take-back."""
    you: OwnView | None
    """Null for a watcher."""
    room: RoomView | UnsetType = UNSET
    """Left out when it is as in the previous state."""


class Changes(Struct, tag="changes", omit_defaults=True):
    """For a client that asked for changes: what turns its previous state into the new one."""

    version: int
    step: int
    now: float
    deadline: float | None
    moves: tuple[Move, ...]
    board: dict[str, Any] | UnsetType = UNSET
    """The keys of `board` that differ, each with its whole new value."""
    room: dict[str, Any] | UnsetType = UNSET
    """The same for `room`, but never its `chat`."""
    chat: tuple[ChatLine, ...] = ()
    """Lines to add to `room.chat`."""
    you: OwnView | UnsetType | None = UNSET
    """Whole, if it differs."""


class Welcome(Struct, tag="welcome", omit_defaults=True):
    token: str
    layout: str | None
    """From this seat's last `arrange` in the current hand."""
    player: str | None = None
    """By its cookie or key. Left out if the client has neither."""
    program: bool = False
    """The server has understood that the client is one."""


class GroupWorth(Struct):
    meld: Meld
    """As it would be laid: 7-6-5 comes back as 5-6-7."""
    value: int


class Worth(Struct, tag="worth"):
    """The answer to `arrange`: one item a group, null where its tiles make no meld."""

    id: str
    groups: tuple[GroupWorth | None, ...]
    melds_value: int
    pairs: int


class Answer(Struct, tag="answer", omit_defaults=True):
    """The answer to `ask`: `melds` for melds and pairs, `usable` for take, `moves` for adds and a hint."""

    id: str
    melds: tuple[Meld, ...] | None = None
    usable: bool | None = None
    moves: tuple[Move, ...] | None = None
    reason: str | None = None
    """A hint's reason: a message of the area `hint`, whose blanks `details` fill."""
    details: dict[str, Detail] | None = None
    for_match: MatchPosition | None = None
    """Where the seat stands, if the hint gives up points to win the match more often."""


class MissedTurn(Struct):
    hand: int
    moves: tuple[Move, ...]
    got: Tile | None
    """The tile that was drawn or taken."""


class Missed(Struct, tag="missed"):
    """The answer to `catch_up`, oldest first."""

    id: str
    turns: tuple[MissedTurn, ...]


class Seen(Struct, tag="seen"):
    """The answer to `see`: what a bot in this seat gets at this step."""

    id: str
    step: int
    view: View


ServerMessage = Welcome | State | Changes | Done | Refused | Worth | Answer | Missed | Seen | Pong
