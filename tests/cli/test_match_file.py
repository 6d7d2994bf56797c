"""`advise` and `review` with `--hands`."""

import pytest
from msgspec import json
from msgspec.structs import replace

from okey101 import record_of
from okey101.locales import LANGUAGES, say
from tests.cli.commands import run
from tests.last_hands import FINISH, GAMBLE, at_the_choice, earlier_hands, ended_by


def lines(*hands):
    return [json.encode(record_of(hand)).decode() for hand in hands]


EARLIER, OPEN = lines(*earlier_hands()), lines(at_the_choice())


def advise(given, *options):
    return run("advise", "-", *options, given="\n\n".join(given))


def test_advise_gambles_only_in_the_last_hands_of_a_match():
    gamble = {"ok": True, "move": {"do": "discard", "seat": 0, "tile": "yellow9"}, "for_match": "behind"}
    assert advise(EARLIER + OPEN, "--hands", 3, "--json").answer == gamble
    early = advise(EARLIER + OPEN, "--hands", 11, "--json").answer
    assert (early["move"]["do"], early["for_match"]) == ("add", None)
    assert advise(OPEN, "--json").answer == {"ok": True, "move": early["move"]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_advise_says_why(language):
    assert advise(EARLIER + OPEN, "--hands", 3, "--lang", language).lines[-1] == say(
        language, "hint.match_behind"
    )


@pytest.mark.parametrize(
    ("given", "hands", "error"),
    [
        (EARLIER + OPEN, 2, "match_is_shorter"),
        (OPEN + OPEN, 3, "earlier_hand_missing"),
        (["nonsense", *OPEN], 3, "earlier_hand_missing"),
        (
            [json.encode(replace(record_of(earlier_hands()[0]), teams=True)).decode(), *OPEN],
            3,
            "teams_differ_in_match",
        ),
        (EARLIER, 3, "hand_is_over"),
    ],
)
def test_a_file_that_is_no_such_match_is_refused(given, hands, error):
    ran = advise(given, "--hands", hands, "--bot", "greedy", "--json")
    assert (ran.status, ran.answers[-1]["error"]) == (1 + ("nonsense" in given), error)


def test_review_calls_the_gamble_right():
    given = "\n".join(lines(earlier_hands()[0], ended_by(GAMBLE)))
    ran = run("review", "-", "--seat", 0, "--hands", 2, "--json", given=given)
    choice = next(each for each in ran.answers[1]["decisions"] if each["move"] == 34)
    assert (choice["mistake"], choice["loss"], choice["for_match"]["moves"]) == (False, 0, choice["played"])


def test_review_tells_people_of_the_turn_that_wins_more_often():
    given = "\n".join(lines(earlier_hands()[0], ended_by(FINISH)))
    said = "\n".join(run("review", "-", "--seat", 0, "--hands", 2, "--lang", "en", given=given).lines)
    assert "Move 34: Far behind, a gamble wins the match more often" in said
    assert "\nTo win: " in said
