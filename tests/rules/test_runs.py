import pytest

from tests.positions import judged, refused


@pytest.mark.parametrize(
    ("run", "value"),
    [
        ("red 1-3", 6),
        ("black 10-13", 46),
        ("blue 1-13", 91),
        ("blue 12-13-1", 26),
        ("blue 2-13 1", 91),
        ("red 4, okey, red 6", 15),
        ("okey, red 12 13", 36),
        ("red 12 13, okey", 26),
        ("red 12, okey, red 1", 26),
        ("okey, red 13 1", 26),
        ("okey, okey, red 1", 26),
        ("red 1, okey, okey", 6),
        ("okey, red 13, okey", 26),
        ("okey, okey, red 3", 6),
        ("red 5, okey, okey, red 8", 26),
        ("fake, yellow 4 5", 12),
        ("okey, yellow 4 5", 12),
        ("fake, okey, yellow 5", 12),
    ],
)
def test_a_run_is_worth_the_numbers_that_its_tiles_stand_for(run, value):
    assert judged(f"run: {run}").value == value


@pytest.mark.parametrize(
    "run",
    [
        "",
        "red 5",
        "red 5 6",
        "okey okey",
        "red 5 6 8",
        "red 7 6 5",
        "red 5 6 6 7",
        "red 5 6, blue 7",
        "red 13 1 2",
        "red 12 13 1 2",
        "red 13 1, okey",
        "red 13, okey, okey",
        "okey, red 1 2",
        "okey, okey, red 2",
        "red 1-13 1",
        "red 1-13, okey",
        "red 4, fake, red 6",
        "red 2, fake, red 4",
        "yellow 5 6, fake",
    ],
)
def test_what_is_not_a_run(run):
    with refused("not_a_run"):
        judged(f"run: {run}")


def test_after_an_indicator_of_13_the_ones_are_wild_and_the_fake_is_a_one():
    assert judged("blue 7, red 1, blue 9", "red13").value == 24
    assert judged("red 12 13, fake", "red13").value == 26
    assert judged("fake, red 2 3", "red13").value == 6


@pytest.mark.parametrize("run", ["red 12-13-1", "red 12 13, okey", "okey, okey, red 1"])
def test_without_wrap_runs_end_at_13(run):
    with refused("not_a_run"):
        judged(run, wrap=False)


def test_without_wrap_nothing_is_added_after_13():
    assert judged("red 11-13", wrap=False).high == ()
    assert judged("red 1-3", wrap=False).value == 6
