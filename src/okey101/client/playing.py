"""A seated program's match: its seeds, its moves, and the way from hand to hand."""

import secrets
import sys
import time
from collections.abc import Callable
from contextlib import redirect_stdout

from okey101.analysis.arena_bots import BotFactory, describe_error, well_formed
from okey101.bots import Bot
from okey101.client.link import Link, new_id
from okey101.dealing.commitment import commitment
from okey101.notation.record import Share
from okey101.rules.moves import Move
from okey101.rules.refusal import Refusal
from okey101.rules.turn import preview
from okey101.rules.view import View
from okey101.tables.clock import pause
from okey101.tables.commands import CommitSeed, GoOn, Play, Ready, Resume, RevealSeed, See
from okey101.tables.messages import OwnView, Seen
from okey101.tables.settings import SECONDS_A_MOVE

SCORE_BEATS = 8
"""Where only bots sit, watchers get as long as this many moves to read a hand's scores."""
_TOO_LATE = {"stale", "no_hand_in_play", "seed_not_wanted", "not_seated", "programs_only"}
"""The table went on while a request was under way. Its new state says what to do."""


class BotFailed(Exception):
    """The bot raised an exception, or answered this view with something other than a legal `move`."""

    def __init__(self, cause: Refusal, view: View, move: Move | None = None) -> None:
        super().__init__(cause)
        self.cause, self.view, self.move = cause, view, move


class Player:
    def __init__(self, link: Link, factory: BotFactory, on_late_move: Callable[[], None]) -> None:
        self._link, self._factory, self._on_late_move = link, factory, on_late_move
        self._hand = 0
        self._bot: Bot | None = None
        self._seed = ""

    def play_hand(self) -> None:
        """Until one more hand has ended, or the match has. It begins by asking for that hand."""
        link, ended = self._link, len(self._link.room.sheet)
        while link.room.status != "finished" and len(link.room.sheet) == ended:
            if link.state.you is None:
                raise Refusal("seat_taken_away")
            if self._hand != link.room.hand:
                # As in the arena, each hand has a new bot.
                self._hand, self._bot, self._seed = link.room.hand, None, secrets.token_hex(32)
            try:
                self._act(link.state.you)
            except Refusal as refusal:
                if refusal.code not in _TOO_LATE:
                    raise

    def _act(self, you: OwnView) -> None:
        """Do the one thing that the table wants of this seat, or wait for news."""
        link, room = self._link, self._link.room
        own = room.seats[you.seat]
        assert own
        only_bots = all(seat and seat.bot for seat in room.seats)
        if own.stand_in:
            link.request(Resume(new_id()))
        elif room.on_hold and only_bots:
            link.request(GoOn(new_id()))
        elif command := self._seed_command(you.seat):
            link.request(command)
        elif room.status == "scored" and only_bots and not own.ready:
            time.sleep(SCORE_BEATS * SECONDS_A_MOVE[room.settings.pace])
            link.request(Ready(new_id(), room.hand))
        elif you.can and not room.paused:
            self._move()
        else:
            link.wait_for_state()

    def _seed_command(self, seat: int) -> CommitSeed | RevealSeed | None:
        """A hash from an earlier run has lost its seed. The deal goes on without that."""
        deal, seed = self._link.room.deal, self._seed
        if deal is None or not seed:
            return None
        if deal.stage == "commit" and all(share.seat != seat for share in deal.shares):
            return CommitSeed(new_id(), self._hand, commitment(seed))
        if deal.stage == "reveal" and Share(seat, commitment(seed)) in deal.shares:
            self._seed = ""
            return RevealSeed(new_id(), self._hand, seed)
        return None

    def _move(self) -> None:
        link, began = self._link, time.monotonic()
        seen: Seen = link.request(See(new_id()))
        board = seen.view.board
        if board.on_turn != seen.view.seat or link.room.hand != self._hand or seen.step != link.state.step:
            return
        move = self._choose(seen.view)
        # People follow its moves at the pace that the host has set for bots.
        time.sleep(max(0.0, began + pause(board.moves, link.room.settings.pace) - time.monotonic()))
        try:
            link.request(Play(new_id(), seen.step, (move,)))
        except Refusal as refusal:
            if refusal.code == "stale":
                self._on_late_move()
            raise

    def _choose(self, view: View) -> Move:
        try:
            # What a bot prints must not get into the command's own output.
            with redirect_stdout(sys.stderr):
                if self._bot is None:
                    self._bot = self._factory(secrets.randbits(32))
                answer = self._bot.move(view)
        except (Exception, SystemExit) as error:
            raise BotFailed(Refusal("bot_raised", error=describe_error(error)), view) from None
        if (move := well_formed(answer)) is None:
            raise BotFailed(Refusal("not_a_move", word=repr(answer)), view)
        try:
            preview(view, move)
        except Refusal as refusal:
            raise BotFailed(refusal, view, move) from None
        return move
