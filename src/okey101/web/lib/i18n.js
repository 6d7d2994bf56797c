import { recall, remember } from "./memory.js";
import { packed } from "./packed.js";

/** @typedef {"tr" | "en"} Language */
/** @typedef {{ [blank: string]: string | number | readonly string[] }} Details */

/** @type {Map<string, string>} */
const messages = new Map();

/** @type {Language} */
export const language = recall("language", navigator.language.toLowerCase().startsWith("tr") ? "tr" : "en");

/**
 * Loads the messages of these areas, and those that every page needs. Areas that are named in the call itself
 * come with the page's script.
 * @param {...string} areas
 */
export async function loadMessages(...areas) {
  document.documentElement.lang = language;
  const missing = [];
  for (const area of ["common", "refusal", ...areas]) {
    const texts = packed.messages[language]?.[area];
    if (!texts) missing.push(area);
    else for (const [name, text] of Object.entries(texts)) messages.set(`${area}.${name}`, text);
  }
  if (!missing.length) return;
  const response = await fetch(`/locales/${language}/${missing.join(",")}`);
  for (const [key, text] of Object.entries(await response.json())) messages.set(key, text);
}

/** Changes to the other language. The page reloads; all that matters on it is stored. */
export function switchLanguage() {
  remember("language", language === "tr" ? "en" : "tr");
  location.reload();
}

/**
 * The message `area.name` with its blanks filled. `{tile}` and `{tiles}` get spoken names.
 * @param {string} key
 * @param {Details} [details]
 */
export function t(key, details = {}) {
  const text = messages.get(key);
  if (text === undefined) {
    console.error(`No message ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (_, blank) => {
    const values = [details[blank]].flat().map(String);
    return (blank === "tile" || blank === "tiles" ? values.map(tileName) : values).join(", ");
  });
}

/**
 * @param {string} tile
 * @returns {string}
 */
export function tileName(tile) {
  const colour = tile.replace(/\d+$/, "");
  return `${t(`common.${colour}`)} ${tile.slice(colour.length)}`.trim();
}
