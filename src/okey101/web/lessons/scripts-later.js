// The scripts of lessons 4 to 7: playing among the others, and the score.

import { seatName } from "../lib/names.js";
import { scoreSum } from "../lib/score.js";
import {
  add,
  allButHighest,
  discard,
  draw,
  keeping,
  lay,
  onRack,
  open,
  read,
  sortMelds,
  sortPairs,
  take,
  total,
} from "./steps.js";

/** @import { Writer } from "./scripts.js" */
/** @import { Step } from "./steps.js" */

const unaided = true;
const LEFT_PILE = '.pile[data-place="3"] .pile-top';

/** One player's score, with the tiles that it counts. @type {(says: string, seat: number) => Step} */
const scoreOf = (says, seat) =>
  read(says, `.plate[data-place="${seat}"]`, {
    details({ room }) {
      const score = room.result?.scores[seat];
      const sum = score ? `${scoreSum(score)} = ${score.total}` : "";
      return { name: seatName(room.seats, seat), sum: sum.replaceAll(" ", "\u00a0") };
    },
    picture: ({ room, board }) => (board.openings[seat] && room.result?.racks[seat]) || [],
  });

/** @type {Record<"adding" | "taking" | "pairs" | "finishing", Writer>} */
export const LATER = {
  adding(rules) {
    const opening = [
      read("others_melds", '.meld[data-place="2"]'),
      read("marks", onRack("black9 black11")),
      read(rules.okey_swap ? "swap_later" : "no_swap", `${onRack("red8")}, .meld .okey`),
      draw("own_draw", { unaided }),
      sortMelds("own_sort", 106, { unaided, why: "open_first", details: total }),
      open("own_open", "melds", { unaided, details: total }),
    ];
    const adding = [
      add("add", "black9"),
      add("add_another", "black11", { unaided }),
      rules.okey_swap && add("swap", "red8", { move: "swap", why: "swap_first", look: ".meld .okey" }),
      rules.okey_swap &&
        add("add_okey", "yellow3", {
          why: "okey_first",
          done: ({ you }) => !you.rack.includes("red8") && !you.rack.includes("yellow3"),
        }),
      discard("highest", { unaided, keeps: allButHighest }),
    ];
    if (rules.add_when_opening) return { turns: [[...opening, read("add_at_once"), ...adding]] };
    const keeps = keeping(rules.okey_swap ? { keep_swap: "red8" } : {});
    return {
      turns: [
        [...opening, discard("add_later", { unaided, keeps })],
        [draw("own_draw", { unaided }), ...adding],
      ],
    };
  },

  taking: (rules) => ({
    turns: [
      [
        read("offered", LEFT_PILE),
        read(rules.return_fine === false ? "return_free" : "return_fined", LEFT_PILE),
        sortMelds("sort_plain", 72, { lasts: true }),
        draw("choose", { unaided, why: "take_short", look: `${LEFT_PILE}, ${onRack("black4 black6")}` }),
        sortMelds("sort_again", 96, { lasts: true }),
        discard("loner_again", {
          unaided,
          keeps: keeping({
            keep_meld: "blue10 blue11 blue12 red13 yellow13 black13 red8 yellow8 black8",
            keep_near: "red2 red3",
          }),
        }),
      ],
      [
        take("choose_again", { unaided, why: "take_it", look: LEFT_PILE }),
        sortMelds("use_taken", 101, { unaided }),
        open("own_open", "melds", { unaided, details: total }),
        rules.feeding_fine && read("fed", '.plate[data-place="3"]'),
        discard("own_discard", { unaided }),
      ],
    ],
  }),

  pairs: (rules) => ({
    turns: [
      [
        read("pair", onRack("red4")),
        sortPairs("sort_pairs", 4, { lasts: true }),
        draw("four_pairs", { look: ".total" }),
        sortPairs("fifth_pair", 5, { unaided, why: "open_first" }),
        open("open_pairs", "pairs"),
        read(rules.pairs_after_melds ? "pairs_only_shared" : "pairs_only", ".meld"),
        discard("pairs_double", { unaided, keeps: allButHighest, look: ".total" }),
      ],
      [
        draw("own_draw", { unaided }),
        sortPairs("sixth_pair", 1, { unaided, why: "lay_first" }),
        lay("lay_pair", "blue10", "lay-pairs", { unaided }),
        discard("own_discard", { unaided, keeps: allButHighest }),
      ],
    ],
  }),

  finishing: (rules) => ({
    turns: [
      [],
      [
        read("near_end", ".total"),
        draw("own_draw", { unaided }),
        sortMelds("new_meld", 12, { unaided, why: "finish_first" }),
        lay("lay_meld", "yellow4 blue4 black4", "lay-melds", { why: "finish_first" }),
        lay("add_all", "red10 black11", "add-all", { move: "add", why: "finish_first" }),
        discard("last_tile"),
      ],
      [
        read("score_finished", '.plate[data-place="0"]'),
        scoreOf("score_opened", 1),
        scoreOf("score_pairs", 2),
        scoreOf("score_unopened", 3),
        read(rules.elden_only_first ? "doubles_first" : "doubles"),
        rules.pairs_finish_doubles && read("doubles_pairs"),
        rules.doubles_stack && read("doubles_stack"),
        read("stock_ends", ".stock"),
      ],
    ],
  }),
};
