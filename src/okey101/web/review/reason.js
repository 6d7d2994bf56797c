import { t, tileName } from "../lib/i18n.js";

/**
 * The coach's sentence about a decision, if it has one. Its page loads the messages of the area `reason`.
 * @param {import("../protocol.js").Decision} decision
 */
export function reasonText({ reason, praise, details }) {
  const code = reason ?? praise;
  if (!code) return "";
  const { other, tiles = [], others = [], okeys = 0, last_turn, ...rest } = details ?? {};
  const blanks = {
    ...rest,
    other: other ? tileName(other) : "",
    all: listed([...tiles, ...Array(okeys).fill("okey")], "and"),
    any: listed(tiles, "or"),
    others: listed(others, "and"),
  };
  const plain = t(`reason.${code}`, /** @type {import("../lib/i18n.js").Details} */ (blanks));
  const text = last_turn ? t("reason.if_another_turn", { reason: plain }) : plain;
  // A sentence may begin with a tile's name.
  return text[0].toUpperCase() + text.slice(1);
}

/** @type {(tiles: readonly string[], word: "and" | "or") => string} */
function listed(tiles, word) {
  const names = tiles.map(tileName);
  if (names.length < 2) return names.join("");
  return t(`reason.${word}`, { first: names.slice(0, -1), last: names.slice(-1) });
}
