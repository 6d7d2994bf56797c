"""The heuristic's weights, its features and its arithmetic."""

import json
import random
from importlib.resources import files

import numpy as np
import pytest

from okey101 import view
from okey101.bots.rollout.policy.state import PARTS, TOPICS
from okey101.bots.simulator import Simulator
from okey101.bots.weights import FILE, read_weights, text_of
from okey101.solver.records import names_of
from tests.bots.positions import positions
from tests.positions import OPENING, Game
from tests.random_play import random_hand

TEXT = (files("okey101.bots") / FILE).read_text()


def test_the_file_is_what_its_weights_are_written_as():
    assert text_of(read_weights(TEXT)) == TEXT


def test_weights_follow_their_names_and_not_their_order():
    backwards = json.dumps(dict(reversed(json.loads(TEXT).items())))
    assert text_of(read_weights(backwards)) == TEXT


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda rows: rows.pop("open.rack.okeys"), "The weights lack open.rack.okeys"),
        (lambda rows: rows.update({"lay.rack.luck": rows["lay.output"]}), "no feature lay.rack.luck"),
        (lambda rows: rows["lay.output"].pop(), "lay.output has 31 weights, not 32"),
    ],
)
def test_weights_for_other_features_are_refused_by_name(change, message):
    rows = json.loads(TEXT)
    change(rows)
    with pytest.raises(ValueError, match=message):
        read_weights(json.dumps(rows))


@pytest.fixture(scope="module")
def choices():
    """The first two of rollouts from many positions, with their features."""
    rng, found = random.Random("choices"), []
    hands = [hand for _ in range(60) for hand in list(positions(random_hand(rng)))[:-1]]
    for seed, hand in enumerate([*hands, Game(f"{OPENING} | okey red 4 8", table="red 5-7").hand]):
        simulator = Simulator(seen := view(hand, hand.board.on_turn), seed)
        for probe in (1, 2):
            simulator.sim["probe"] = probe
            simulator.run(simulator.game(seen), 1)
            if simulator.sim["choices"] >= probe:
                found.append(simulator.sim["probed"].copy())
    return found


def weighed_options(choice):
    """The features of each, by part."""
    weighed = choice["features"][: choice["options"] - choice["may_pass"]]
    return np.array([(choice["situation"], choice["rack"], option) for option in weighed])


def test_the_compiled_networks_agree_with_numpy_but_for_rounding_to_16_bits(choices):
    weights, errors = read_weights(TEXT), []
    assert {int(choice["topic"]) for choice in choices} == set(range(len(TOPICS)))
    for choice in choices:
        sums = np.tensordot(weighed_options(choice), weights.inner[choice["topic"]])
        costs = np.maximum(sums, 0) @ weights.outer[choice["topic"]]
        errors += list(abs(choice["costs"][: len(costs)] - costs))
    assert np.median(errors) < 0.1
    assert max(errors) < 2


def test_every_feature_is_set_somewhere_and_never_negative(choices):
    highest = {}
    for choice in choices:
        options = weighed_options(choice)
        assert options.min() >= 0
        groups = list(TOPICS.values())[choice["topic"]]
        for part in range(len(PARTS)):
            highest[groups[part]] = np.maximum(highest.get(groups[part], 0), options[:, part].max(axis=0))
    never = [
        name
        for group, most in highest.items()
        for name, n in zip(names_of(group), most, strict=False)
        if not n
    ]
    assert never == []
