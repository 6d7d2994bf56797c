"""How large the melds are drawn when a hand among bots is at its last turn."""

from tests.web.looks import wait_for_frame
from tests.web.table_hands import bots_hand, sit

PHONES = (844, 390), (390, 844)
EASY_TILE = 24

_MELDS = """() => ({
  widths: [...document.querySelectorAll(".meld .tile")].map((tile) => tile.getBoundingClientRect().width),
  names: [...document.querySelectorAll(".meld-owner")].filter((name) => name.checkVisibility()).length,
})"""


def last_turn_widths(new_phone, server, hands):
    """The narrowest table tile of each hand in which somebody opened. Each seat views in turn."""
    narrowest = []
    for seed in range(hands):
        hand = bots_hand(seed)[0]
        if not hand.board.melds:
            continue
        with new_phone() as page:
            wait_for_frame(sit(page, server, hand, seed % 4).page)
            melds = page.evaluate(_MELDS)
        assert melds["names"] == len({meld.owner for meld in hand.board.melds}), (
            f"An owner of {seed} is unnamed"
        )
        narrowest.append(min(melds["widths"]))
    return narrowest


def share_of_easy(widths):
    return sum(width >= EASY_TILE for width in widths) / len(widths)
