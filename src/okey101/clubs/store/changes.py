"""What each request does to a club. Each is one transaction, and a club's take turns on all nodes."""

from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection, func, select

from okey101.clubs import commands, new_matches, roster
from okey101.clubs.club import Club, active_member, change_head, check_allowed, request_key, with_request
from okey101.clubs.matches import Match, Roll, Sitter, to_store
from okey101.clubs.messages import ClubDone
from okey101.clubs.store import clubs, matches, playing, writers
from okey101.live.tokens import is_code
from okey101.pads.pad import Pad
from okey101.results.store import hand_results
from okey101.rules.refusal import Refusal
from okey101.rules.seats import SEATS
from okey101.server.stored import Stored
from okey101.storage import schema
from okey101.tables.state import Table

MOST_CLUBS = 20
"""That one player is in."""
MOST_MATCHES = 1000
"""In a season. Each look at the club adds them all up."""


@dataclass(frozen=True)
class Request:
    """One player's."""

    tables: Stored[Table]
    pads: Stored[Pad]
    player: str
    now: float

    def found(self, connection: Connection, wish: commands.FoundClub) -> ClubDone:
        club = roster.new_club(wish, self.player)
        if earlier := clubs.lock(connection, club.id):
            # It may be long ago, and the founder removed since.
            active_member(earlier, self.player)
            return ClubDone(earlier.link)
        self._check_club_count(connection)
        clubs.save(connection, club, None)
        return ClubDone(club.link)

    def change(self, connection: Connection, link: str, command: commands.ClubCommand) -> ClubDone:
        clubs.lock(connection, clubs.by_link(connection, link).id)
        # Its link may have been replaced while this waited.
        club = new = clubs.by_link(connection, link)
        key = request_key(self.player, command.id)
        if key in club.requests:
            return ClubDone(club.link)
        check_allowed(club, self.player, command)
        if isinstance(command, commands.NewMatchCommand):
            match = next(iter(matches.stored(connection, club, id=key)), None)
            match = match or self._add_match(connection, club, key, command)
            return ClubDone(club.link, match.source, club.season_at(match.played_at))
        if isinstance(command, commands.DeleteClub):
            delete_club(connection, club)
            return ClubDone(club.link)
        if isinstance(command, commands.SetPlayers | commands.StrikeMatch):
            self._change_match(connection, club, command)
        elif isinstance(command, commands.HeadCommand):
            new = change_head(club, command, self.now)
        else:
            new = roster.change_roster(club, self.player, command, self.now)
            if isinstance(command, commands.JoinClub | commands.ClaimName) and new != club:
                self._check_club_count(connection, but=club.id)
            writers.follow_roster(connection, self.pads, club, new)
        clubs.save(connection, with_request(new, key), club)
        return ClubDone(new.link)

    def _check_club_count(self, connection: Connection, but: str = "") -> None:
        if sum(each.id != but for each in clubs.own_clubs(connection, self.player)) >= MOST_CLUBS:
            raise Refusal("too_many_clubs", limit=MOST_CLUBS)

    def _change_match(
        self, connection: Connection, club: Club, command: commands.SetPlayers | commands.StrikeMatch
    ) -> None:
        if not (found := matches.stored(connection, club, id=command.match)):
            raise Refusal("club_match_not_found")
        if isinstance(command, commands.StrikeMatch):
            return matches.save(connection, club, replace(found[0], struck=command.struck))
        shown = matches.as_played(connection, club, found[0])
        if not shown.struck:
            shown = playing.as_seated(connection, self.tables, club, shown)
        return matches.save(
            connection, club, to_store(new_matches.with_members(club, shown, command.members))
        )

    def _add_match(
        self, connection: Connection, club: Club, key: str, command: commands.NewMatchCommand
    ) -> Match:
        match command:
            case commands.StartMatch():
                match = self._start(connection, club, key, command)
            case commands.AddMatch():
                proposed = proposal(connection, self.tables, club, command.source, self.now)
                match = new_matches.with_members(club, replace(proposed, id=key), command.members)
            case commands.AddPaperMatch():
                match = new_matches.from_paper(club, key, command, self.now)
                _check_is_new(connection, club, match)
        if not _has_room(connection, club, match):
            raise Refusal("season_is_full", limit=MOST_MATCHES)
        matches.save(connection, club, to_store(match))
        return match

    def _start(self, connection: Connection, club: Club, key: str, wish: commands.StartMatch) -> Match:
        match = new_matches.started(club, key, wish, self.now)
        if wish.online:
            players = clubs.players_of(connection, club)
            make = partial(new_matches.table_for, club, match, wish, self.player, players)
            return replace(match, source=self.tables.create(connection, make))
        pad = new_matches.pad_for(club, match, wish, self.player)
        return replace(match, source=self.pads.create(connection, lambda _: pad))


def proposal(connection: Connection, tables: Stored[Table], club: Club, typed: str, now: float) -> Match:
    """A pad or a table as it would be added, with the members that its devices and names suggest."""
    source = typed.upper()
    kind = is_code(source) and connection.scalar(select(schema.tables.c.kind).filter_by(code=source))
    is_practice = kind == "game" and tables.read(connection, source)[0].room.policy.practice
    if kind not in ("pad", "game") or is_practice:
        raise Refusal("club_match_not_found")
    for known in matches.stored(connection, club, source=source):
        raise Refusal("club_match_struck" if known.struck else "club_match_known")
    if (sheet := matches.sheet(connection, source)) is None:
        raise Refusal("club_match_empty")
    began = connection.scalar(select(func.min(hand_results.c.ended_at)).filter_by(code=source))
    match = Match(
        id="",
        kind="pad" if kind == "pad" else "table",
        source=source,
        played_at=min(began or now, now),
        seats=(Sitter(),) * len(SEATS),
    )
    return Roll(club).as_played(match, sheet)


def follow_rematch(connection: Connection, source: str, rematch: str, now: float) -> None:
    """The rematch of a club's table is the club's too."""
    for club_id in matches.clubs_with(connection, source):
        club = clubs.lock(connection, club_id)
        if club is None or matches.stored(connection, club, source=rematch):
            continue
        for first in matches.stored(connection, club, source=source):
            match = replace(first, id=rematch, source=rematch, played_at=now)
            if not first.struck and _has_room(connection, club, match):
                matches.save(connection, club, to_store(match))


def delete_club(connection: Connection, club: Club) -> None:
    """Its pads and tables stay with those who played them."""
    matches.remove(connection, club)
    clubs.remove(connection, club)


def _has_room(connection: Connection, club: Club, match: Match) -> bool:
    return matches.count(connection, club, club.span(club.season_at(match.played_at))) < MOST_MATCHES


def _check_is_new(connection: Connection, club: Club, paper: Match) -> None:
    """Two members may each type in the same evening."""
    margin = new_matches.DAY_SECONDS * 0.75
    that_day = matches.played(connection, club, (paper.played_at - margin, paper.played_at + margin))
    if any(not each.struck and new_matches.is_same_result(each, paper) for each in that_day):
        raise Refusal("club_match_known")
