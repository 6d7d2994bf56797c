"""The Python API, used only through the names that `okey101` offers."""

import subprocess
import sys

import pytest

import okey101
from okey101 import PRESETS, Discard, Draw, Lay, Refusal, deal, explain, play, score, view


def played_out(hand):
    bot = okey101.make_bot("greedy")
    while not hand.board.over:
        hand = play(hand, bot.move(view(hand, hand.board.on_turn)))
    return hand


def test_the_public_names_are_these():
    promised = """Add Bot Discard Draw Hand Lay Meld Move PRESETS Record Refusal Return Rules Score Show
        Solution Standing Swap Take View deal explain is_legal make_bot play read_records record_of replay
        score solve view write_records"""
    assert sorted(okey101.__all__) == promised.split()
    assert all(getattr(okey101, name) for name in okey101.__all__)
    assert not hasattr(okey101, "best_turn")


def test_numba_is_imported_only_for_solving():
    script = """if True:
        import sys, okey101
        okey101.replay(okey101.record_of(okey101.deal()))
        print("numba" in sys.modules, okey101.solve and "numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False True\n"


def test_a_seed_fixes_the_deal():
    assert deal(0) == deal(0) != deal(1)
    assert deal() != deal()
    assert {deal(seed).board.dealer for seed in range(30)} == {0, 1, 2, 3}


def test_a_deal_takes_its_table():
    board = deal(1, rules=PRESETS["kahvehane"], teams=True, dealer=3).board
    assert (board.rules.okey_swap, board.teams, board.on_turn) == (True, True, 0)
    with pytest.raises(Refusal, match="bad_dealer"):
        deal(1, dealer=4)


def test_a_move_gives_a_new_hand_and_a_refusal_explains_itself():
    hand = deal(1, dealer=3)
    seen = view(hand, 0)
    move = Discard(0, seen.rack[0])
    assert okey101.is_legal(seen, move) and not okey101.is_legal(seen, Draw(0))
    after = play(hand, move)
    assert (len(hand.racks[0]), len(after.racks[0]), after.board.offered) == (22, 21, move.tile)
    with pytest.raises(Refusal) as caught:
        play(after, move)
    assert (caught.value.code, explain(caught.value)) == ("not_your_turn", "It is not your turn.")
    assert explain(caught.value, "tr") != explain(caught.value)


def test_a_solution_can_be_laid():
    hands = (deal(seed, dealer=3) for seed in range(40))
    solved = [(hand, okey101.solve(hand.racks[0], hand.board.indicator)) for hand in hands]
    legal = [okey101.is_legal(view(hand, 0), Lay(0, solution.melds)) for hand, solution in solved]
    assert legal == [solution.value >= 101 for _, solution in solved] and any(legal)


def test_scores_come_at_the_end_with_their_parts():
    with pytest.raises(Refusal, match="hand_not_over"):
        score(deal(1))
    for each in score(played_out(deal(1))):
        fines = sum(fine.points for fine in each.fines)
        assert each.total == sum(each.parts) * each.rack_factor * each.table_factor + fines


def test_hands_survive_a_file(tmp_path):
    hands = [played_out(deal(2, rules=PRESETS["katlamali"], teams=True)), deal(3)]
    file = tmp_path / "match.jsonl"
    okey101.write_records(file, map(okey101.record_of, hands))
    assert [okey101.replay(record) for record in okey101.read_records(file)] == hands
    file.write_bytes(file.read_bytes() + b"{}\n")
    with pytest.raises(Refusal) as caught:
        okey101.read_records(file)
    assert (caught.value.code, caught.value.details["line"]) == ("missing_key", 3)
