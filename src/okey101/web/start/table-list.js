import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { levelOf, seatName } from "../lib/names.js";
import { rulesName } from "../lib/rules-picker.js";
import { icon } from "../lib/ui.js";
import { matchFacts } from "../room/settings.js";

/** @import { Site, Summary } from "../protocol.js" */

/**
 * A titled list, hidden until it has something to show.
 * @param {string} name
 */
export function tableList(name) {
  const list = el("ul");
  const title = el("h2", {}, t(`start.${name}`));
  return {
    list,
    node: el("section", { class: "card table-list", "data-list": name, hidden: true }, title, list),
  };
}

/**
 * The inside of a row: a headline over the table's facts.
 * @param {Site} site
 * @param {Summary} table
 * @param {string} headline
 * @param {string[]} facts shown before those of its settings
 */
export function tableLines(site, { settings, matched }, headline, ...facts) {
  const all = [
    ...facts,
    ...(matched ? [t("room.rated")] : []),
    ...matchFacts(settings),
    rulesName(site, settings.rules),
  ];
  return [el("span", {}, el("b", {}, headline), el("small", {}, all.join(" · "))), icon("next")];
}

/**
 * The people and programs at a table, but for the one in `ownSeat`.
 * @param {Summary} table
 * @param {number | null} ownSeat
 */
export function people({ seats }, ownSeat) {
  return seats
    .flatMap((sitter, seat) =>
      sitter && !levelOf(sitter) && seat !== ownSeat ? [seatName(seats, seat)] : [],
    )
    .join(", ");
}
