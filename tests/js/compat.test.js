import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { EDITION } from "../../tools/compat/js.js";
import { faultOf, usesIn } from "../../tools/compat/lint.js";
import { browsersWithout, entryOf } from "../../tools/compat/support.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The numbers of the lines that the lint refuses. */
function refused(name, lines) {
  const folder = mkdtempSync(join(tmpdir(), "compat-"));
  try {
    const tsconfig = join(folder, "tsconfig.json");
    writeFileSync(tsconfig, JSON.stringify({ ...JSON.parse(read("tsconfig.json")), include: ["."] }));
    writeFileSync(join(folder, name), lines.join("\n"));
    const faulty = usesIn(folder, tsconfig).filter(faultOf);
    return [...new Set(faulty.map(({ line }) => line))].sort((a, b) => a - b);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("a script may use what is too new only behind a guard or with a reason", () => {
  const lines = [
    "document.body.showPopover();",
    "document.body.checkVisibility();",
    "Object.groupBy([1], String);",
    "Promise.withResolvers();",
    "document.querySelector(':popover-open');",
    "document.body.showPopover?.();",
    "document.body.showPopover(); // compat-ok: a reason",
    "[1].findLast(Boolean);",
  ];
  assert.deepEqual(refused("page.js", lines), [1, 2, 3, 4, 5]);
});

test("a style sheet may use what is too new only under @supports", () => {
  const lines = [
    ".a { text-wrap: balance; }",
    ".a { color: light-dark(red, blue); }",
    ".a { p { color: red; } }",
    ".a:popover-open { color: red; }",
    "@supports (text-wrap: balance) { .a { text-wrap: balance; } }",
    ".a { & p:has(b) { height: 1dvh; } }",
  ];
  assert.deepEqual(refused("page.css", lines), [1, 2, 3, 4]);
});

test("the oldest browsers read the syntax that the lint lets through, and no newer", () => {
  assert.equal(EDITION, 2022);
  for (const feature of [
    "javascript.classes.static.initialization_blocks",
    "javascript.classes.private_class_fields_in",
    "javascript.classes.private_class_methods",
    "javascript.builtins.RegExp.hasIndices",
  ]) {
    assert.ok(entryOf(feature), feature);
    assert.deepEqual(browsersWithout(feature), [], feature);
  }
  assert.notDeepEqual(refused("page.js", ["/[\\p{L}--a]/v.test('b');"]), []);
});

test("old browsers and the manual are told the versions that the lint holds", () => {
  const names = { ios_saf: "iOS", safari: "Safari", chrome: "Chrome", firefox: "Firefox" };
  const oldest = JSON.parse(read("package.json")).browserslist.map((query) => query.split(" >= "));
  const wanted = oldest.flatMap(([name, version]) => (names[name] ? `${names[name]} ${version}` : []));
  assert.equal(wanted.length, 4);
  for (const path of ["src/okey101/web/lib/too-old.js", "docs/playing.md"])
    for (const words of wanted) assert.ok(read(path).includes(words), `${words} in ${path}`);
});
