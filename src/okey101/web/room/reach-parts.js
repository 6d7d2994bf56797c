// What reach.js shows under a link.

import { randomHex } from "../lib/api.js";
import { el } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { workButton } from "../lib/ui.js";
import { starterKey } from "./starter.js";

/** @import { Site } from "../protocol.js" */

/**
 * While no other device can get in: why, and the button if this browser may press it.
 * @param {Site} site
 * @param {() => Promise<void>} openWifi
 */
export function closedNote({ hosting }, openWifi) {
  const tunnel = hosting?.tunnel === "starting" || hosting?.tunnel === "failed";
  return el(
    "div",
    { class: "reach-closed" },
    el("p", {}, t("reach.local_only"), tunnel && ` ${t(`reach.tunnel_${hosting.tunnel}`)}`),
    hosting && wayIn(hosting.wifi !== null, openWifi),
  );
}

/**
 * @param {boolean} canOpen if not, the server listens everywhere and lacks only a network
 * @param {() => Promise<void>} openWifi
 */
function wayIn(canOpen, openWifi) {
  if (!canOpen) return el("p", {}, t("refusal.no_network"));
  if (!starterKey()) return el("p", {}, t("reach.ask_starter"));
  return [
    workButton("open-wifi", t("reach.open_wifi"), openWifi, "primary"),
    el("small", {}, t("reach.open_about")),
  ];
}

/**
 * Folded: what to check if a friend cannot get in, and the addresses to choose from.
 * @param {Site} site
 * @param {(origin: string) => void} pick
 */
export function addressList({ hosting }, pick) {
  if (!hosting?.addresses.some(({ adapter }) => adapter)) return null;
  const name = `address-${randomHex(4)}`;
  const choices = hosting.addresses.map(({ origin, adapter }) =>
    el(
      "label",
      {},
      el("input", { type: "radio", name, value: origin, onchange: () => pick(origin) }),
      el("span", {}, new URL(origin).host, " ", el("small", {}, adapter ?? t("reach.internet"))),
    ),
  );
  const several = choices.length > 1;
  return el(
    "details",
    {},
    el("summary", {}, t(several ? "reach.other_addresses" : "reach.trouble")),
    el("p", {}, t("reach.trouble_about")),
    several && el("div", { role: "radiogroup", "aria-label": t("reach.addresses") }, choices),
  );
}
