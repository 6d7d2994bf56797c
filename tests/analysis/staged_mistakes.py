"""A position for each reason, with the turn that was played and a better one. The okey is yellow 3."""

from typing import NamedTuple

from tests.positions import FIVE_PAIRS, OPENING, Game

OPENED = {0: "melds", 1: "melds"}
NEARLY = "blue 9-13 | red-yellow-black 12"
"""Worth 91, so ten short."""
FAR = "red-yellow-black 12"
FOUR_PAIRS = "red 2 2 | red 6 6 | blue 4 4 | black 8 8"
PAIRS_AND_MELDS = "blue 9-13 | blue 9-13"
SWAPPABLE = {"table": "red 5 okey red 7", "opened": OPENED, "okey_swap": True}


class Mistake(NamedTuple):
    rack: str
    played: str
    better: str
    setting: dict = {}  # noqa: RUF012
    loss: float = 10
    neighbour: str | None = None

    def game(self):
        return Game(*filter(None, (self.rack, self.neighbour)), **self.setting)

    def moves(self, turn):
        """Of a turn such as `take; lay red 5-7; add red 8, 0, high; discard blue 9`."""
        game = self.game()
        for step in turn.split("; "):
            verb, _, rest = step.partition(" ")
            getattr(game, verb)(*(int(w) if w.isdigit() else w for w in rest.split(", ") if w))
        return game.board.moves


def opened(**setting):
    return {"opened": OPENED} | setting


def _opening(melds, rest="red 1 9", **setting):
    return Mistake(f"{melds} | {rest}", "discard red 1", f"lay {melds}; discard red 1", setting)


def _feeding(thrown, other, **setting):
    """The next player has many tiles. This one holds all that would go with a red 9, and has opened pairs."""
    rack = "red 7 7 8 8 9 9 10 10 11 11 | blue 9 9 | black 9 9 | yellow 9 9 12 2"
    setting["opened"] = {0: "pairs"} | setting.get("opened", {})
    return Mistake(
        rack, f"discard {thrown}", f"discard {other}", setting, 3, "blue 1-8 | black 1-8 | red 1-5"
    )


MISTAKES = {
    "fitting_discarded": Mistake("red 8 1", "discard red 8", "discard red 1", {"table": "red 5-7"}),
    "okey_discarded": Mistake("okey red 1", "discard okey", "discard red 1"),
    "tile_returned": Mistake("red 1 5", "take; give_back; draw", "draw", {"offered": "blue 9"}),
    "okey_returned": Mistake("red 1 5", "take; give_back; draw", "draw", {"offered": "okey"}),
    "indicator_missed": Mistake("yellow 2 red 9", "discard red 9", "show; discard red 9", {"turn": 3}),
    "opening_missed": _opening(OPENING),
    "pairs_opening_missed": _opening(FIVE_PAIRS),
    "last_opening_missed": _opening(OPENING, stock=3),
    "last_pairs_opening_missed": _opening(FIVE_PAIRS, stock=3),
    "opening_and_adds_missed": _opening(OPENING, "red 1 | blue 8 | black 3 7"),
    "pairs_opening_and_adds_missed": _opening(
        FIVE_PAIRS, "red 1 9 13 | blue 7", table="red 10-12 | red-yellow-black 7"
    ),
    "opening_by_taking_missed": Mistake(
        f"{NEARLY} | black 4 5 | red 1 9",
        "draw",
        f"take; lay {OPENING}; discard red 9",
        {"offered": "black 6"},
    ),
    "pairs_opening_by_taking_missed": Mistake(
        f"{FIVE_PAIRS[:-2]} | red 1 9",
        "draw",
        f"take; lay {FIVE_PAIRS}; discard red 9",
        {"offered": "yellow 9"},
    ),
    "opened_too_soon": Mistake(
        f"{OPENING} | red 1 4 7 10 | yellow 1 5 8", f"lay {OPENING}; discard red 1", "discard red 1", loss=40
    ),
    "taken_to_open_too_soon": Mistake(
        f"{NEARLY} | black 4 5 | red 1 4 7 10 | yellow 1 5 8",
        f"take; lay {OPENING}; discard red 1",
        "draw",
        {"offered": "black 6"},
        loss=40,
    ),
    "elden_given_up": Mistake(
        f"{OPENING} | okey red 5 6 | yellow 7 8 | red 1",
        f"lay {OPENING} | okey red 5 6; discard red 1",
        "discard red 1",
        {"stock": 16},
    ),
    "pairs_too_soon": Mistake(f"{FIVE_PAIRS} | red 1 9", f"lay {FIVE_PAIRS}; discard red 1", "discard red 1"),
    "melds_were_better": Mistake(
        f"{PAIRS_AND_MELDS} | red 5-7 | red 1 9",
        "lay blue 9 9 | blue 10 10 | blue 11 11 | blue 12 12 | blue 13 13; discard red 9",
        f"lay {PAIRS_AND_MELDS} | red 5-7; discard red 9",
    ),
    "pairs_were_better": Mistake(
        f"{PAIRS_AND_MELDS} | red 7 7 1 9",
        f"lay {PAIRS_AND_MELDS}; discard red 9",
        "lay blue 9 9 | blue 10 10 | blue 11 11 | blue 12 12 | blue 13 13 | red 7 7; discard red 9",
    ),
    "meld_broken": Mistake(f"{NEARLY} | red 1", "discard blue 9", "discard red 1"),
    "pair_broken": Mistake(f"{FIVE_PAIRS} | black 1", "discard red 6", "discard black 1", loss=100),
    "opening_pair_broken": Mistake(
        f"{FOUR_PAIRS} | black 1 11 | blue 7 13 | yellow 5 9", "discard red 6", "discard black 1"
    ),
    "fewer_ways_to_pairs": Mistake(
        f"{FOUR_PAIRS} | black 1 | yellow 10 | blue 13",
        "discard black 1",
        "discard yellow 10",
        {"table": "yellow 9-11"},
    ),
    "high_single_kept": Mistake(f"{FOUR_PAIRS} | black 1 | red 9 11", "discard black 1", "discard red 11"),
    "idle_tile_kept": Mistake(f"{FAR} | black 7 8 | red 1 1", "discard black 7", "discard red 1"),
    "fewer_ways_to_open": Mistake(f"{NEARLY} | black 4 5 | red 1 7", "discard black 4", "discard red 7"),
    "no_way_to_open": Mistake(
        "blue 9-13 | red-yellow-black 5 | black 10 11 | red 1 8",
        "discard black 11",
        "discard red 8",
        {"table": "okey okey black 13"},
    ),
    "near_meld_broken": Mistake(f"{FAR} | black 7 8 | red 4 6", "discard black 7", "discard red 4"),
    "loose_tile_kept": Mistake(f"{FAR} | black 7 8 | red 4", "discard black 7", "discard red 4"),
    "dead_tile_kept": Mistake(
        f"{FAR} | black 7 8 | red 4 6",
        "discard black 7",
        "discard red 4",
        {"table": "red-yellow-blue 5 | red-blue-black 5"},
    ),
    "nearly_dead_tile_kept": Mistake(
        f"{FAR} | black 7 8 | red 4 6", "discard black 7", "discard red 4", {"table": "red-yellow-blue 5"}
    ),
    "richer_meld_broken": Mistake("black 9 10 | red 3 4", "discard black 9", "discard red 3"),
    "high_spare_kept": Mistake(f"{FAR} | black 2 | blue 9", "discard black 2", "discard blue 9"),
    "high_tile_kept": Mistake(
        "red 13 | blue 2 | black 6", "discard blue 2", "discard red 13", opened(stock=2)
    ),
    "tiles_not_laid": Mistake(
        "red 8 | blue 2 13", "discard blue 13", "add red 8, 0, high; discard blue 13", opened(table="red 5-7")
    ),
    "take_missed": Mistake(
        "red 8 9 | blue 2 13", "draw", "take; lay red 8-10; discard blue 13", opened(offered="red 10")
    ),
    "draw_was_better": Mistake(
        "black 8 9 | blue 2 5",
        "take; add red 8, 0, high; discard blue 5",
        "draw",
        opened(table="red 5-7", offered="red 8"),
    ),
    "next_turn_spoilt": Mistake(
        "red-blue-black 8 | blue 2 5 13",
        "add red 8, 0, high; discard blue 13",
        "discard blue 13",
        opened(table="red 5-7"),
    ),
    "likelier_tile_thrown": Mistake(
        "black 9 10 | red 4 6 | blue 1 | yellow 7 13", "discard black 9", "discard red 4", opened()
    ),
    "stuck_tile_kept": Mistake(
        "black 9 10 | red 4 | blue 1 | yellow 7 13", "discard black 9", "discard red 4", opened()
    ),
    "soon_addable_thrown": Mistake(
        "red 9 | black 4 11 | blue 1 | yellow 7 13",
        "discard red 9",
        "discard black 4",
        opened(table="red 5-7"),
    ),
    "twin_still_to_come": Mistake(
        "red 9 | black 4 11 | blue 1 | yellow 2 13",
        "discard red 9",
        "discard yellow 2",
        {"opened": {0: "pairs"}},
        loss=5,
    ),
    "partner_tile_laid": Mistake(
        "red-black 8 | black 2 | blue 1 5 | yellow 11 13",
        "add red 8, 0, high; discard black 2",
        "discard black 2",
        {"table": "red 5-7", "opened": {0: "melds"}},
    ),
    "okey_kept": Mistake(
        "okey | blue 2 13",
        "discard blue 13",
        "add okey, 0, high; discard blue 13",
        opened(table="red 5-7", stock=1),
    ),
    "okey_spent": Mistake(
        "okey | blue 2 7 13 | black 4 10",
        "add okey, 0, high; discard blue 13",
        "discard blue 13",
        opened(table="red 5-7"),
    ),
    "okey_not_taken": Mistake(
        "red 8 9 | blue 2 13", "draw", "take; lay red 8 9 okey; discard blue 13", opened(offered="okey")
    ),
    "take_cost_okey": Mistake(
        "okey red 8 | blue 2 13", "take; lay red 8 9 okey; discard blue 13", "draw", opened(offered="red 9")
    ),
    "okey_swap_missed": Mistake(
        "red 6 | blue 2 13", "discard blue 13", "swap red 6; discard blue 13", SWAPPABLE
    ),
    "okey_by_taking_missed": Mistake(
        "blue 2 13", "draw", "take; swap red 6; discard blue 13", SWAPPABLE | {"offered": "red 6"}
    ),
    "swap_tile_thrown": Mistake(
        f"{FAR} | red 6 | blue 2", "discard red 6", "discard blue 2", SWAPPABLE | {"opened": {1: "melds"}}
    ),
    "finish_missed": Mistake("red 5-7 | blue 9", "discard blue 9", "lay red 5-7; discard blue 9", opened()),
    "finish_by_taking_missed": Mistake(
        "red 5 6 | blue 9", "draw", "take; lay red 5-7; discard blue 9", opened(offered="red 7")
    ),
    "finish_with_okey_missed": Mistake(
        "red 5-7 okey", "discard red 5", "lay red 5-7; discard okey", opened()
    ),
    "okey_finish_missed": Mistake(
        "red 5-7 okey", "lay red 6 7 okey; discard red 5", "lay red 5-7; discard okey", opened()
    ),
    "okey_finish_by_drawing_missed": Mistake(
        "red 5 6 okey", "take; lay red 6 7 okey; discard red 5", "draw", opened(offered="red 7")
    ),
    "finished_without_okey": Mistake(
        "red 5 6 okey | blue 9", "lay red 5 6 okey; discard blue 9", "discard blue 9", opened()
    ),
    "finished_before_partner_opened": Mistake(
        "red 5-7 | blue 9", "lay red 5-7; discard blue 9", "discard blue 9", opened(teams=True)
    ),
    "finished_before_partner_shed": Mistake(
        "red 5-7 | blue 9",
        "lay red 5-7; discard blue 9",
        "discard blue 9",
        {"opened": {0: "melds", 2: "melds"}, "teams": True},
    ),
    "fewer_ways_to_finish": Mistake(
        "black 9 10 | red 2 9", "discard black 10", "discard red 2", opened(table="blue 9-11 | blue 7-9")
    ),
    "no_way_to_finish": Mistake("black 9 10 | red 2 | blue 5", "discard black 9", "discard red 2", opened()),
    "feeding_risked": _feeding("yellow 12", "yellow 2", feeding_fine=True),
    "feeding_likelier": _feeding("yellow 9", "red 9", feeding_fine=True),
    "neighbour_helped_to_open": _feeding("yellow 9", "red 9"),
    "neighbour_fed": _feeding("yellow 9", "red 9", opened={1: "melds"}),
    "extra_turn_missed": _feeding("red 9", "yellow 9", opened={1: "melds"}, stock=7),
    "place_given": Mistake(
        "red 3 | blue 2 7 13 | black 5 10",
        "add red 3, 0, low; discard blue 13",
        "discard blue 13",
        opened(table="red 4-6"),
    ),
}
