import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, openDialog, toast } from "../lib/ui.js";
import { reachNote } from "../room/reach.js";

/**
 * The link that watches and, for the keeper, the private one that writes.
 * @param {import("../protocol.js").Site} site
 * @param {import("./link.js").PadLink} link
 */
export function openShare(site, link) {
  const watch = el("div", { class: "stack" });
  const keeper = link.keeper ? keeperPart(link) : null;
  const first = `${site.share_origin ?? location.origin}/yazboz/${link.code}`;
  const note = reachNote(site, first, (url, reachable) => {
    fill(watch, linkField("watch", url), reachable && qrCode(url));
    keeper?.leadTo(url);
  });
  openDialog(t("pad.share"), el("p", {}, t("pad.watch_about")), watch, note, keeper?.node);
}

/** @param {string} url */
function qrCode(url) {
  const qr = el("img", { class: "qr", alt: t("pad.qr"), hidden: true });
  api("/api/qr", { text: url }).then(({ image }) => Object.assign(qr, { src: image, hidden: false }), toast);
  return qr;
}

/**
 * Folded. A player has no token, so one is made when this is first opened.
 * @param {import("./link.js").PadLink} link
 */
function keeperPart(link) {
  const body = el("div", { class: "stack" }, t("pad.keeper_about"));
  const node = el("details", {}, el("summary", {}, t("pad.keeper_link")), body);
  let url = "";
  let wanted = false;
  const draw = () => fill(body, t("pad.keeper_about"), linkField("keeper", `${url}#${link.sharedToken}`));

  async function show() {
    link.sharedToken ??= link.token ?? (await api(`/api/pads/${link.code}/links`, {})).token;
    wanted = true;
    draw();
  }

  /** @param {string} padUrl */
  function leadTo(padUrl) {
    url = padUrl;
    if (wanted) draw();
  }

  node.addEventListener("toggle", () => show().catch(toast), { once: true });
  return { node, leadTo };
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
