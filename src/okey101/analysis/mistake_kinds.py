"""The kind of mistake that each reason belongs to."""

from okey101.analysis.review_types import MistakeKind

_KINDS: dict[str | None, MistakeKind] = {}


def kind_of(reason: str | None) -> MistakeKind:
    return _KINDS.get(reason, "other")
