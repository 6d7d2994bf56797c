"""The environment as PettingZoo and a researcher use it."""

import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

from okey101 import PRESETS, Rules, deal, record_of, replay, score
from okey101.env import ACTIONS, env
from tests.env.episodes import allowed, random_steps, started
from tests.positions import ALL_BUT_ONE, Game
from tests.random_play import random_rules


# PettingZoo warns of a dictionary with a mask, its own convention, in any environment but its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy", "ignore:Observation space for each agent")
@pytest.mark.parametrize("options", [{}, {"rules": "katlamali", "teams": True}])
def test_pettingzoos_own_tests_pass(options, capsys):
    api_test(env(**options), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out
    seed_test(lambda: env(**options))
    render_test(lambda render_mode: env(**options, render_mode=render_mode))


def test_random_actions_under_random_house_rules_end_in_a_hand_that_replays():
    rng, verbs = random.Random(0), set()
    for seed in range(100):
        game = env(random_rules(rng), teams=rng.random() < 0.5)
        game.reset(seed=seed)
        actions = [action for _, action in random_steps(game, rng)]
        hand = game.unwrapped.hand
        assert len(actions) == len(hand.board.moves) and replay(record_of(hand)) == hand
        assert [game.infos[agent]["score"] for agent in game.agents] == [each.total for each in score(hand)]
        verbs |= {ACTIONS[action].split()[0] for action in actions}
    assert verbs >= {"add", "lay", "keep", "take", "return", "show", "swap", "best", "open_pairs"}


def test_a_seed_fixes_the_deal_and_those_that_follow():
    def hands(seed):
        game = env("Katlamalı", teams=True)
        return [game.reset(seed=each) or game.unwrapped.hand for each in (seed, None, None)]

    assert hands(0) == hands(np.int64(0)) and len({*hands(0), *hands(1), *hands(None), *hands(None)}) == 12
    assert hands(0)[0] == deal(0, rules=PRESETS["katlamali"], teams=True)


@pytest.mark.parametrize(("teams", "rewards"), [(False, [202, -404, -404, -404]), (True, [-202, -808] * 2)])
def test_the_reward_is_minus_the_sides_score_and_comes_at_the_end(teams, rewards):
    game = started(Game(f"{ALL_BUT_ONE} | red 2", teams=teams).hand)
    game.step(ACTIONS.index("open_melds"))
    assert not any(game.rewards.values())
    game.step(ACTIONS.index("discard red2"))
    got = {}
    for agent in game.agent_iter():
        seen, got[agent], ended, cut_off, _ = game.last()
        assert ended and not cut_off and not seen["action_mask"].any()
        game.step(None)
    assert [got[agent] for agent in game.possible_agents] == rewards


@pytest.mark.parametrize("action", [-1, len(ACTIONS), None, 1.0, True, "draw", np.array([1, 2])])
def test_what_is_no_action_is_refused(action):
    game = started(hand := deal(1))
    with pytest.raises(ValueError, match=f"An action is an integer from 0 to {len(ACTIONS) - 1}, not "):
        game.step(action)
    assert game.unwrapped.hand is hand


def test_a_masked_action_is_refused_with_those_that_are_allowed():
    game = started(Game("red 1 5", offered="red 13").hand)
    game.last()[0]["action_mask"][:] = 1
    with pytest.raises(
        ValueError, match=r"0 \(discard red1\) is masked for seat 0. Allowed now: 212 \(draw\)$"
    ):
        game.step(0)
    game.step(np.array(212))
    assert "discard red1" in allowed(game)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "cafe"}, "kahvehane.*not 'cafe'"),
        ({"rules": {"wrap": False}}, "must be a Rules"),
        ({"rules": Rules(rising_opening=True)}, "rising_opening"),
        ({"teams": "no"}, "`teams` must be"),
        ({"render_mode": "rgb_array"}, "ansi.*human"),
        ({"language": "de"}, "`language` must be"),
    ],
)
def test_wrong_options_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        env(**options)


@pytest.mark.parametrize("hand", ["red 1", Game("red 1", opened={0: "melds"}).discard("red 1").hand])
def test_only_a_hand_in_play_can_be_started_from(hand):
    with pytest.raises(ValueError, match="a Hand that is not over"):
        started(hand)


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_by_itself(copied):
    game = started(deal(1))
    action = ACTIONS.index(allowed(game)[0])
    (other := copied(game)).step(action)
    assert game.unwrapped.hand == deal(1)
    game.step(action)
    assert game.unwrapped.hand == other.unwrapped.hand


def test_the_text_shows_one_rack_and_at_the_end_all(capsys):
    position = Game(
        "okey | red 9", "blue 1", table="red 4-6", opened={0: "melds", 1: "pairs"}, offered="red 7"
    )
    text = started(position.take().hand, render_mode="ansi").render()
    assert text.splitlines()[:6] == [
        "Indicator yellow2, okey yellow3*, 12 in the stock",
        "Seat 0: 3 on the rack, opened with 101, to play",
        "  Rack: red7 red9 yellow3*",
        "  Taken: red7",
        "Seat 1: 1 on the rack, opened with 5 pairs",
        "  Melds: red4 red5 red6",
    ]
    game = started(Game("red 9", "blue 1", opened={0: "melds"}).hand, render_mode="human", language="tr")
    assert "blue1" not in capsys.readouterr().out
    game.step(ACTIONS.index("discard red9"))
    assert "Koltuk 1: ıstakada 1 taş, puan 202\n  Istaka: blue1\n" in capsys.readouterr().out


def test_only_the_environment_itself_needs_the_extra():
    script = """if True:
        import sys
        sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
        import okey101
        from okey101.env import PolicyBot, env
        seen = okey101.view(okey101.deal(1, dealer=3), 0)
        print(type(PolicyBot(lambda observation, mask: mask.argmax()).move(seen)).__name__)
        env()"""
    ran = subprocess.run([sys.executable, "-c", script], text=True, capture_output=True)
    assert ran.stdout == "Discard\n"
    assert "needs the extra `rl`" in ran.stderr.splitlines()[-1]
