import "./english.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode } from "../../src/okey101/web/start/join.js";

test("a code is read however it is typed or pasted", () => {
  for (const typed of [
    " ab3 k9z ",
    "AB3–K9Z\u200b",
    "Masa kodu: AB3K9Z",
    "Gel oynayalım http://127.0.0.1:8101/t/AB3K9Z/ bekliyoruz",
    "ＡＢ３Ｋ９Ｚ",
  ])
    assert.deepEqual(readCode(typed), { code: "AB3K9Z", fragment: "" });
});

test("a private link keeps its token", () => {
  const fragment = `#${"aB-_9".repeat(9).slice(0, 43)}`;
  assert.deepEqual(readCode(`https://okey.example/t/ab3k9z${fragment}`), { code: "AB3K9Z", fragment });
});
