"""The networks, and the records that a choice is made in."""

from typing import Annotated

from okey101.bots.rollout.features.building import Building
from okey101.bots.rollout.features.discards import Discarding
from okey101.bots.rollout.features.shedding import Shedding
from okey101.bots.rollout.features.situation import Situation
from okey101.bots.rollout.mechanics.state import Game, World
from okey101.bots.rollout.policy.network import UNITS
from okey101.solver.records import Features, Int16, Int32, Record, names_of
from okey101.solver.value import Melds

PARTS = ("situation", "rack", "option")
TOPICS: dict[str, tuple[type[Features], type[Features], type[Features]]] = {
    "discard_short": (Situation, Building, Discarding),
    "discard_ready": (Situation, Building, Discarding),
    "discard_opened": (Situation, Shedding, Discarding),
    "take_to_open": (Situation, Building, Shedding),
    "open": (Situation, Building, Shedding),
    "take_to_lay": (Situation, Shedding, Shedding),
    "lay": (Situation, Shedding, Shedding),
    "spend_okey": (Situation, Shedding, Shedding),
}
"""What a careful seat decides, each by a network of its own, and the features of that network's `PARTS`.

The rack is `Building` before the opening and `Shedding` after it, as `begin_choice` describes it. An option
is a discard, or else the rack as a move would leave it.
"""
_number = list(TOPICS).index
DISCARD_SHORT = _number("discard_short")
DISCARD_READY = _number("discard_ready")
DISCARD_OPENED = _number("discard_opened")
TAKE_TO_OPEN = _number("take_to_open")
OPEN = _number("open")
TAKE_TO_LAY = _number("take_to_lay")
LAY = _number("lay")
SPEND_OKEY = _number("spend_okey")

MOST_FEATURES = 40
"""In one part. It is even, since features are weighed in pairs."""
assert MOST_FEATURES % 2 == 0
assert all(len(names_of(group)) <= MOST_FEATURES for groups in TOPICS.values() for group in groups), (
    "A class has more features than a network has room for: raise MOST_FEATURES"
)
MOST_OPTIONS = 24

Sums = Annotated[list[Int32], UNITS]
Part = Annotated[list[Int16], MOST_FEATURES]
Layer = Annotated[list[Annotated[list[Int16], 2 * UNITS]], MOST_FEATURES // 2]
"""The weights of one part, as `add_weighted` takes them."""


class Network(Record):
    """It gives an option's cost in points, compared with the other options of the same choice."""

    situation: Layer
    rack: Layer
    option: Layer
    output: Annotated[list[float], UNITS]


class Choice(Record):
    topic: int
    options: int
    may_pass: int
    """Whether the last option is to do nothing. That one has no features, and costs 0."""
    chosen: int
    tiles: int
    """For a discard: the options, from the lowest bit up."""
    costs: Annotated[list[float], MOST_OPTIONS]
    situation: Part
    rack: Part
    features: Annotated[list[Part], MOST_OPTIONS]
    """These three are kept only for a probed choice."""


class Layout(Record):
    """One way to open."""

    way: int
    size: int
    once: int
    twice: int
    """By melds: the tiles whose best melds are laid. By pairs: the faces laid with an okey, and twice."""
    held: int
    """A bit for each of those melds that stays on the rack."""
    rest_once: int
    rest_twice: int
    ups: int
    downs: int
    fits: int
    """The rack and the table's ends that it leaves."""


class Sim(World):
    """All that a rollout works on."""

    networks: Annotated[list[Network], len(TOPICS)]
    situation: Situation
    building: Building
    shedding: Shedding
    discarding: Discarding
    zeros: Sums
    shared_sums: Sums
    """What the situation and the rack add to each unit, in the choice at hand."""
    sums: Sums
    choice: Choice
    """The one at hand, or the last."""
    choices: int
    """How many have been made since this was set to 0."""
    probe: int
    """For training: the choice with this number, counted from 1, is copied to `probed`."""
    detour: int
    """That choice takes the option this many after the cheapest."""
    probed: Choice
    layout_count: int
    layouts: Annotated[list[Layout], MOST_OPTIONS - 1]
    to_lay: Melds
    is_trying: int
    """Whether moves are only tried, to see if a discard can be used."""
    before_trying: Game
