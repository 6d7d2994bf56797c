"""One client's conversation with a table."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from okey101.live.messages import Done
from okey101.players.serving import PlayerSession
from okey101.rules.hand import view
from okey101.rules.refusal import Refusal
from okey101.tables import presence, programs, seating, store
from okey101.tables.aids import with_hint_noted
from okey101.tables.apply import apply_command, own_seat
from okey101.tables.commands import (
    Arrange,
    Ask,
    CatchUp,
    Claim,
    Command,
    Play,
    Ready,
    Rematch,
    Resume,
    See,
    Sit,
)
from okey101.tables.lineups import missed_turns
from okey101.tables.messages import Answer, Missed, Welcome, Worth
from okey101.tables.playing import hand_in_play
from okey101.tables.presence import Arrival
from okey101.tables.serving.tables import TABLES
from okey101.tables.state import Table, with_room, with_seat
from okey101.tables.worth import worth

OPEN_QUESTIONS = 8


class TableSession(PlayerSession[Table]):
    _questions = 0

    async def people(self) -> Sequence[str]:
        people = await super().people()
        if self.player:
            self.player.refuse_if_banned()
        if self.hello.program:
            # Its matches are no player's, whatever key it has.
            self.player, people = None, people[:1]
        arrival = Arrival(self.player.name if self.player else "", self.hello.seeds)
        self.request.app[TABLES].attendance.arrivals[self.socket] = arrival
        return people

    def is_known(self, person: str) -> bool:
        return super().is_known(person) or person in self.live.state.room.removed

    async def welcome(self) -> Welcome:
        room, layout = self.live.state.room, None
        seat = room.seat_of(self.person)
        if seat is None and room.policy.practice:
            raise Refusal("no_such_table")
        if self.hello.program:
            programs.check_admitted(room, self.person)
        if seat is not None and self.live.state.hand:
            layout = await self.services.database.read(store.find_layout, room.code, seat, room.hand_number)
        text = None if layout is None else layout.decode(errors="replace")
        return Welcome(self.token, text, self.player.id if self.player else None, self.hello.program)

    def pinged(self) -> None:
        def answering(table: Table, _now: float) -> Table:
            seat = table.room.seat_of(self.person)
            return table if seat is None else with_seat(table, seat, gives_seeds=True)

        table = self.live.state
        if table.room.status == "dealing" and answering(table, 0.0) is not table:
            self.services.background.start(self.hub.change(self.live, answering))

    async def joined(self) -> None:
        await self.request.app[TABLES].attendance.settle(self.live)

    def left(self) -> None:
        self.services.background.start(self.request.app[TABLES].attendance.settle(self.live))

    def handle(self, message: Command | Ask | Arrange | Rematch | CatchUp | See) -> None:
        match message:
            case Ask():
                # An answer can wait for the solver to compile; moves and seeds must not wait behind it.
                self.answer_later(message.id, self._ask(message), in_order=False)
            case Arrange():
                self.socket.send(self._arrange(message))
            case Rematch():
                self.answer_later(message.id, self._rematch(message), in_order=True)
            case CatchUp():
                own_seat(self.live.state.room, self.person)
                self.socket.send(Missed(message.id, missed_turns(self.live.state, self.person)))
            case See():
                self.socket.send(programs.seen(self.live.state, self.person, message))
            case Sit() | Claim() if player := self.player:
                avatar = player.avatar if message.avatar is None else message.avatar
                super().handle(replace(message, name=player.name_at_table(message.name), avatar=avatar))
            case _:
                super().handle(message)

    def apply(self, state: Table, now: float) -> Table:
        if self.hello.program:
            table = apply_command(state, self.person, self.command, now, program=True)
        else:
            table = super().apply(state, now)
        plays_on = not (self.hello.holds or self.hello.program)
        if table.room.on_hold and plays_on and isinstance(self.command, Play | Ready | Resume):
            return presence.go_on(table, now)
        has_arrived = isinstance(self.command, Sit | Claim) and table is not state
        return self.request.app[TABLES].attendance.marked(table, now) if has_arrived else table

    async def _rematch(self, request: Rematch) -> Done:
        room = self.live.state.room
        seat, code = own_seat(room, self.person), room.rematch
        if room.is_program(self.person):
            raise Refusal("no_rematch_for_programs")
        if code is None or not await self._still_exists(code):
            self.services.limits.tables.spend(self.services.limits.address(self.request))
            code = await self.hub.create(
                lambda new: seating.rematch_of(room, new, seat, self.hub.clock.now())
            )

        def linked(table: Table, _now: float) -> Table:
            is_first = table.room.rematch == room.rematch != code
            return with_room(table, rematch=code) if is_first else table

        key = self.hub.kind.command_key(self.live.state, self.person, request.id)
        version = await self.hub.change(self.live, linked, key)
        if self.live.state.room.rematch != code:
            # Someone else was faster. This table must not wait on everyone's start page.
            await self.services.database.write(self.hub.stored.change, code, seating.close)
        return Done(request.id, version)

    async def _still_exists(self, code: str) -> bool:
        with suppress(Refusal):
            return not (await self.hub.open(code)).state.room.closed
        return False

    def _arrange(self, request: Arrange) -> Worth:
        table, code = self.live.state, self.live.code
        seat, hand = own_seat(table.room, self.person), hand_in_play(table)
        # If it is lost, the browser sends the next.
        layout = store.Layout(code, seat, table.room.hand_number, request.layout.encode())
        self.services.batches.save_later(store.save_layouts, (code, seat), layout)
        return worth(request.id, view(hand, seat), request.groups)

    async def _ask(self, request: Ask) -> Answer:
        if self._questions >= OPEN_QUESTIONS:
            raise Refusal("too_many_messages")
        table = self.live.state
        self._questions += 1
        try:
            seat = own_seat(table.room, self.person)
            if request.question == "hint":
                await self.hub.change(self.live, lambda latest, _now: with_hint_noted(latest, seat, request))
                table = self.live.state
            return await self.request.app[TABLES].bots.answer(table, seat, request)
        finally:
            self._questions -= 1
