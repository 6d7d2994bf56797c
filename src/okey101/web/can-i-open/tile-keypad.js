import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keypad, NUMBERS, tileKey } from "../lib/keypad.js";
import { refresh } from "../lib/refresh.js";
import { tileElement } from "../lib/tile.js";

const COLOURS = ["red", "yellow", "blue", "black"];
const COPIES = 2;
const FULL_RACK = 22;

/**
 * The indicator, and every tile of the set: a colour at a time, or all at once on a tall, wide screen.
 * @param {(tile: string) => void} onPick
 * @param {() => void} onIndicator
 */
export function tileKeypad(onPick, onIndicator) {
  const node = el("div", { class: "tile-keypad" });
  let chosen = COLOURS[0];

  /**
   * @param {string | null} indicator
   * @param {string | null} okey
   * @param {string[]} rack
   */
  function show(indicator, okey, rack) {
    /** @param {string} tile */
    const isUsedUp = (tile) =>
      [indicator, ...rack].filter((each) => each === tile).length >= COPIES ||
      (indicator !== null && rack.length >= FULL_RACK);

    /** @param {string} colour */
    function tab(colour) {
      const onclick = () => {
        chosen = colour;
        redraw();
      };
      const attributes = { "data-colour": colour, "aria-pressed": String(colour === chosen), onclick };
      return el("button", attributes, t(`common.${colour}`));
    }

    /** @param {string} colour */
    function keys(colour) {
      const tiles = [...NUMBERS.map((number) => colour + number), ...(indicator ? ["fake"] : [])];
      const faces = tiles.map((tile) => tileKey(tile, okey));
      const pad = keypad(t(`common.${colour}`), faces, onPick);
      for (const [place, key] of pad.querySelectorAll("button").entries())
        key.disabled = isUsedUp(tiles[place]);
      pad.classList.toggle("chosen", colour === chosen);
      return pad;
    }

    redraw = () => show(indicator, okey, rack);
    refresh(
      node,
      el(
        "div",
        { class: "keypad-head" },
        el(
          "button",
          { "data-action": "indicator", title: t("opener.change_indicator"), onclick: onIndicator },
          el("small", {}, t("opener.indicator")),
          tileElement(indicator),
        ),
        el("div", { class: "segmented", role: "group", "aria-label": t("opener.colours") }, COLOURS.map(tab)),
      ),
      COLOURS.map(keys),
    );
  }

  let redraw = () => show(null, null, []);
  return { node, show };
}
