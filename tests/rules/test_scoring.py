import pytest

from okey101.rules.hand import score
from okey101.rules.moves import Draw
from tests.positions import ALL_BUT_ONE, Game, refused

OPENED = {0: "melds", 1: "melds", 2: "pairs"}


def ending_with(tile, **position):
    """One finishes, one holds 3, 9 and 12, one opened with pairs and holds a 5, and one never opened."""
    return Game(tile, "red 3 9 12", "blue 5", **{"opened": OPENED} | position).discard(tile)


def elden(tile, **position):
    return Game(f"{ALL_BUT_ONE}, {tile}", "red 3 4", **position).lay(ALL_BUT_ONE).discard(tile)


def test_a_plain_finish():
    assert ending_with("black 2").scores == [-101, 24, 10, 202]


def test_finishing_with_the_okey_doubles_the_table():
    assert ending_with("okey").scores == [-202, 48, 20, 404]


def test_finishing_with_a_fake_does_not():
    assert ending_with("fake").scores == [-101, 24, 10, 202]


def test_a_score_keeps_its_parts():
    kept = [(s.kind, s.parts, s.rack_factor, s.table_factor) for s in score(ending_with("okey").hand)]
    assert kept == [
        ("finished", (-101,), 1, 2),
        ("opened", (3, 9, 12), 1, 2),
        ("pairs", (5,), 2, 2),
        ("unopened", (202,), 1, 2),
    ]


def test_elden_doubles_the_table_whoever_else_has_opened():
    assert elden("black 2").scores == [-202, 404, 404, 404]
    assert elden("black 2", opened={1: "melds"}).scores == [-202, 14, 404, 404]


def test_elden_with_the_okey_doubles_once():
    assert elden("okey").scores == [-202, 404, 404, 404]


def test_an_okey_left_counts_101_and_a_fake_its_number_but_only_on_an_opened_rack():
    assert Game("red 1", "okey, fake", "okey, red 1", opened=OPENED).discard("red 1").scores[1:3] == [
        104,
        204,
    ]
    assert Game("red 1", "okey okey", opened={0: "melds"}).discard("red 1").scores[1] == 202


def test_the_hand_ends_with_the_discard_of_the_turn_in_which_the_stock_ran_out():
    game = Game("red 5 6 13", "red 3 9 12", "blue 5", opened=OPENED, offered="blue 1", stock="red 7").draw()
    assert not game.lay("red 5-7").board.over
    assert game.discard("red 13").scores == [-101, 24, 10, 202]


def test_when_the_stock_runs_out_nobody_writes_minus_101_and_nothing_is_doubled():
    game = Game("red 13", "red 3 9 12", "blue 5", opened=OPENED, offered="blue 1", stock="okey").draw()
    assert game.discard("okey").scores == [13 + 101, 24, 10, 202]


def test_when_nobody_opened_all_write_202():
    assert Game("red 13", offered="blue 1", stock=1).draw().discard("red 13").scores == [202] * 4


def test_taking_the_discard_leaves_the_last_tile_of_the_stock_for_the_next_player():
    game = Game("red 5 6 12 13", offered="red 7", opened={0: "melds"}, stock=1)
    assert not game.take().lay("red 5-7").discard("red 13").board.over


def test_the_finishers_partner_scores_like_anyone_else():
    assert ending_with("black 2", teams=True).scores == [-101, 24, 10, 202]


def test_nothing_follows_the_end():
    with refused("hand_is_over"):
        ending_with("black 2").play(Draw(1))


def test_there_are_no_scores_before_it():
    with refused("hand_not_over"):
        score(Game("red 5 6").hand)


@pytest.mark.parametrize(
    ("tile", "options", "scores"),
    [
        ("black 2", {}, [-101, 24, 10, 202]),
        ("black 2", {"pairs_finish_doubles": True}, [-202, 48, 20, 404]),
        ("okey", {"pairs_finish_doubles": True}, [-202, 48, 20, 404]),
        ("okey", {"pairs_finish_doubles": True, "doubles_stack": True}, [-404, 96, 40, 808]),
    ],
)
def test_pairs_finish_doubles(tile, options, scores):
    assert ending_with(tile, opened=OPENED | {0: "pairs"}, **options).scores == scores


def test_pairs_finish_doubles_looks_only_at_the_finisher():
    assert ending_with("black 2", pairs_finish_doubles=True).scores == [-101, 24, 10, 202]


def test_doubles_stack():
    assert elden("black 2", doubles_stack=True).scores[:2] == [-202, 404]
    assert elden("okey", doubles_stack=True).scores[:2] == [-404, 808]


def test_doubles_stack_up_to_eight_times():
    pairs = " | ".join(f"blue {number} {number}" for number in range(1, 11))
    options = {"doubles_stack": True, "pairs_finish_doubles": True, "add_when_opening": True}
    game = Game(f"{pairs}, red 8, okey", "red 3", table="red 5-7", opened={1: "melds"}, **options)
    assert game.lay(pairs).add("red 8", 0, "high").discard("okey").scores == [-808, 24, 1616, 1616]


def test_elden_only_first():
    assert elden("black 2", elden_only_first=True).scores[:2] == [-202, 404]
    assert elden("black 2", elden_only_first=True, opened={1: "melds"}).scores[:2] == [-101, 7]
    assert elden("okey", elden_only_first=True, opened={1: "melds"}).scores[:2] == [-202, 14]
    assert elden("black 2", elden_only_first=True, opened={2: "pairs"}, teams=True).scores[0] == -101


def test_partner_cleared():
    assert ending_with("okey", partner_cleared=True, teams=True).scores == [-202, 48, 0, 404]
    assert elden("black 2", partner_cleared=True, teams=True).scores == [-202, 404, 0, 404]


def test_a_cleared_partner_still_pays_fines():
    racks = ("okey, red 1", "red 9", "black 2")
    position = {"opened": {2: "melds"}, "table": "red 5-7", "stock": "blue 13, red 8, blue 1"}
    game = Game(*racks, partner_cleared=True, teams=True, **position).discard("okey").wait_for(2)
    assert game.draw().add("red 8", 0, "high").discard("black 2").scores == [101, 202, -101, 202]


def test_nobody_is_cleared_in_singles_or_when_the_stock_runs_out():
    assert ending_with("black 2", partner_cleared=True).scores == [-101, 24, 10, 202]
    game = Game("red 13", offered="blue 1", stock=1, partner_cleared=True, teams=True)
    assert game.draw().discard("red 13").scores == [202] * 4
