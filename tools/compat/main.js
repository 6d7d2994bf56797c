// Run by `npm run check`. With `--partial`, lists instead what some browser has only in part, to be read.

import { relative, resolve } from "node:path";
import { caveatOf, faultOf, usesIn } from "./lint.js";

const partial = process.argv.includes("--partial");
const places = new Map();
for (const use of usesIn(resolve("src/okey101/web"), resolve("tsconfig.json"))) {
  const text = (partial ? caveatOf : faultOf)(use);
  if (text) places.set(text, (places.get(text) ?? new Set()).add(`${relative(".", use.path)}:${use.line}`));
}
for (const [text, found] of places)
  console.log([text, ...[...found].slice(0, partial ? 3 : 99)].join("\n  "));

if (places.size && !partial) {
  console.log("\nDo without it, guard it with `?.` or `@supports`, or comment its line `compat-ok: why`.");
  process.exitCode = 1;
}
