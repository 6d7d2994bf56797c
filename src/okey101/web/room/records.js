import { el } from "../lib/dom.js";
import { downloadLink } from "../lib/http.js";
import { t } from "../lib/i18n.js";
import { icon } from "../lib/ui.js";

/**
 * Downloads a table's ended hands.
 * @param {string} code
 */
export function recordsLink(code) {
  return el(
    "a",
    { class: "button", ...downloadLink(`/api/tables/${code}/records`), "data-action": "records" },
    icon("download"),
    t("room.records"),
  );
}
