// The scripts of lessons 1 to 3: the tiles, and opening.

import {
  arrange,
  button,
  discard,
  draw,
  find,
  keeping,
  onRack,
  open,
  read,
  sortMelds,
  split,
  total,
} from "./steps.js";

/** @import { Writer } from "./scripts.js" */

const unaided = true;

/** @type {Record<"melds" | "opening" | "okey", Writer>} */
export const FIRST = {
  melds(rules) {
    const melds = "red5 red6 red7 red8 blue9 blue10 blue11 red12 black12 yellow12";
    const keeps = keeping({ keep_meld: melds });
    return {
      rack: ["blue9 blue10 +blue11", "red12 black12 +yellow12", "red5 red6 red7 +red8"],
      turns: [
        [
          read("aim", "[data-rack]"),
          read("points"),
          read("run", onRack("red5 red6 red7")),
          arrange("make_run", "blue9 blue10 +blue11"),
          arrange("make_group", "red12 black12 +yellow12", { unaided, covers: "group_made" }),
          read("group_made", onRack("red12 black12 yellow12")),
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
        arrange("use_okey", "red11 +blue6 red13", { found: "blue6" }),
        find("find_fake", "fake"),
        arrange("use_fake", "red6 black6 +fake", {
          unaided,
          look: undefined,
          found: "fake",
          covers: "fake_used",
        }),
        read("fake_used", onRack("red6 black6 fake")),
        rules.indicator_bonus !== false &&
          read("show", onRack("blue5"), {
            move: "show",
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
};
