"""A table on a clock that the test moves. People are known by their names, and all use one node."""

from msgspec.structs import replace

from okey101.rules.hand import view
from okey101.rules.moves import Discard, Draw
from okey101.tables import clock, commands, playing, presence, seating
from okey101.tables.apply import apply_command
from okey101.tables.policy import FRIENDS
from okey101.tables.settings import Settings

NODE = "node"


def plain_move(table):
    """Draw, or discard the last tile of the rack."""
    seen = view(table.hand, table.hand.board.on_turn)
    return Discard(seen.seat, seen.rack[-1]) if seen.board.phase == "play" else Draw(seen.seat)


class Scene:
    """A lobby. `people` sit from seat 0 on, the first as host."""

    def __init__(self, people="A", policy=FRIENDS, **settings):
        self.now, self.online, self.movers, self.seeding = 1000.0, set(), [], set()
        request = commands.NewTable(people[0], Settings(**settings))
        self.table = seating.new_table("SCENE2", people[0], request, self.now, policy)
        for seat, person in enumerate(people[1:], 1):
            self.do(person, commands.Sit, seat, person)
        self.connect(*people)

    @property
    def room(self):
        return self.table.room

    @property
    def on_turn(self):
        return self.table.hand.board.on_turn

    def do(self, person, command, *fields, **named):
        self.table = apply_command(self.table, person, command("id", *fields, **named), self.now)
        return self

    def connect(self, *people):
        self.online |= set(people)
        self.table = presence.connected(self.table, NODE, self.arrivals(), self.now)
        return self

    def arrivals(self):
        return {person: presence.Arrival(person, person in self.seeding) for person in sorted(self.online)}

    def disconnect(self, *people):
        self.online -= set(people)
        return self.connect()

    def configure(self, person, **changes):
        return self.do(person, commands.Configure, replace(self.room.settings, **changes))

    def next_task(self):
        """Wait for what the table does next by itself, and do it. Bots only draw and discard."""
        task = clock.due(self.table)
        self.now = max(self.now, task.at)
        if task.what == "move":
            self.movers.append((self.on_turn, clock.mover(self.table)))
            self.table = playing.advance(self.table, [plain_move(self.table)], self.now, automatic=True)
        else:
            self.table = clock.carry_out(self.table, task, self.now)
        return task

    def wait(self, seconds):
        until = self.now + seconds
        while (task := clock.due(self.table)) and task.at <= until:
            self.next_task()
        self.now = until
        return self

    def deal(self):
        """Start the match, with no seed but the server's."""
        self.do(self.room.seats[self.room.host].person, commands.Start)
        self.next_task()
        return self

    def move(self):
        """The person on turn makes a plain move."""
        person = self.room.seats[self.on_turn].person
        return self.do(person, commands.Play, self.table.step, (plain_move(self.table),))

    def play_until(self, reached):
        while not reached():
            self.next_task() if clock.mover(self.table) or not self.table.hand else self.move()
        return self

    def turn_of(self, seat):
        """Play on to the start of this seat's next turn."""
        return self.play_until(lambda: self.on_turn == seat and self.table.hand.board.phase == "draw")

    def end_hand(self):
        return self.play_until(lambda: self.room.status in ("scored", "finished"))
