"""A decision's reason or praise, as a sentence. `web/review/reason.js` does the same for the pages."""

from collections.abc import Iterable

from msgspec import to_builtins

from okey101.analysis.review_types import Decision
from okey101.locales import Language, say, tile_name


def reason_text(decision: Decision, language: Language) -> str:
    """Empty if the coach has nothing to say."""
    code, details = decision.reason or decision.praise, decision.details
    if not code:
        return ""
    names = {
        "other": details.other and tile_name(language, details.other),
        "all": _listed(language, [*details.tiles, *["okey"] * details.okeys], "and"),
        "any": _listed(language, details.tiles, "or"),
        "others": _listed(language, details.others, "and"),
    }
    text = say(language, f"reason.{code}", **to_builtins(details) | names)
    if details.last_turn:
        text = say(language, "reason.if_another_turn", reason=text)
    return text[0].upper() + text[1:]


def _listed(language: Language, tiles: Iterable[str], word: str) -> str:
    names = [tile_name(language, tile) for tile in tiles]
    if len(names) < 2:
        return "".join(names)
    return say(language, f"reason.{word}", first=", ".join(names[:-1]), last=names[-1])


def for_match_text(decision: Decision, language: Language) -> str:
    """Empty if the standings change nothing. `web/review/for-match.js` does the same for the pages."""
    if not (advice := decision.for_match):
        return ""
    whose = "played" if advice.moves == decision.played else "other"
    return say(language, f"reason.match_{advice.position}_{whose}", points=round(advice.points))
