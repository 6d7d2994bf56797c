import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, openDialog, toast } from "../lib/ui.js";

/**
 * The link that watches and, for the keeper, the private one that writes.
 * @param {import("../protocol.js").Site} site
 * @param {import("./link.js").PadLink} link
 */
export function openShare(site, link) {
  const url = `${site.share_origin ?? location.origin}/yazboz/${link.code}`;
  const qr = el("img", { class: "qr", alt: t("pad.qr"), hidden: true });
  api("/api/qr", { text: url }).then(({ image }) => Object.assign(qr, { src: image, hidden: false }), toast);
  openDialog(
    t("pad.share"),
    el("p", {}, t("pad.watch_about")),
    site.local_only && el("p", { class: "bad" }, t("pad.local_only")),
    linkField("watch", url),
    qr,
    link.keeper && keeperPart(link, url),
  );
}

/**
 * Folded. A player has no token, so one is made when this is first opened.
 * @param {import("./link.js").PadLink} link
 * @param {string} url
 */
function keeperPart(link, url) {
  const body = el("div", { class: "stack" }, t("pad.keeper_about"));
  const details = el("details", {}, el("summary", {}, t("pad.keeper_link")), body);
  async function show() {
    link.sharedToken ??= link.token ?? (await api(`/api/pads/${link.code}/links`, {})).token;
    body.append(linkField("keeper", `${url}#${link.sharedToken}`));
  }
  details.addEventListener("toggle", () => show().catch(toast), { once: true });
  return details;
}

/**
 * @param {"watch" | "keeper"} kind
 * @param {string} url
 */
function linkField(kind, url) {
  const field = el("input", {
    readonly: true,
    value: url,
    "aria-label": t(`pad.${kind}_link`),
    "data-link": kind,
  });
  function copy() {
    field.select();
    // A plain-HTTP address has no clipboard API.
    if (document.execCommand("copy")) toast(t("pad.copied"));
  }
  return el(
    "div",
    { class: "link-field" },
    field,
    el("button", { onclick: copy }, icon("link"), t("pad.copy")),
  );
}
