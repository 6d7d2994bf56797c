import assert from "node:assert/strict";
import { test } from "node:test";
import {
  arrival,
  changedRack,
  newInMeld,
  sceneOf,
  shownRack,
  stepsOf,
} from "../../src/okey101/web/review/steps.js";

const move = (seat, what, more) => ({ seat, do: what, ...more });
const MOVES = [
  move(0, "discard"),
  move(1, "draw"),
  move(1, "lay"),
  move(1, "discard"),
  move(2, "take"),
  move(2, "lay"),
  move(2, "discard"),
];
const BEFORE = {
  racks: [{ melds: [["red1", "red2", "red3"]], loose: ["red3", "blue7"] }],
  board: { okey: "yellow3" },
  next_draw: "black9",
  offered: "blue7",
};

const spans = (steps) => steps.map(({ from, to, seat }) => `${seat}: ${from}-${to}`);
const marked = (...moves) =>
  changedRack(BEFORE, moves).map((group) =>
    group.map(({ tile, came, went }) => [tile, came && "came", went].filter(Boolean).join(" ")),
  );

test("each turn is a step, between the deal and the end", () => {
  assert.deepEqual(spans(stepsOf({ moves: MOVES }, 0, [])), [
    "null: 0-0",
    "0: 0-1",
    "1: 1-4",
    "2: 4-7",
    "null: 7-7",
  ]);
});

test("the reviewed seat's turn is cut after its draw", () => {
  assert.deepEqual(spans(stepsOf({ moves: MOVES }, 1, [])).slice(2, 4), ["1: 1-2", "1: 2-4"]);
});

test("a judged move begins a step, which carries its verdict", () => {
  const verdict = { decision: { move: 5 } };
  const judged = stepsOf({ moves: MOVES }, 2, [verdict]).filter((step) => step.verdict);
  assert.deepEqual(judged, [{ from: 5, to: 7, seat: 2, verdict }]);
});

test("a draw, a take and a swap bring a tile", () => {
  const tiles = ["draw", "take", "swap", "discard"].map((what) => arrival(move(0, what), BEFORE));
  assert.deepEqual(tiles, ["black9", "blue7", "yellow3", null]);
});

test("of twins, the one in a meld is laid and the loose one is discarded", () => {
  assert.deepEqual(marked(move(0, "draw"), move(0, "discard", { tile: "red3" })), [
    ["red1", "red2", "red3"],
    ["red3 discarded", "blue7"],
    ["black9 came"],
  ]);
  assert.deepEqual(marked(move(0, "lay", { melds: [{ run: ["red1", "red2", "red3"] }] })), [
    ["red1 laid", "red2 laid", "red3 laid"],
    ["red3", "blue7"],
  ]);
});

test("the tile that is returned is the one that was taken, not its twin", () => {
  assert.deepEqual(marked(move(0, "take"), move(0, "return")).slice(1), [
    ["red3", "blue7"],
    ["blue7 came discarded"],
  ]);
});

test("what is new in a meld is what the earlier board lacks", () => {
  const earlier = { melds: [{ tiles: ["red2", "yellow3", "red4"] }] };
  const board = {
    melds: [{ tiles: ["red1", "red2", "yellow3", "red4", "yellow3"] }, { tiles: ["blue5", "blue5"] }],
  };
  assert.deepEqual(newInMeld(earlier, board, 0), [true, false, false, false, true]);
  assert.deepEqual(newInMeld(earlier, board, 1), [true, true]);
});

const START = { ...BEFORE, racks: [{ ...BEFORE.racks[0], worth: 6, needed: 101 }], next_draw: "red4" };
const DRAWN = { melds: [["red1", "red2", "red3", "red4"]], loose: ["red3"], worth: 10, needed: 101 };
const WALK = {
  moves: [move(0, "draw"), move(0, "discard", { tile: "blue7" })],
  positions: [START, null, { racks: [DRAWN], board: {} }],
};
const advised = (...best) =>
  sceneOf(WALK, { from: 0, to: 2, verdict: { decision: { best }, better: {}, needed: [120] } }, true);

test("a tile that is kept is shown in the meld that the caption counts", () => {
  const scene = sceneOf(WALK, { from: 0, to: 2 }, false);
  const { melds, loose } = shownRack(scene, 0);
  assert.equal(scene.racks[0].worth, 10);
  assert.deepEqual(melds[0].at(-1), { tile: "red4", came: true, went: null });
  assert.deepEqual(loose.at(-1), { tile: "blue7", came: false, went: "discarded" });
});

test("the coach's turn has its own minimum, and no worth for a rack whose meld it breaks", () => {
  const figures = (tile) =>
    advised(move(0, "discard", { tile })).racks.map((rack) => [rack.worth, rack.needed]);
  assert.deepEqual(["blue7", "red3", "red1"].flatMap(figures), [
    [6, 120],
    [6, 120],
    [null, 120],
  ]);
});

test("the tile that the coach would draw is face down", () => {
  assert.deepEqual(shownRack(advised(move(0, "draw")), 0).loose.at(-1), {
    tile: null,
    came: true,
    went: null,
  });
});
