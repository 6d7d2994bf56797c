// The page at any address that has none.

import { showDeadEnd } from "../lib/dead-end.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

const [, place, code = ""] = location.pathname.toLowerCase().match(/^\/(t|yazboz)(?:\/(\w*)|$)/) ?? [];

if (!place || code.length >= 6) showDeadEnd(t("links.lost"), t("links.lost_about"));
else if (place === "t") showDeadEnd(t("links.cut"), t("links.cut_table_code"));
else {
  const pads = el("a", { class: "button", href: "/yazboz" }, t("links.own_pads"));
  showDeadEnd(t("links.cut"), t("links.cut_pad_code"), pads);
}
