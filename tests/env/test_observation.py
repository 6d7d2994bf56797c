"""What a policy sees, in the environment and as a bot."""

import random
import zlib

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from msgspec.structs import fields

from okey101 import Rules, deal, view
from okey101.env import ACTIONS, FIELDS, PolicyBot
from okey101.env.observation import observation_of
from okey101.rules.tiles import NAMES
from tests.env.episodes import random_steps, started
from tests.positions import OPENING, Game
from tests.random_play import random_hand, shuffle_hidden


def test_nothing_that_a_seat_gets_changes_when_hidden_tiles_are_shuffled():
    rng = random.Random(0)
    for _ in range(4):
        game, other = started(random_hand(rng)), started(deal(0))
        for hand, _ in random_steps(game, rng):
            for seat, agent in enumerate(game.possible_agents):
                other.reset(options={"hand": shuffle_hidden(hand, seat, rng)})
                assert other.unwrapped.hand.racks != hand.racks
                seen = game.observe(agent)
                assert data_equivalence(other.observe(agent), seen, exact=True)
                assert game.observation_space(agent).contains(seen) and game.infos[agent] == {}
                assert seen["action_mask"].any() == (seat == hand.board.on_turn)


def test_the_fields_hold_the_position_from_the_seats_own_place():
    position = Game(
        f"{OPENING} | red 1 1 9",
        table="red 4, okey, red 6",
        opened={1: "pairs"},
        offered="fake",
        okey_swap=True,
    )

    def field(name, seat=0):
        return observation_of(view(position.hand, seat))[FIELDS[name]]

    def tiles(name, seat=0):
        row_and_tile = (divmod(place, len(NAMES)) for place in np.flatnonzero(field(name, seat)))
        return [(row, NAMES[tile]) for row, tile in row_and_tile]

    assert field("rack")[[0, 8, 9]].tolist() == [1, 0.5, 0]
    assert tiles("loose") == [(0, "red1"), (0, "red9")]
    assert tiles("fits") == [(0, "red3"), (0, "red7"), (0, "yellow3")]
    assert (tiles("swaps"), tiles("offered"), tiles("taken")) == ([(0, "red5")], [(0, "fake")], [])
    assert (tiles("piles"), tiles("pile_tops", seat=2)) == ([(3, "fake")], [(1, "fake")])
    assert tiles("laid") == [(1, "red4"), (1, "red6"), (1, "yellow3")]
    assert field("opened_pairs", seat=2) * 11 == pytest.approx([0, 0, 0, 5])
    assert field("meld_points") * 303 == pytest.approx([106, 101])
    position.take().give_back()
    assert field("fines", seat=1) * 1010 == pytest.approx([0, 0, 0, 101])
    assert field("phase").tolist() == [0, 1, 0]


def test_every_house_rule_shows():
    changes = [{field.name: not field.default} for field in fields(Rules) if field.type is bool]
    changes += [{}, {"rising_opening": "all"}, {"rising_opening": "opponents"}]
    hands = [deal(1, teams=True), *(deal(1, rules=Rules(**change)) for change in changes)]
    shown = {observation_of(view(hand, 0))[FIELDS["rules"]].tobytes() for hand in hands}
    assert len(shown) == len(fields(Rules)) + 3


def test_a_new_bot_at_every_move_plays_as_its_policy_does_in_the_environment():
    def policy(observation, mask):
        """Any change in what it is given changes its choice. It prefers table moves to discards."""
        actions = np.flatnonzero(mask)[::-1][:6]
        return actions[zlib.crc32(observation.tobytes() + mask.tobytes()) % len(actions)]

    rng = random.Random(1)
    for _ in range(5):
        game = started(random_hand(rng))
        while not (hand := game.unwrapped.hand).board.over:
            seen = game.last()[0]
            game.step(policy(seen["observation"], seen["action_mask"]))
            assert (
                PolicyBot(policy).move(view(hand, hand.board.on_turn)) == game.unwrapped.hand.board.moves[-1]
            )


def test_a_bot_says_when_its_policy_ignores_the_mask():
    with pytest.raises(ValueError, match=r"\(draw\) is masked for seat 0"):
        PolicyBot(lambda observation, mask: ACTIONS.index("draw")).move(view(deal(1, dealer=3), 0))
