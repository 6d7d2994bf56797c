import { api } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon, toast } from "../lib/ui.js";

/** @import { Site } from "../protocol.js" */

/**
 * @param {Site} site
 * @param {string} code
 */
export const tableLink = (site, code) => `${site.share_origin ?? location.origin}/t/${code}`;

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
 * The link that carries a seat to another device.
 * @param {Site} site
 * @param {string} code
 * @param {string} token
 */
export function privateLink(site, code, token) {
  const warning = el("p", { class: "bad" }, t("room.private_warning"));
  return linkBox(site, `${tableLink(site, code)}#${token}`, t("room.private_link"), warning);
}

/**
 * A link with its QR code and the means to copy it.
 * @param {Site} site
 * @param {string} link
 * @param {string} label
 * @param {HTMLElement} caption
 */
export function linkBox(site, link, label, caption) {
  const field = el("input", { readonly: true, value: link, "aria-label": label });
  const select = () => field.setSelectionRange(0, link.length);
  field.addEventListener("focus", select);

  function copy() {
    field.focus();
    select();
    // Unlike the clipboard API, this also works on a plain-HTTP address.
    toast(document.execCommand("copy") ? t("room.copied") : t("room.copy_yourself"));
  }

  // Closing the share sheet rejects the promise.
  const share = () => navigator.share({ url: link }).catch(() => {});
  return el(
    "div",
    { class: "invite" },
    caption,
    !site.local_only && qrCode(link),
    el(
      "div",
      { class: "invite-link" },
      field,
      el("button", { type: "button", "data-action": "copy", onclick: copy }, icon("link"), t("room.copy")),
      "share" in navigator && el("button", { type: "button", onclick: share }, t("room.share")),
    ),
    site.local_only &&
      el(
        "p",
        { class: "invite-local" },
        t("room.local_only"),
        el("code", {}, "okey101 serve --host 0.0.0.0"),
      ),
  );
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
