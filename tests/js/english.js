// Import this first: it gives lib/i18n.js the little that it needs of a browser, and the real English messages.

import { readFileSync } from "node:fs";

function messagesOf(area) {
  const file = new URL(`../../src/okey101/locales/en/${area}.json`, import.meta.url);
  return Object.entries(JSON.parse(readFileSync(file))).map(([name, text]) => [`${area}.${name}`, text]);
}

Object.defineProperty(globalThis, "navigator", { value: { language: "en" } });
globalThis.document = { documentElement: {}, querySelector: () => null };
globalThis.fetch = async (path) => ({
  json: async () => Object.fromEntries(path.split("/").at(-1).split(",").flatMap(messagesOf)),
});

const { loadMessages } = await import("../../src/okey101/web/lib/i18n.js");
await loadMessages("pad");
