"""What a client sends over a table's socket. docs/protocol.md describes the exchange."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from okey101.live.commands import Avatar, CommandId, Hello, Ping, SeatNumber
from okey101.notation.record import Hex32
from okey101.rules.moves import Move
from okey101.rules.tiles import Tile
from okey101.tables.settings import Level, Settings

Tiles = Annotated[tuple[Tile, ...], Meta(max_length=22)]
Phrase = Literal["hello", "good_luck", "well_played", "thanks", "hurry", "sorry", "tea", "bye"]


class _Request(Struct):
    id: CommandId


class Sit(_Request, tag="sit"):
    """Take an empty seat, or change seat or name before the start. During a match, take over from a bot."""

    seat: SeatNumber
    name: str
    avatar: Avatar | None = None


class Claim(_Request, tag="claim"):
    """Have a bot's seat as soon as no hand is in play. Without a `seat`, withdraw the claim."""

    seat: SeatNumber | None
    name: str = ""
    avatar: Avatar | None = None


class Leave(_Request, tag="leave"):
    """Give up one's seat. During a match a bot gets it."""


class SetSeat(_Request, tag="set_seat"):
    """Host only: put a bot in a seat, or free it. During a match a freed seat gets a bot."""

    seat: SeatNumber
    bot: Level | None


class Remove(_Request, tag="remove"):
    """Host only: keep a person from sitting at this table and its rematches, and free any seat of theirs."""

    name: str


class Configure(_Request, tag="configure"):
    """Host only."""

    settings: Settings


class Start(_Request, tag="start"):
    """Host only. Empty seats get bots."""


class CommitSeed(_Request, tag="commit_seed"):
    hand: int
    hash: Hex32


class RevealSeed(_Request, tag="reveal_seed"):
    hand: int
    seed: Hex32


class Play(_Request, tag="play"):
    """One move, or several table moves that stand or fall together. `step` is from the state last seen."""

    step: int
    moves: Annotated[tuple[Move, ...], Meta(min_length=1, max_length=22)]


class TakeBack(_Request, tag="take_back"):
    step: int


class Resume(_Request, tag="resume"):
    """Take one's seat back from the bot that stands in."""


class CallClock(_Request, tag="call_clock"):
    """At a table with no clock, give the person on turn a limit for this turn."""

    step: int


class GoOn(_Request, tag="go_on"):
    """At a table on hold, stop waiting: bots stand in for those who are absent."""


class Ready(_Request, tag="ready"):
    """The sender has seen the scores of this hand and wants the next."""

    hand: int


class Chat(_Request, tag="chat"):
    """A text, or a quick phrase that each reader sees in their own language."""

    text: str = ""
    phrase: Phrase | None = None
    to: SeatNumber | None = None
    """The seat that it is aimed at. It is no whisper: all who read the chat see it."""


class Rematch(_Request, tag="rematch"):
    """Open a table with the same seats and settings. Its code comes in `room.rematch`; tokens carry over."""


class Arrange(_Request, tag="arrange"):
    """Keep the rack's `layout`, any text, for the next `welcome`, and ask what its `groups` are worth."""

    groups: Annotated[tuple[Tiles, ...], Meta(max_length=22)]
    layout: Annotated[str, Meta(max_length=2000)]


class Ask(_Request, tag="ask"):
    """An aid: the best `melds` or `pairs`, the `adds` that fit, whether a `take` can be used, or a `hint`."""

    question: Literal["melds", "pairs", "adds", "take", "hint"]
    spare: Tiles = ()
    """Tiles that `adds` leaves on the rack."""


class CatchUp(_Request, tag="catch_up"):
    """Ask what was played for this seat since its person's last turn."""


class See(_Request, tag="see"):
    """Programs only: ask for this seat's view of the hand in play, with all its moves and the standings."""


Command = (
    Sit
    | Claim
    | Leave
    | SetSeat
    | Remove
    | Configure
    | Start
    | CommitSeed
    | RevealSeed
    | Play
    | TakeBack
    | Resume
    | CallClock
    | GoOn
    | Ready
    | Chat
)
ClientMessage = Hello | Ping | Command | Rematch | Arrange | Ask | CatchUp | See


class NewTable(Struct, forbid_unknown_fields=True):
    """The body of `POST /api/tables`. With `bots`, these fill seats 1 to 3 and the match starts at once."""

    name: str
    settings: Settings = Settings()
    bots: tuple[Level, Level, Level] | None = None
    private_chat: bool = False
    """Only the seated read the chat."""
