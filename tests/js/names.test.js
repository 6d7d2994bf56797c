import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { seatNames } from "../../src/okey101/web/lib/names.js";

const bot = (level) => ({ name: "", bot: level });

test("each bot is an animal of its own, and stays it when others come and go", () => {
  const seats = [bot("greedy"), { name: "Can", bot: null }, bot("expert"), bot("greedy")];
  assert.deepEqual(seatNames(seats), ["Koala", "Can", "Owl", "Pup"]);
  assert.equal(seatNames([null, null, null, bot("greedy")])[3], "Pup");
  const all = ["novice", "greedy", "expert"].flatMap((level) => seatNames(Array(4).fill(bot(level))));
  assert.equal(new Set(all).size, 12);
});

test("a bot says that it is one when a person has its name", () => {
  assert.deepEqual(seatNames([bot("greedy"), { name: "koala", bot: null }]), ["Koala (bot)", "koala"]);
});

test("an empty seat is called so", () => {
  assert.deepEqual(seatNames([null, bot("novice")]), ["Empty seat", "Lamb"]);
});
