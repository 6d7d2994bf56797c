"""One choice of a careful seat: `begin_choice`, then a `weigh` for each option, then `cheapest`."""

from okey101.bots.rollout.features.building import describe_building
from okey101.bots.rollout.features.outlook import Outlook
from okey101.bots.rollout.features.shedding import describe_shedding
from okey101.bots.rollout.features.situation import describe_situation, is_last_turn
from okey101.bots.rollout.mechanics.state import Seat
from okey101.bots.rollout.mechanics.tiles import OKEY
from okey101.bots.rollout.policy.network import Vector, add_weighted, output
from okey101.bots.rollout.policy.state import Sim
from okey101.bots.rollout.policy.styles import BOLD
from okey101.solver.compiled import kernel

_OKEY_TO_THE_BOLD = 200
"""The points that a bold seat would give to keep its last okey."""


@kernel
def _keep(features: Vector, kept: Vector) -> None:
    for index in range(len(kept)):
        kept[index] = features[index] if index < len(features) else 0


@kernel
def begin_choice(sim: Sim, me: Seat, topic: int, seen: Outlook) -> None:
    """`seen` is the rack as it is now."""
    network, choice, sums = sim.networks[topic], sim.choice, sim.shared_sums
    sim.choices += 1
    choice.topic, choice.options = topic, 0
    describe_situation(sim.situation, sim, me)
    add_weighted(sums, sim.zeros, sim.situation.values, len(sim.situation.values) // 2, network.situation)
    if me.opened:
        describe_shedding(sim.shedding, sim, me, seen, me.opened)
        add_weighted(sums, sums, sim.shedding.values, len(sim.shedding.values) // 2, network.rack)
    else:
        describe_building(sim.building, sim, me, seen)
        add_weighted(sums, sums, sim.building.values, len(sim.building.values) // 2, network.rack)
    if sim.choices == sim.probe:
        _keep(sim.situation.values, choice.situation)
        if me.opened:
            _keep(sim.shedding.values, choice.rack)
        else:
            _keep(sim.building.values, choice.rack)


@kernel
def weigh(sim: Sim, features: Vector) -> None:
    choice = sim.choice
    network = sim.networks[choice.topic]
    add_weighted(sim.sums, sim.shared_sums, features, len(features) // 2, network.option)
    choice.costs[choice.options] = output(sim.sums, network.output)
    if sim.choices == sim.probe:
        _keep(features, choice.features[choice.options])
    choice.options += 1


@kernel
def weigh_rack(sim: Sim, me: Seat, after: Outlook, way: int) -> None:
    """Weigh a move by the rack that it leaves."""
    describe_shedding(sim.shedding, sim, me, after, way)
    weigh(sim, sim.shedding.values)
    spends_last_okey = (me.once & ~after.rack.once & OKEY) != 0
    if me.style == BOLD and spends_last_okey and not is_last_turn(sim.game):
        sim.choice.costs[sim.choice.options - 1] += _OKEY_TO_THE_BOLD


@kernel
def cheapest(sim: Sim, may_pass: bool) -> int:
    """The option to play, counted as they were weighed. To pass comes after them all."""
    choice = sim.choice
    choice.costs[choice.options] = 0
    choice.options += may_pass
    best = 0
    for option in range(1, choice.options):
        if choice.costs[option] < choice.costs[best]:
            best = option
    choice.may_pass, choice.chosen = may_pass, best
    if sim.choices != sim.probe:
        return best
    sim.probed = choice
    return (best + sim.detour) % choice.options
