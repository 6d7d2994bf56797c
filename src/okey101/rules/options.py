"""House rules and their presets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace


class Rules(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """A table's house rules, as described in docs/rules.md."""

    wrap: bool = True
    indicator_bonus: bool = True
    return_fine: bool = True
    rising_opening: Literal["off", "all", "opponents"] = "off"
    add_when_opening: bool = False
    okey_swap: bool = False
    pairs_after_melds: bool = False
    feeding_fine: bool = False
    pairs_finish_doubles: bool = False
    doubles_stack: bool = False
    elden_only_first: bool = False
    partner_cleared: bool = False


DEFAULT = Rules()
_KAHVEHANE = Rules(
    wrap=False,
    indicator_bonus=False,
    return_fine=False,
    okey_swap=True,
    pairs_after_melds=True,
    feeding_fine=True,
    pairs_finish_doubles=True,
    doubles_stack=True,
    elden_only_first=True,
    partner_cleared=True,
)
PRESETS = {
    "default": DEFAULT,
    "kahvehane": _KAHVEHANE,
    "katlamali": replace(_KAHVEHANE, rising_opening="all"),
}
