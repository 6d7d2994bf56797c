import assert from "node:assert/strict";
import { test } from "node:test";
import { watchSilence } from "../../src/okey101/web/lib/silence.js";

/** A watch on a made-up clock, and what it has done, with the times. `pongMs` is how long a ping takes. */
function watching({ mock }, pongMs) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const events = [];
  const watch = watchSilence({
    ping: () => pongMs && setTimeout(watch.heard, pongMs),
    silent: (isSilent) => events.push([isSilent ? "silent" : "back", Date.now()]),
    giveUp: () => events.push(["given up", Date.now()]),
  });
  watch.heard();
  function pass(ms) {
    for (let passed = 0; passed < ms; passed += 100) mock.timers.tick(100);
  }
  return { watch, events, pass, jump: (ms) => mock.timers.tick(ms) };
}

test("a request with no answer is told of in 2 s, however many follow it, until something is heard", (t) => {
  const { watch, events, pass } = watching(t);
  for (let sent = 0; sent < 10; sent++) {
    watch.asked();
    pass(300);
  }
  watch.heard();
  assert.deepEqual(events, [
    ["silent", 2000],
    ["back", 3000],
  ]);
});

test("silence while waiting is told of in 3.5 s, and the socket is given up later", (t) => {
  const { events, pass } = watching(t);
  pass(20000);
  assert.deepEqual(events, [
    ["silent", 3500],
    ["given up", 11500],
  ]);
});

test("a slow answer raises no alarm while pings return", (t) => {
  const { watch, events, pass } = watching(t, 1200);
  watch.asked();
  pass(20000);
  assert.deepEqual(events, []);
});

test("a tab that was frozen gives its ping time to return", (t) => {
  const { events, pass, jump } = watching(t, 300);
  jump(60000);
  pass(5000);
  assert.deepEqual(events, []);
});
