"""What a worker runs. The import is inside, since the serving process imports this too."""

from okey101.analysis.opening_types import RackAnswer, RackQuestion


def answer(question: RackQuestion) -> RackAnswer:
    from okey101.analysis import opening

    return opening.answer(question)
