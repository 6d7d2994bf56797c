"""The coach's reasons and praise: each is given where it should be, and is true where it is given."""

import random
import re
from typing import get_args

import pytest
from msgspec.structs import replace

from okey101 import PRESETS, deal, make_bot, view
from okey101.analysis.mistake_kinds import REASONS, kind_of
from okey101.analysis.reason_text import reason_text
from okey101.analysis.reasons import reason_for
from okey101.analysis.reasons.praise import PRAISES, obvious_turn
from okey101.analysis.review import judge, review, with_reasons
from okey101.analysis.review_types import Decision, Details, MistakeKind
from okey101.bots.heuristic import Heuristic
from okey101.locales import LANGUAGES, messages
from okey101.notation.so_far import MatchPosition
from okey101.rules.hand import play_all, start
from okey101.rules.seats import SEATS
from tests.analysis.reason_truths import TRUTHS, is_true
from tests.analysis.staged_mistakes import MISTAKES, Mistake, opened
from tests.analysis.test_review import with_unseen_tiles_shuffled
from tests.bots.positions import ended
from tests.random_play import random_hand, random_positions
from tests.samples import doc_text

QUICK = 0.1


def found_in(mistake):
    """The hand, the two turns and the reason."""
    hand, played, better = mistake.game().hand, mistake.moves(mistake.played), mistake.moves(mistake.better)
    return hand, played, better, reason_for(view(hand, 0), played, better, mistake.loss)


def sentence(language, **said):
    return reason_text(Decision(0, (), (), 0, 0, False, **said), language)


def before(hand, decision):
    return play_all(start(hand.deal, hand.board.rules, hand.board.teams), hand.board.moves[: decision.move])


def checked_mistakes(hand, seat, effort):
    """The seat's mistakes, once each reason among them has been held to its position."""
    mistakes = [each for each in review(hand, seat, effort=effort).decisions if each.mistake]
    for each in mistakes:
        if each.reason:
            assert is_true(before(hand, each), each.played, each.best, each.reason, each.details), each
    return mistakes


def test_every_reason_has_a_kind_a_sentence_a_check_and_a_position():
    codes = [code for kind in get_args(MistakeKind) for code in REASONS[kind]]
    assert sorted(codes) == sorted(TRUTHS) == sorted(MISTAKES)
    assert set(PRAISES) < set(codes)
    others = {"and", "or", "if_another_turn"}
    others |= {f"match_{where}_{turn}" for where in get_args(MatchPosition) for turn in ("played", "other")}
    assert set(messages("en", "reason")) == {*codes, *PRAISES.values(), *others}
    assert set(re.findall(r"`(\w+_\w+)`", doc_text("reasons.md"))) >= {*codes, *PRAISES.values()}
    assert [kind_of(code) for code in ("okey_kept", None, "of_a_later_release")] == ["okey", "other", "other"]


@pytest.mark.parametrize("code", MISTAKES)
def test_a_staged_mistake_gets_its_reason_which_is_true_and_fills_its_blanks(code):
    hand, played, better, found = found_in(MISTAKES[code])
    assert found.code == code
    assert is_true(hand, played, better, code, found.details)
    for language in LANGUAGES:
        for said in filter(None, (code, PRAISES.get(code))):
            text = sentence(language, reason=said, details=found.details)
            assert text.endswith(".") and not any(gap in text for gap in ("None", "()", "  "))


def test_a_sentence_names_both_tiles_and_begins_with_a_capital():
    details = Details("black7", "red4", ("black6", "black9"))
    assert sentence("tr", reason="loose_tile_kept", details=details) == (
        "Siyah 6 ya da siyah 9 gelse siyah 7 ile per olurdu; elde kalan kırmızı 4 ise boştaydı."
    )
    assert sentence("en") == ""


def test_a_difference_too_small_for_the_loss_is_no_reason():
    one_point = Mistake("red 13 | blue 12 | black 6", "discard blue 12", "discard red 13", opened(stock=2))
    assert found_in(one_point._replace(loss=3))[-1].code == "high_tile_kept"
    assert found_in(one_point._replace(loss=30))[-1] is None


def test_a_turn_that_finished_is_not_blamed_for_its_discard():
    finished = Mistake(
        "red 5-7 | yellow 9",
        "lay red 5-7; discard yellow 9",
        "discard red 5",
        opened(stock=7),
        loss=3,
        neighbour="blue 1-8 | black 1-8",
    )
    assert found_in(finished)[-1] is None


def test_a_finish_given_up_outweighs_the_fine_paid_with_it():
    both = Mistake(
        "red 8 | blue 9", "discard red 8", "add red 8, 0, high; discard blue 9", opened(table="red 5-7")
    )
    assert found_in(both._replace(loss=200))[-1].code == "finish_missed"


def test_a_novices_mistakes_get_true_reasons_under_each_preset_and_in_teams():
    mistakes = []
    for number, rules in enumerate(PRESETS.values()):
        hand = ended(deal(100 + number, rules=rules, teams=number == 1), make_bot("novice"))
        mistakes += [each for seat in SEATS for each in checked_mistakes(hand, seat, QUICK)]
    assert len(mistakes) > 10
    assert sum(bool(each.reason) for each in mistakes) >= 0.9 * len(mistakes)


def test_reasons_are_true_of_random_play_under_random_rules():
    rng, reasons = random.Random(5), set()
    for seat in SEATS:
        *_, hand = random_positions(random_hand(rng), rng)
        reasons |= {each.reason for each in checked_mistakes(hand, seat, QUICK / 2)}
    assert len(reasons) > 4


def test_reasons_do_not_depend_on_tiles_that_the_seat_never_saw():
    hand = ended(deal(3), make_bot("novice"))
    other, found = with_unseen_tiles_shuffled(hand, 1, random.Random(0)), review(hand, 1, effort=QUICK)
    assert other.racks != hand.racks and any(each.reason for each in found.decisions)
    assert review(other, 1, effort=QUICK) == found


def test_keeping_the_okey_for_a_double_finish_is_praised_and_an_obvious_turn_is_not():
    hard = Mistake("red 5-7 okey | blue 9", "", "", opened(stock=16, table="black 2-4"), neighbour="blue 1-8")
    seen = view(hard.game().hand, 0)
    assert judge(seen, hard.moves("discard blue 9"), 0, QUICK).praise == "well_kept_okey"
    easy = MISTAKES["okey_finish_missed"]
    verdict = judge(view(easy.game().hand, 0), easy.moves(easy.better), 0, QUICK)
    assert (verdict.loss, verdict.praise, verdict.details) == (0, None, Details())


def test_praise_is_true_and_is_given_once_for_waiting_through_several_turns():
    hand = ended(deal(0), Heuristic())
    decisions = review(hand, 1, effort=0.3).decisions
    praised = [each for each in decisions if each.praise]
    assert 0 < len(praised) == len({each.praise for each in praised}) < len(decisions) / 2
    for each in praised:
        position = before(hand, each)
        obvious = obvious_turn(view(position, 1))
        avoided = (code for code, praise in PRAISES.items() if praise == each.praise)
        assert each.best == each.played != obvious and not each.reason
        assert any(is_true(position, obvious, each.played, code, each.details) for code in avoided)
    again = [judge(view(before(hand, each), 1), each.played, 0, 0.3).praise for each in decisions]
    assert len([*filter(None, again)]) > len(praised)


def test_a_review_without_reasons_gains_them_and_keeps_its_figures():
    hand = ended(deal(3), make_bot("novice"))
    found = review(hand, 1, effort=QUICK)
    bare = tuple(replace(each, reason=None, praise=None, details=Details()) for each in found.decisions)
    assert bare != found.decisions
    assert with_reasons(hand, 1, replace(found, decisions=bare)) == found
