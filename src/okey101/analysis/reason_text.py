"""A decision's reason or praise, as a sentence. `web/review/reason.js` does the same for the pages."""

from msgspec import to_builtins

from okey101.analysis.review_types import Decision
from okey101.locales import Language, say, tile_name


def reason_text(decision: Decision, language: Language) -> str:
    """Empty if the coach has nothing to say."""
    code, details = decision.reason or decision.praise, decision.details
    if not code:
        return ""
    other = details.other and tile_name(language, details.other)
    others = ", ".join(tile_name(language, tile) for tile in details.others)
    text = say(language, f"reason.{code}", **to_builtins(details) | {"other": other, "others": others})
    return text[0].upper() + text[1:]
