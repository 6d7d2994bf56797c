"""One player's part in every feature: adding old tokens to it, exporting it, and erasing it."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from okey101.clubs.store import personal as clubs
from okey101.daily import store as daily
from okey101.jobs import queue
from okey101.live.names import ERASED_NAME
from okey101.matchmaking import store as matchmaking
from okey101.moderation import store as moderation
from okey101.pads import kind as pad_kind
from okey101.pads.pad import Pad
from okey101.pads.view import view_of
from okey101.players.participants import Participant
from okey101.players.player import Player
from okey101.players.store import devices, participants, players
from okey101.players.store.participants import Part
from okey101.profile.store.figures import figures
from okey101.profile.views import own_match
from okey101.progress import store as progress
from okey101.ratings import store as ratings
from okey101.results import store as results
from okey101.retries import store as retries
from okey101.rules.refusal import Refusal
from okey101.server.stored import Stored
from okey101.storage import journal
from okey101.tables import results as table_results
from okey101.tables.renaming import erased, lines_of
from okey101.tables.state import ERASED, Table
from okey101.tournaments import view as tournament_view
from okey101.tournaments.people import without_person
from okey101.tournaments.state import Tournament

ERASE_JOB = "erase"
ERASE_AFTER_SECONDS = 3.0
"""By then every node has closed the player's sockets. An open one would put their name back into a lobby."""

_Found = tuple[list[Participant], float | None]
"""Who takes part in a table or pad, and when it was last used, if that is known."""


@dataclass(frozen=True)
class Personal:
    """A player may have thousands of matches, so the long tasks go by one table or pad a transaction."""

    tables: Stored[Table]
    pads: Stored[Pad]
    tournaments: Stored[Tournament]

    def hand_in(self, connection: Connection, player: str, code: str, person: str, now: float) -> None:
        """Make a token's seat or pad the player's. A token that holds nothing at this code is ignored."""
        for kind, find in ((self.tables.kind, self._at_table), (self.pads.kind, self._at_pad)):
            try:
                found, at = find(connection, code, person)
            except Refusal as refusal:
                if refusal.code == "no_such_table":
                    continue
                # It is damaged. The browser forgets the token, which must still work after a repair.
                found, at = [Participant(person, "playing")], None
            if own := [each for each in found if each.person == person and each.stage != "visitor"]:
                participants.hold_token(connection, player, person)
                participants.add_if_missing(connection, code, kind.name, own[:1], at or now)

    def _at_table(self, connection: Connection, code: str, person: str) -> _Found:
        table = self.tables.read(connection, code)[0]
        found = table_results.participants(table.room)
        # Whoever had left before lineups were stored is known only to the results.
        if connection.scalar(
            select(results.hand_results.c.code).filter_by(code=code, person=person).limit(1)
        ):
            found.append(Participant(person, "finished"))
        return found, max(table.room.created, table.moved_at)

    def _at_pad(self, connection: Connection, code: str, _person: str) -> _Found:
        return pad_kind.participants(self.pads.read(connection, code)[0]), None

    def export_head(self, connection: Connection, player: Player) -> tuple[dict[str, Any], list[Part]]:
        """What is not about one table or pad, and the parts for `export_part`."""
        people = participants.people_of(connection, player.id)
        made = moderation.list_reports(connection, reporter=player.id)
        head = {
            "format": 1,
            "player": player,
            "devices": devices.of_player(connection, player.id),
            "blocked": [each.view() for each in players.blocked_by(connection, player.id)],
            "reports": [
                {"table": each.table, "name": each.name, "reason": each.reason, "at": each.made_at}
                for each in made
            ],
            "rating": ratings.own_rating(connection, player.id, changes=None),
            "figures": figures(connection, people),
            "clubs": clubs.export(connection, player.id),
            "daily_deals": daily.export(connection, player.id),
            "reviewed_hands": progress.export(connection, people),
            "tried_mistakes": retries.export(connection, player.id),
        }
        return head, participants.parts_of(connection, people)

    def export_part(self, connection: Connection, part: Part) -> dict[str, Any]:
        """Of a hand in play it has no tile, and of the chat only the player's own lines."""
        about = {"kind": part.kind, "code": part.code, "stage": part.stage, "at": part.changed_at}
        try:
            if part.kind == self.pads.kind.name:
                return about | {"pad": view_of(self.pads.read(connection, part.code)[0])}
            if part.kind == self.tournaments.kind.name:
                tournament = self.tournaments.read(connection, part.code)[0]
                return about | {"tournament": tournament_view.view_of(tournament)}
            room = self.tables.read(connection, part.code)[0].room
        except Refusal as refusal:
            return about | {"error": refusal.code}
        match = own_match(room, part.person)
        records = [room.records[hand - 1] for hand, _ in match.hands]
        chat = [line.text or line.phrase for line in lines_of(room, part.person)]
        return about | {"match": match, "records": records, "chat": chat}

    def begin_erasing(self, connection: Connection, player: str, now: float) -> None:
        """From here on nobody can be this player, and a job sees to the rest shortly."""
        devices.erase(connection, player, now)
        players.edit(connection, player, banned=True)
        matchmaking.remove(connection, player)
        queue.ask(connection, ERASE_JOB, {player: now + ERASE_AFTER_SECONDS})

    def erase_more(self, connection: Connection, player_id: str, now: float) -> bool:
        """One step of it. False once nothing is left."""
        if (player := players.find(connection, player_id)) is None:
            return False
        people = participants.people_of(connection, player_id)
        for part in participants.parts_of(connection, people, limit=1):
            self._erase_at(connection, part, player)
            return True
        if clubs.erase_more(connection, player_id, now):
            return True
        ratings.erase(connection, player_id)
        daily.erase(connection, player_id)
        progress.erase(connection, people)
        retries.erase(connection, player_id)
        moderation.erase_reports(connection, people)
        participants.forget_tokens(connection, people)
        players.erase(connection, player_id)
        return False

    def _erase_at(self, connection: Connection, part: Part, player: Player) -> None:
        names = [player.name, *clubs.erase_at(connection, part.code, part.person, player.id)]
        in_tournament = partial(without_person, person=part.person, name=player.name)
        # A damaged one is shown to nobody, and must not keep the rest from being erased.
        with suppress(Refusal):
            if part.kind == self.pads.kind.name:
                self.pads.change(connection, part.code, lambda pad: clubs.pad_without(pad, player.id, names))
            elif part.kind == self.tournaments.kind.name:
                self.tournaments.change(connection, part.code, in_tournament)
            else:
                self.tables.change(connection, part.code, lambda table: erased(table, part.person))
                if code := self.tables.read(connection, part.code)[0].room.policy.tournament:
                    self.tournaments.change(connection, code, in_tournament)
        journal.forget_events(connection, part.code)
        results.rename(connection, part.code, part.person, ERASED_NAME, ERASED)
        if part.kind == self.pads.kind.name and len(participants.holders_of(connection, part.person)) > 1:
            # A friend keeps the pad by the same link.
            participants.give_up_token(connection, player.id, part.person)
        else:
            participants.forget_part(connection, part)
