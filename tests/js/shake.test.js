import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { shake256 } from "../../src/okey101/web/room/shake.js";
import { seeded } from "./seeded.js";

function digest(message, length) {
  const stream = shake256(message);
  return Buffer.from(Array.from({ length }, () => stream.next().value)).toString("hex");
}

test("the empty message gives the standard's example", () => {
  assert.equal(digest([], 32), "46b9dd2b0ba88d13233b3feb743eeb243fcd52ea62b81b82b50c27646ed5762f");
});

test("it agrees with OpenSSL at every length of padding, and over several blocks of output", () => {
  const below = seeded(1);
  for (let size = 0; size <= 273; size++) {
    const message = Uint8Array.from({ length: size }, () => below(256));
    const expected = createHash("shake256", { outputLength: 300 }).update(message).digest("hex");
    assert.equal(digest(message, 300), expected, `${size} bytes`);
  }
});
