import random

import pytest

from okey101.bots import BOT_NAMES
from tests.cli.commands import run
from tests.cli.hands import ELDEN, record
from tests.samples import as_lines, sample_record
from tests.solver.sizes import slow


def advise(*records, bot="greedy", seed=0):
    return run("advise", "-", "--bot", bot, "--seed", seed, "--json", given=as_lines(*records))


@pytest.mark.parametrize("bot", [name if name == "greedy" else slow(name) for name in BOT_NAMES])
def test_a_hand_played_by_advice_alone_replays(bot):
    played = sample_record(moves=0)
    while (answer := advise(played, bot=bot).answer)["ok"]:
        played["moves"].append(answer["move"])
    assert answer["error"] == "hand_is_over"
    assert run("replay", "-", "--json", given=as_lines(played)).answer["over"]


@pytest.mark.parametrize("bot", BOT_NAMES)
@pytest.mark.parametrize("seed", [-1, slow(10**30)])
def test_the_same_view_and_seed_give_the_same_move(bot, seed):
    rng, first = random.Random(1), sample_record(moves=0)
    starter, others = (first["dealer"] + 1) % 4, []
    for _ in range(3):
        hidden = [tile for seat in range(4) if seat != starter for tile in first["racks"][seat]] + first[
            "stock"
        ]
        rng.shuffle(hidden)
        racks = [[hidden.pop() for _ in range(21)] for _ in range(3)]
        racks.insert(starter, rng.sample(first["racks"][starter], 22))
        others.append(first | {"racks": racks, "stock": hidden})
    answers = advise(sample_record(seed=2, moves=5), *others, bot=bot, seed=seed).answers
    assert answers[1:] == 3 * [advise(first, bot=bot, seed=seed).answer]


def test_each_line_gets_a_move_or_its_fault():
    ran = advise(record(*ELDEN), record(ELDEN[1], ELDEN[1]), record(ELDEN[0]))
    assert ran.status == 1
    assert [(each.get("error"), each["move"]) for each in ran.answers] == [
        ("hand_is_over", None),
        ("not_your_turn", 1),
        (None, ELDEN[1]),
    ]


def test_an_unknown_bot_is_told_the_known_ones():
    ran = advise(record(), bot="usta")
    assert ran.status == 2
    assert all(name in ran.answer["message"] for name in ("usta", *BOT_NAMES))


def test_people_see_the_rack_and_the_move():
    ran = run("advise", "-", "--bot", "greedy", "--lang", "tr", given=as_lines(record(ELDEN[0])))
    assert ran.lines == [
        "Satır 1: sıra 0 numaralı koltukta. Gösterge sarı 2, okey sarı 3",
        "Istaka: kırmızı 1",
        "greedy: kırmızı 1 at",
    ]
