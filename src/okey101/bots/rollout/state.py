"""The records that a rollout works on.

A tile is its bit, as in `okey101.solver.masks`, and here the okey is a bit too, so a rack is two masks.
"""

import numpy as np

from okey101.solver.masks import COLUMN
from okey101.solver.value import WORK

OKEY = 1
ONES = COLUMN << 1
HIGH_ONES = COLUMN << 14
"""Where a run holds a 1 that follows 13."""

UNOPENED, BY_MELDS, BY_PAIRS = range(3)
RUN, GROUP, PAIR = range(3)
DRAWING, LAYING, DISCARDING = range(3)
DRAW, TAKE, RETURN, SHOW, MELD, LAY, ADD_LOW, ADD_HIGH, SWAP, DISCARD = range(10)
"""The journal's entries. `LAY` closes a list of `MELD`s."""
UNSOLVED = -1

FEATURES = 32
UNITS = 32
TOPICS = (
    "discard_short",
    "discard_ready",
    "discard_opened",
    "open_melds",
    "open_pairs",
    "take_for_melds",
    "take_for_pairs",
    "open_with_okey",
    "spend_okey",
    "take_to_lay",
    "lay_now",
)
"""What the heuristic decides, each by a network of its own. After the discards come yes-or-no questions."""
(
    DISCARD_SHORT,
    DISCARD_READY,
    DISCARD_OPENED,
    OPEN_MELDS,
    OPEN_PAIRS,
    TAKE_FOR_MELDS,
    TAKE_FOR_PAIRS,
    OPEN_WITH_OKEY,
    SPEND_OKEY,
    TAKE_TO_LAY,
    LAY_NOW,
) = range(len(TOPICS))

_MOST_MELDS = 52
CHOICES = 64
JOURNAL = 1024
"""The notes of choices and the journal are rings of these sizes, far beyond any hand."""

SEAT = np.dtype(
    [
        ("once", "i8"),
        ("twice", "i8"),
        ("value", "i8"),  # Before opening: the best melds' worth, or UNSOLVED,
        ("loose", "i8"),  # and the tiles that they leave over.
        ("loose_twice", "i8"),
        ("opened", "i8"),
        ("opened_in", "i8"),  # The turn.
        ("minimum", "i8", 3),  # By the way of opening.
        ("fines", "i8"),
        (
            "careful",
            "i8",
        ),  # Whether it plays by the tuned heuristic and counts toward the result, or greedily.
    ]
)

GAME = np.dtype(
    [
        ("seats", SEAT, 4),
        ("on_turn", "i8"),
        ("turn", "i8"),
        ("phase", "i8"),
        ("stock", "i8"),  # Its size.
        ("offered", "i8"),
        ("taken", "i8"),
        ("discard", "i8"),  # In the phase DISCARDING: the tile, or 0 to leave it to the seat.
        ("indicator", "i8"),  # 0 once it cannot be shown.
        ("seen_once", "i8"),  # Out of play for good: on the table or buried in a pile.
        ("seen_twice", "i8"),
        ("ups", "i8"),  # The places above runs, over the whole table,
        ("downs", "i8"),  # those below runs,
        ("fits", "i8"),  # all the faces that can be added,
        ("swaps", "i8"),  # and those that win an okey.
        ("probe", "i8"),  # For tuning: at the choice with this number, counted from 1,
        ("forced", "i8"),  # take this option.
        ("melds", "i8"),
        ("kind", "i1", _MOST_MELDS),
        ("span", "i8", _MOST_MELDS),  # The places that a meld covers; for a full group, its whole column.
        ("plain", "i8", _MOST_MELDS),  # Those of them that are not okeys.
        ("ends", "i8", _MOST_MELDS),  # Where it can grow.
    ],
    align=True,
)

MEMORY = 512
SOLVED = np.dtype(
    [
        *((name, "i8") for name in ("once", "twice", "value", "rest_once", "rest_twice", "size")),
        ("complete", "i8"),  # Until then `chosen` has the groups only, and the rest is not known.
        ("chosen", "i8", 7),  # As in the solver's working space.
        ("spans", "i8", 7),
    ]
)

NOTE = np.dtype(
    [
        ("topic", "i8"),
        ("options", "i8"),
        ("chosen", "i8"),
        ("entries", "i8"),  # How long the journal was.
        ("tiles", "i8"),  # For a discard: the options, from the lowest bit up.
        ("costs", "f4", 22),
        ("features", "f4", (22, FEATURES)),
    ]
)

SWITCHES = (
    "wrap",
    "return_fine",
    "add_when_opening",
    "okey_swap",
    "pairs_after_melds",
    "feeding_fine",
    "pairs_finish_doubles",
    "doubles_stack",
    "elden_only_first",
    "partner_cleared",
)

SIM = np.dtype(
    [
        ("weights", "f4", (len(TOPICS), FEATURES + 1, UNITS)),  # The last row weighs the units.
        ("game", GAME),  # The one being played.
        ("saved", GAME),  # To go back to, after moves that were only tried.
        ("work", WORK),
        ("solved", SOLVED, MEMORY),  # Games on the same deal mostly meet the same racks.
        ("latest", "i8"),  # The one that was asked for last.
        ("random", "u8"),
        *((name, "i8") for name in SWITCHES),
        ("teams", "i8"),
        ("rising", "i8", 4),  # Whether an opening raises the minimum of the seat this far along.
        ("okey_number", "i8"),
        # What is known of the hidden tiles.
        ("pool", "i8", 106),  # After a deal its first tiles are the stock, with the next draw last.
        ("pool_size", "i8"),
        ("order", "i8", 4),  # In which seats are dealt to.
        ("missing", "i8", 4),
        ("known_once", "i8", 4),
        ("known_twice", "i8", 4),
        ("passed", "i8", 4),  # Whether the seat has ended a turn, and so would have laid what it could.
        ("odds", "u1", (4, 64)),  # Out of 255, by the tile's place.
        ("dealt", SEAT, 4),
        # What the last rollout chose and did.
        ("choices", "i8"),
        ("notes", NOTE, CHOICES),
        ("entries", "i8"),
        ("journal", "i8", (JOURNAL, 5)),  # What, the seat, and three details.
        ("scores", "i8", 4),
    ],
    align=True,
)
