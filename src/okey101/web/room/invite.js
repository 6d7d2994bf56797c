import { hasServer } from "../lib/address.js";
import { api } from "../lib/api.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { loadMe } from "../lib/player.js";
import { icon, toast } from "../lib/ui.js";
import { reachNote } from "./reach.js";

/** @import { Site } from "../protocol.js" */

/** The address of a page as another device reaches it. @type {(site: Site, path: string) => string} */
export const pageLink = (site, path) => (site.share_origin ?? location.origin) + path;

/** @type {(site: Site, code: string) => string} */
export const tableLink = (site, code) => pageLink(site, `/t/${code}`);

/**
 * The code, the link and its QR code.
 * @param {Site} site
 * @param {string} code
 */
export function invitation(site, code) {
  const spoken = el(
    "p",
    { class: "invite-code" },
    el("small", {}, t("room.code")),
    el("strong", { "data-code": true }, el("span", {}, code.slice(0, 3)), el("span", {}, code.slice(3))),
  );
  return linkBox(site, tableLink(site, code), t("room.invite_link"), spoken);
}

/**
 * A new link that makes another device this player. It works once, for ten minutes.
 * @param {Site} site
 * @param {string} [table] the code of the table that it leads on to
 */
export function deviceLink(site, table) {
  const holder = el("div");
  const warning = el("p", { class: "bad" }, t("room.private_warning"));
  loadMe()
    .then(() => api("/api/player/codes", { kind: "link" }))
    .then(
      ({ code }) => {
        const link = pageLink(site, `/me${table ? `?table=${table}` : ""}#${code}`);
        fill(holder, linkBox(site, link, t("room.private_link"), warning));
      },
      (refusal) => fill(holder, el("p", { class: "bad", role: "alert" }, refusal.message)),
    );
  return holder;
}

/**
 * A link with its QR code and the means to copy it.
 * @param {Site} site
 * @param {string} link
 * @param {string} label
 * @param {HTMLElement} caption
 */
export function linkBox(site, link, label, caption) {
  const box = el("div", { class: "invite" }, caption);
  /** @type {HTMLElement[]} */
  let shown = [];
  const note = reachNote(site, link, (current, reachable) => {
    for (const node of shown) node.remove();
    shown = [...(reachable && hasServer ? [qrCode(current)] : []), linkRow(current, label)];
    caption.after(...shown);
  });
  box.append(note);
  return box;
}

/**
 * @param {string} link
 * @param {string} label
 */
function linkRow(link, label) {
  // Closing the share sheet rejects the promise.
  // compat-ok: its button is there only if the browser can share.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return el(
    "div",
    { class: "invite-link" },
    copyField(link, label, t("room.copied")),
    "share" in navigator && el("button", { type: "button", onclick: share }, t("room.share")),
  );
}

/**
 * A text in a box, and the button that copies it.
 * @param {string} text
 * @param {string} label
 * @param {string} done said once it is copied
 */
export function copyField(text, label, done) {
  const field = el("input", { readonly: true, value: text, "aria-label": label });
  const select = () => field.setSelectionRange(0, text.length);
  field.addEventListener("focus", select);

  function copy() {
    field.focus();
    select();
    // Unlike the clipboard API, this also works on a plain-HTTP address.
    toast(document.execCommand("copy") ? done : t("room.copy_yourself"));
  }

  return [
    field,
    el("button", { type: "button", "data-action": "copy", onclick: copy }, icon("link"), t("room.copy")),
  ];
}

/** @param {string} text */
function qrCode(text) {
  const frame = el("div", { class: "invite-qr" });
  api("/api/qr", { text }).then(
    ({ image }) => frame.append(el("img", { src: image, alt: t("room.qr") })),
    () => frame.remove(),
  );
  return frame;
}
