"""A club's matches. The club stores who is who; the scores are read from the pad's or the table's results."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from okey101.clubs.club import Club
from okey101.live.names import ERASED_NAME, looks
from okey101.rules.seats import SEATS
from okey101.tables.state import ERASED, Room

MatchKind = Literal["pad", "table", "paper"]


class Sitter(Struct, frozen=True, omit_defaults=True, gc=False):
    """One seat of one match."""

    member: int | None = None
    name: str = ""
    """Of anyone but a member."""
    key: str | None = None
    """By what the results know them: their person at a table, and `name_key` on a pad."""
    bot: bool = False
    total: int = 0
    place: int | None = None
    """None until the match is over."""


class Match(Struct, frozen=True, kw_only=True, gc=False):
    """Also the stored form, which has scores only where no pad or table has them."""

    id: str
    kind: MatchKind
    source: str | None = None
    """The code of its pad or table."""
    played_at: float
    """It is set once, so that a correction cannot move the match to another season."""
    seats: tuple[Sitter, ...]
    teams: bool = False
    hands: int = 0
    """That have ended."""
    struck: bool = False
    started_here: bool = False
    """The club made its pad or table. Any other pad is not the club's to let people write on."""
    unsure: bool = False
    """Someone is in it whom the club was not told of, and who is no member by their name or device."""

    @property
    def is_over(self) -> bool:
        return self.seats[0].place is not None


class Share(NamedTuple):
    """The hands that one person, or bots, played in one seat."""

    seat: int
    person: str | None
    name: str | None
    played_by: str | None
    teams: bool
    hands: int
    score: int


class Sheet(Struct, frozen=True, gc=False):
    """What the results say about a pad or a table, with no member yet in any seat."""

    seats: tuple[Sitter, ...]
    teams: bool
    hands: int


def name_key(name: str) -> str:
    return ERASED if name == ERASED_NAME else f"name:{looks(name)}"


def sheet_of(shares: Sequence[Share], places: dict[int, int]) -> Sheet:
    """`places` are by seat, and empty while the match goes on."""
    by_seat = [[share for share in shares if share.seat == seat] for seat in SEATS]
    seats = tuple(_sitter(seat, own, places.get(seat)) for seat, own in enumerate(by_seat))
    return Sheet(seats, shares[0].teams, sum(share.hands for share in by_seat[0]))


def _sitter(seat: int, shares: Sequence[Share], place: int | None) -> Sitter:
    """A seat that changed hands is theirs who was dealt more than half of its hands, or else nobody's."""
    total, main = sum(share.score for share in shares), shares[0]
    if len(shares) > 1:
        dealt = Counter[str | None]()
        for share in shares:
            dealt[share.person] += share.hands
        ((person, hands),) = dealt.most_common(1)
        if 2 * hands <= dealt.total():
            names = " / ".join(sorted({share.name for share in shares if share.name}))
            return Sitter(None, names, f"seat:{seat}", False, total, place)
        main = next(share for share in shares if share.person == person)
    if main.played_by == "bot":
        return Sitter(None, "", None, True, total, place)
    key = main.person or (name_key(main.name) if main.name else f"seat:{seat}")
    return Sitter(None, main.name or "", key, False, total, place)


class Roll:
    """Finds the members of one club in its matches."""

    def __init__(self, club: Club) -> None:
        members = club.members
        self._by_id = {number: each.id for each in members for number in (each.id, *each.old_ids)}
        self._by_player = {each.player: each.id for each in members if each.player}
        self._by_name = {name_key(name): each.id for each in members for name in each.old_names}
        self._by_name |= {name_key(each.name): each.id for each in members if each.name != ERASED_NAME}

    def as_played(self, match: Match, sheet: Sheet | None) -> Match:
        """The stored match with its results as they are now, and with each member in one seat at most."""
        seats = sheet.seats if sheet else match.seats
        known = _recognised(match.seats, seats) if sheet else dict(enumerate(seats))
        found: dict[int, int] = {}

        def seat_member(seat: int, member: int | None) -> None:
            if member is not None and seat not in found and member not in found.values():
                found[seat] = member

        for seat, stored in known.items():
            seat_member(seat, self._by_id.get(stored.member or 0))
        new = [seat for seat in SEATS if seat not in known and not seats[seat].bot]
        for seat in new:
            seat_member(seat, self._by_player.get(seats[seat].key or ""))
        for seat in new:
            seat_member(seat, self._by_name.get(name_key(seats[seat].name)))
        seats = tuple(
            replace(each, member=found.get(seat), name="" if seat in found else each.name)
            for seat, each in enumerate(seats)
        )
        match = replace(match, seats=seats, unsure=any(seat not in found for seat in new))
        return replace(match, teams=sheet.teams, hands=sheet.hands) if sheet else match

    def as_seated(self, match: Match, room: Room) -> Match:
        """A match as played so far, with those who are at its table now."""
        people = room.humans
        sitters = tuple(
            Sitter(None, people[seat].name, people[seat].person) if seat in people else Sitter(bot=True)
            for seat in SEATS
        )
        found = self.as_played(match, Sheet(sitters, room.settings.teams, match.hands))
        present = {each.member for each in found.seats}
        seats = []
        for taken, before, now in zip(room.seats, match.seats, found.seats, strict=True):
            # A free seat still waits for the member who had no device to be seated by.
            awaited = before.member if before.key is None and before.member not in present else None
            seats.append(replace(now if taken else Sitter(awaited), total=before.total))
        return replace(found, seats=tuple(seats), unsure=match.unsure)


def _recognised(stored: Sequence[Sitter], now: Sequence[Sitter]) -> dict[int, Sitter]:
    """For each seat, the stored sitter who is in it now. People can change seats on a pad and in a lobby."""
    tests: tuple[Callable[[int, int], bool], ...] = (
        lambda old, new: old == new and stored[old].key == now[new].key,
        lambda old, new: stored[old].key == now[new].key != ERASED,
        lambda old, new: old == new and _is_erased(stored[old], now[new]),
    )
    found: dict[int, int] = {}
    for is_same in tests:
        for new in SEATS:
            if new not in found and not now[new].bot:
                free = (old for old in SEATS if old not in found.values() and is_same(old, new))
                if (old := next(free, None)) is not None:
                    found[new] = old
    return {new: stored[old] for new, old in found.items()}


def _is_erased(stored: Sitter, now: Sitter) -> bool:
    """A name that someone else typed on a pad stays there, but the club no longer has it."""
    return now.key == ERASED or (stored.key == ERASED and now.key == name_key(now.name))


def to_store(match: Match, with_scores: bool = False) -> Match:
    """Who is who in a match as played. A guest's name at a table stays with the table, which can erase it."""
    seats = tuple(replace(each, name="") if match.kind == "table" else each for each in match.seats)
    if match.source and not with_scores:
        seats = tuple(replace(each, total=0, place=None) for each in seats)
        match = replace(match, hands=0)
    return replace(match, seats=seats, unsure=False)
