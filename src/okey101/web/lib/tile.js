import { el } from "./dom.js";
import { t, tileName } from "./i18n.js";

/** @typedef {{ colour: string | null, number: number }} Face */

/**
 * @param {string} tile any but the fake
 * @returns {Face}
 */
export function faceOf(tile) {
  const colour = tile.replace(/\d+$/, "");
  return { colour, number: Number(tile.slice(colour.length)) };
}

/**
 * A drawn tile with a spoken name; null gives its back. With `okey`, that tile is gilded and a fake shows
 * what it plays as. `standsFor` is the face that an okey has in a meld; in a group it has no colour.
 * @param {string | null} tile
 * @param {{ okey?: string | null, standsFor?: Face | null }} [options]
 */
export function tileElement(tile, { okey = null, standsFor = null } = {}) {
  if (tile === null) return el("span", { class: "tile back", "aria-hidden": "true" });
  const wild = tile === okey;
  const printed = tile === "fake" ? okey : tile;
  const face = (wild && standsFor) || (printed ? faceOf(printed) : null);
  let label = tileName(tile);
  if (wild && standsFor) {
    const colour = standsFor.colour ? t(`common.${standsFor.colour}`) : "";
    label = t("common.okey_for", { face: `${colour} ${standsFor.number}`.trim() });
  } else if (wild) label = `${t("common.okey")}, ${label}`;
  else if (printed && printed !== tile) label = `${label}, ${tileName(printed)}`;
  return el(
    "span",
    {
      class: `tile${wild ? " okey" : tile === "fake" ? " fake" : ""}`,
      role: "img",
      "aria-label": label,
      "data-colour": face?.colour,
    },
    el("b", {}, face?.number),
  );
}

/**
 * Tiles side by side.
 * @param {readonly string[]} tiles
 * @param {string | null} [okey]
 */
export function tileRow(tiles, okey = null) {
  return el(
    "span",
    { class: "tiles" },
    tiles.map((tile) => tileElement(tile, { okey })),
  );
}

/**
 * A meld of the table, in which an okey shows what it stands for.
 * @param {import("../protocol.js").TableMeld} meld
 * @param {string} okey
 */
export function meldRow({ tiles, colour, numbers }, okey) {
  const faces = numbers.map((number) => ({ colour, number }));
  return el(
    "span",
    { class: "tiles" },
    tiles.map((tile, at) => tileElement(tile, { okey, standsFor: faces[at] })),
  );
}
