// What each lesson says and asks, turn by turn. The deals are in okey101/lessons/positions.py.

import { seatName } from "../lib/names.js";
import { scoreSum } from "../lib/score.js";
import {
  add,
  allButHighest,
  arrange,
  arrangedValue,
  button,
  discard,
  draw,
  find,
  keeping,
  lay,
  onRack,
  open,
  read,
  sortMelds,
  sortPairs,
  split,
  take,
} from "./steps.js";

/** @import { Rules } from "../protocol.js" */
/** @import { LessonName } from "./course.js" */
/** @import { Scene, Step } from "./steps.js" */
/**
 * @typedef {object} Script
 * @property {(Step | false | undefined)[][]} turns one for each tile that the learner has discarded, from none
 * @property {string[]} [rack] the melds that the rack begins with, less the tiles with a leading `+`
 */

const unaided = true;
const LEFT_PILE = '.pile[data-place="3"] .pile-top';

/** @param {Scene} scene */
const total = (scene) => ({ have: arrangedValue(scene), need: scene.you.melds_needed });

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

/** @type {Record<LessonName, (rules: Rules) => Script>} */
export const SCRIPTS = {
  melds(rules) {
    const melds = "red5 red6 red7 red8 blue9 blue10 blue11 red12 black12 yellow12";
    const keeps = keeping({ keep_meld: melds });
    return {
      rack: ["blue9 blue10 +blue11", "red12 black12 +yellow12", "red5 red6 red7 +red8"],
      turns: [
        [
          read("aim", "[data-rack]"),
          read("run", onRack("red5 red6 red7")),
          arrange("make_run", "blue9 blue10 +blue11"),
          arrange("make_group", "red12 black12 +yellow12", { unaided }),
          read(rules.wrap === false ? "no_wrap" : "wrap", undefined, {
            picture: () => split(rules.wrap === false ? "blue11 blue12 blue13" : "blue12 blue13 blue1"),
          }),
          draw("first_draw"),
          discard("first_discard", { keeps }),
        ],
        [
          draw("own_draw", { unaided }),
          arrange("extend", "red5 red6 red7 +red8", { unaided, look: undefined }),
          discard("own_discard", { unaided, keeps }),
        ],
      ],
    };
  },

  opening: (rules) => ({
    turns: [
      [
        read("must_open", ".total"),
        sortMelds("sort", 82, { lasts: true }),
        draw("short", { details: total, look: ".total" }),
        discard("loner", {
          unaided,
          keeps: keeping({
            keep_meld: "red10 red11 red12 yellow9 blue9 black9 black4 black5 black6 black7",
            keep_near: "blue6 blue7 yellow13 black13",
          }),
        }),
      ],
      [
        draw("own_draw", { unaided }),
        sortMelds("sort_again", 101, { why: "open_first" }),
        open("open", "melds", { details: total, look: ".total" }),
        read("take_back", button("take-back")),
        (rules.rising_opening ?? "off") !== "off" && read("rising", '.plate[data-place="0"]'),
        discard("own_discard", { unaided }),
      ],
    ],
  }),

  okey: (rules) => ({
    rack: [
      "red11 +blue6 red13",
      "red6 black6 +fake",
      "yellow9 yellow10 yellow11 yellow12",
      "black2 black3 black4",
    ],
    turns: [
      [
        read("indicator", `${button("indicator")}, .centre > div`),
        find("find_okey", "blue6"),
        arrange("use_okey", "red11 +blue6 red13"),
        find("find_fake", "fake"),
        arrange("use_fake", "red6 black6 +fake", { unaided, look: undefined }),
        rules.indicator_bonus !== false &&
          read("show", onRack("blue5"), {
            done: ({ you }) => !you.can.includes("show"),
            touch: () => button("show"),
          }),
        draw("own_draw", { unaided }),
        sortMelds("sort_plain", 101, { why: "open_first" }),
        open("own_open", "melds", { unaided, details: total }),
        read("okey_costs", ".meld .okey"),
        discard("own_discard", { unaided }),
      ],
    ],
  }),

  adding(rules) {
    const opening = [
      read("others_melds", '.meld[data-place="2"]'),
      read("marks", onRack("black9 black11")),
      draw("own_draw", { unaided }),
      sortMelds("own_sort", 106, { unaided, why: "open_first", details: total }),
      open("own_open", "melds", { unaided, details: total }),
    ];
    const adding = [
      add("add", "black9"),
      add("add_another", "black11", { unaided }),
      rules.okey_swap && add("swap", "red8", { why: "swap_first", look: ".meld .okey" }),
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
        lay("add_all", "red10 black11", "add-all", { why: "finish_first" }),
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
