import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { seatNames } from "../../src/okey101/web/lib/names.js";

const bot = (level) => ({ name: "", bot: level });

test("only bots that share a level are numbered", () => {
  const seats = [bot("greedy"), { name: "Can", bot: null }, bot("expert"), bot("greedy")];
  assert.deepEqual(seatNames(seats), ["Bot 1 · Medium", "Can", "Bot · Expert", "Bot 2 · Medium"]);
});

test("an empty seat is called so", () => {
  assert.deepEqual(seatNames([null, bot("novice")]), ["Empty seat", "Bot · Novice"]);
});
