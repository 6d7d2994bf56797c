// The parts of the player's page that change who they are, and where.

import { avatar } from "../lib/avatar.js";
import { el, fill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { changeMe, forgetPlayer, me } from "../lib/player.js";
import { confirmDialog, icon, openDialog, toast, workButton } from "../lib/ui.js";
import { deviceLink } from "../room/invite.js";
import { dates } from "../start/own-matches.js";
import { newRecoveryCode } from "./recovery.js";
import { nameOf } from "./sign-in.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { DeviceView, PlayerView, Site } from "../protocol.js" */

const AVATARS = 10_000;

/** @type {(picture: Child, title: string, about: string, button: Child, attributes?: {}) => HTMLElement} */
const row = (picture, title, about, button, attributes = {}) =>
  el(
    "div",
    { class: "me-row", ...attributes },
    picture,
    el("p", {}, el("b", {}, el("bdi", {}, title)), el("small", {}, about)),
    button,
  );

/** Once the browser is someone else, or nobody. */
function startAfresh() {
  forgetPlayer();
  location.replace("/me");
}

/** @param {PlayerView} player */
export function nameAndFace(player) {
  const face = el("span", {}, avatar(player.avatar));
  const input = el("input", {
    name: "name",
    value: player.name,
    maxlength: 20,
    autocomplete: "nickname",
    placeholder: t("room.player"),
    "aria-label": t("room.your_name"),
  });

  async function nextFace() {
    const { player: changed } = await changeMe("", { avatar: ((me.player?.avatar ?? 0) + 1) % AVATARS });
    if (changed) fill(face, avatar(changed.avatar));
  }

  /** @param {Event} event */
  function save(event) {
    event.preventDefault();
    changeMe("", { name: input.value }).then(() => toast(t("me.saved")), toast);
  }

  return el(
    "div",
    { class: "me-head" },
    face,
    el(
      "form",
      { class: "me-row", onsubmit: save },
      input,
      el("button", { "data-action": "save-name" }, t("room.save")),
    ),
    workButton("next-avatar", t("me.next_avatar"), nextFace, "quiet"),
  );
}

/**
 * @param {Site} site
 * @param {() => unknown} changed
 */
export function devices(site, changed) {
  /** @param {DeviceView} device */
  async function signOut({ id, is_this: isThis }) {
    const isLastWayIn = me.devices.length === 1 && !me.has_recovery_code;
    const question = t(
      isLastWayIn ? "me.sign_out_last" : isThis ? "me.sign_out_question" : "me.sign_out_other",
    );
    if (!(await confirmDialog(t("me.sign_out"), question, t("me.sign_out")))) return;
    await changeMe("/sign-out", { device: id });
    (isThis ? startAfresh : changed)();
  }

  function add() {
    if (!document.querySelector("dialog[open]"))
      openDialog(t("me.add_device"), deviceLink(site)).addEventListener("close", changed);
  }

  return [
    ...me.devices.map((device) =>
      row(
        null,
        device.system || t("me.device"),
        device.is_this ? t("me.this_device") : t("me.last_seen", { date: dates.format(device.seen * 1000) }),
        workButton("sign-out", t("me.sign_out"), () => signOut(device)),
        { "data-device": device.is_this ? "this" : "other" },
      ),
    ),
    workButton("add-device", [icon("plus"), t("me.add_device")], add),
    el("p", { class: "muted" }, t(me.has_recovery_code ? "me.recovery_has" : "me.recovery_offer")),
    workButton(
      "recovery",
      [icon("shield"), t(me.has_recovery_code ? "me.recovery_new" : "me.recovery_get")],
      () => newRecoveryCode().then(changed),
    ),
  ];
}

export function otherPlayers() {
  /** @param {PlayerView} other */
  const become = (other) => changeMe("/switch", { player: other.id }).then(startAfresh);
  return me.others.map((other) =>
    row(
      avatar(other.avatar),
      nameOf(other),
      "",
      workButton("switch", t("me.switch"), () => become(other)),
    ),
  );
}

/** @param {() => unknown} changed */
export function blocked(changed) {
  /** @param {PlayerView} other */
  const unblock = (other) => changeMe("/blocks", { player: other.id, blocked: false }).then(changed);
  return me.blocked.map((other) =>
    row(
      avatar(other.avatar),
      nameOf(other),
      "",
      workButton("unblock", t("me.unblock"), () => unblock(other)),
    ),
  );
}

/** @param {PlayerView} player */
export function ownData(player) {
  async function erase() {
    if (
      !(await confirmDialog(
        t("me.erase"),
        t("me.erase_question", { name: nameOf(me.player ?? player) }),
        t("me.erase"),
      ))
    )
      return;
    await changeMe("/erase", { player: player.id });
    startAfresh();
  }

  return [
    el(
      "a",
      { class: "button", href: "/api/player/export", download: true, "data-action": "export" },
      icon("download"),
      t("me.export"),
    ),
    workButton("erase", t("me.erase"), erase, "bad"),
    el("a", { href: "/privacy" }, t("me.privacy")),
    el("small", { class: "muted" }, t("me.id", { id: player.id })),
  ];
}
