"""From a record back to its hand, with every move judged again."""

from okey101.notation.record import Record, record_of
from okey101.rules.hand import Hand, play, start
from okey101.rules.refusal import Refusal


def replay(record: Record) -> Hand:
    """The hand after the record's moves, or a `Refusal`. That of an illegal move has its index as `move`."""
    hand = start(record.deal, record.rules, record.teams)
    for index, move in enumerate(record.moves):
        try:
            hand = play(hand, move)
        except Refusal as refusal:
            raise Refusal(refusal.code, **refusal.details, move=index) from None
    if record.scores is not None:
        scores = record_of(hand).scores
        if scores is None:
            raise Refusal("scores_before_the_end")
        if scores != record.scores:
            raise Refusal("wrong_scores", have=_listed(record.scores), need=_listed(scores))
    return hand


def _listed(scores: tuple[int, ...]) -> str:
    return str(list(scores))
