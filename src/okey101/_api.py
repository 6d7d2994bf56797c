"""The two public functions that the product's own layers do not need."""

import secrets

from okey101.dealing.shuffle import deal_from
from okey101.locales import Language, say
from okey101.rules.hand import Hand, start
from okey101.rules.options import DEFAULT, Rules
from okey101.rules.refusal import Refusal


def deal(
    seed: int | None = None, *, rules: Rules = DEFAULT, teams: bool = False, dealer: int | None = None
) -> Hand:
    """A new hand. The same seed always gives the same one; with no `dealer`, one is drawn by lot."""
    return start(
        deal_from(secrets.token_bytes() if seed is None else str(seed).encode(), dealer), rules, teams
    )


def explain(refusal: Refusal, language: Language = "en") -> str:
    """The refusal as a sentence for a player.

    >>> explain(Refusal("draw_first"), "tr")
    'Önce taş çek.'
    """
    return say(language, f"refusal.{refusal.code}", **refusal.details)
