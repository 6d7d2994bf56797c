"""The training, at a small size."""

import numpy as np
import pytest

from okey101.bots.weights import blank_weights, networks_of, read_weights
from tools.training.lessons import HANDS_A_TABLE, play_a_table
from tools.training.rounds import train

pytestmark = pytest.mark.slow


def test_it_learns_and_repeats_on_any_number_of_threads(tmp_path):
    for jobs in (1, 2):
        train(rounds=4, hands=4000, seed=1, jobs=jobs, output=tmp_path / f"{jobs}.json")
    text = (tmp_path / "1.json").read_text()
    assert text == (tmp_path / "2.json").read_text()

    def mean_score(weights):
        return np.mean([play_a_table(networks_of(weights), f"test {n}")[1] for n in range(8)]) / HANDS_A_TABLE

    assert mean_score(read_weights(text)) < mean_score(blank_weights()) - 10


def test_a_training_that_is_stopped_leaves_the_file_alone(tmp_path, monkeypatch):
    def until_the_second_round(networks, seed):
        if seed.startswith("training 1 1"):
            raise KeyboardInterrupt
        return play_a_table(networks, seed)

    monkeypatch.setattr("tools.training.rounds.play_a_table", until_the_second_round)
    (file := tmp_path / "weights.json").write_text("as before")
    with pytest.raises(KeyboardInterrupt):
        train(rounds=2, hands=250, seed=1, jobs=1, output=file)
    assert file.read_text() == "as before"
