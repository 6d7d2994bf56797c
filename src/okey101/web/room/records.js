import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/ui.js";

/**
 * Downloads a table's ended hands.
 * @param {string} code
 */
export function recordsLink(code) {
  return el(
    "a",
    { class: "button", href: `/api/tables/${code}/records`, download: true, "data-action": "records" },
    icon("download"),
    t("room.records"),
  );
}
