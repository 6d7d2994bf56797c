"""One client's conversation with a table."""

from okey101.live.messages import Done
from okey101.rules.hand import view
from okey101.rules.refusal import Refusal
from okey101.server.session import Session
from okey101.tables import seating, store
from okey101.tables.apply import own_seat
from okey101.tables.commands import Arrange, Ask, Command, Rematch, Sit
from okey101.tables.messages import Answer, Welcome, Worth
from okey101.tables.playing import hand_in_play
from okey101.tables.serving.tables import TABLES
from okey101.tables.state import Table, with_room
from okey101.tables.worth import worth

OPEN_QUESTIONS = 8


class TableSession(Session[Table]):
    _questions = 0

    async def welcome(self) -> Welcome:
        room, layout = self.live.state.room, None
        seat = room.seat_of(self.person)
        if seat is not None and self.live.state.hand:
            layout = await self.services.database.read(store.find_layout, room.code, seat, room.hand_number)
        return Welcome(self.token, None if layout is None else layout.decode(errors="replace"))

    async def joined(self) -> None:
        await self.request.app[TABLES].attendance.settle(self.live)

    def left(self) -> None:
        self.services.background.start(self.request.app[TABLES].attendance.settle(self.live))

    def handle(self, message: Command | Ask | Arrange | Rematch) -> None:
        match message:
            case Ask():
                # An answer can wait for the solver to compile; moves and seeds must not wait behind it.
                self.answer_later(message.id, self._ask(message), in_order=False)
            case Arrange():
                self.socket.send(self._arrange(message))
            case Rematch():
                self.answer_later(message.id, self._rematch(message), in_order=True)
            case _:
                super().handle(message)

    def apply(self, state: Table, now: float) -> Table:
        table = super().apply(state, now)
        return (
            self.request.app[TABLES].attendance.marked(table, now) if isinstance(self.command, Sit) else table
        )

    async def _rematch(self, request: Rematch) -> Done:
        room = self.live.state.room
        seat, code = own_seat(room, self.person), room.rematch
        if code is None:
            self.services.limits.tables.spend(self.services.limits.address(self.request))
            code = await self.hub.create(
                lambda new: seating.rematch_of(room, new, seat, self.hub.clock.now())
            )

        def linked(table: Table, _now: float) -> Table:
            return table if table.room.rematch else with_room(table, rematch=code)

        key = self.hub.kind.command_key(self.live.state, self.person, request.id)
        return Done(request.id, await self.hub.change(self.live, linked, key))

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
            return await self.request.app[TABLES].bots.answer(
                table, own_seat(table.room, self.person), request
            )
        finally:
            self._questions -= 1
